"""Breaking a manuscript into pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from math import ceil

from generator.levels import LEVELS
from layouts.drawing import Shape
from layouts.errors import BadSetting
from layouts.pages import extras, front, teaching
from layouts.pages.fitting import Misfit, Spread, settle_count, spread
from layouts.pages.frame import Frame
from layouts.pages.front import ContentsRow
from layouts.pages.grid import Grid
from layouts.pages.manuscript import Chapter, Manuscript
from layouts.pages.page import Page
from layouts.printers import Margins, Press
from layouts.style import Style

_LONG_HINT = 200  # ems


@dataclass(frozen=True)
class Book:
    pages: Sequence[Page]
    margins: Margins
    warnings: Sequence[BadSetting] = ()  # about what prints, but not as well as it could
    misfits: Sequence[Misfit] = ()
    key: Sequence[Page] = ()  # the answers, where they are printed apart


def paginate(
    manuscript: Manuscript, style: Style, press: Press, booklet: bool, relax: bool = False
) -> Book:
    """Refuses what cannot be printed. With `relax`, as for a stored book, which had no trial to
    warn of its misfits, all that can give way does."""
    book = lay_out(manuscript, style, press, booklet, relax)
    if refused := [misfit.fault(style) for misfit in book.misfits if not misfit.fit.printable]:
        raise ExceptionGroup("misfits", refused)
    warnings = [misfit.fault(style) for misfit in book.misfits] if relax else []
    try:
        press.check_length(len(book.pages))
    except BadSetting as fault:
        if not relax:
            raise
        warnings.append(fault)
    return replace(book, warnings=warnings)


def lay_out(
    manuscript: Manuscript, style: Style, press: Press, booklet: bool, relax: bool = False
) -> Book:
    """The pages, whether or not all fits. The inside margin depends on the page count, and that on
    the margin: go on until both hold."""
    multiple = 4 if booklet else 1 if not (style.shows("notes") or press.commercial) else 2
    margins = press.margins(1)
    while True:
        binder = _Binder(manuscript, Frame(margins.width, margins.height, style), relax)
        book = binder.bind(margins, multiple)
        if (needed := press.margins(binder.most_pages)).inner <= margins.inner:
            return book
        margins = needed


def puzzle_pages(chapter: Chapter, frame: Frame, relax: bool = False) -> Spread:
    size = (frame.width, frame.room(name_line=frame.style.shows("name-lines")))
    return settle_count(chapter.entries, chapter.per_page, False, size, frame.style, relax)


def answer_pages(chapter: Chapter, frame: Frame, relax: bool = False) -> Spread | None:
    if not (entries := [entry for entry in chapter.entries if entry.figure.has_answer]):
        return None
    size = (frame.width, frame.room())
    return settle_count(entries, chapter.answers_per_page, True, size, frame.style, relax)


@dataclass
class _Binder:
    manuscript: Manuscript
    frame: Frame
    relax: bool
    pages: list[Page] = field(default_factory=list)
    contents: list[ContentsRow] = field(default_factory=list)
    misfits: list[Misfit] = field(default_factory=list)
    most_pages: int = 0  # that the book could have with any seed

    def add(
        self,
        head: str | None,
        bodies: Sequence[Sequence[Shape] | Grid],
        title: str | None = None,
        detail: str = "",
        section: int = 0,
    ) -> None:
        """Add the pages of one part, which the contents and bookmarks list under its head
        or title."""
        title = title or head
        for index, body in enumerate(bodies):
            marks = [(0, title)] if title and not index else []
            if marks:
                self.contents.append(ContentsRow(marks[0][1], detail, len(self.pages) + 1, section))
            if isinstance(body, Grid) and not body.answer:
                style = self.frame.style
                marks += [(1, f"{e.number}. {e.figure.name(style)}") for e in body.entries]
            self.pages.append(Page(head, body, section, bookmarks=marks))

    def bind(self, margins: Margins, multiple: int) -> Book:
        manuscript, frame, style = self.manuscript, self.frame, self.frame.style
        if manuscript.introduction:
            self.add(
                style.say("book.introduction"),
                front.introduction_pages(manuscript.introduction, frame),
            )
        if style.shows("progress"):
            self.add(
                style.say("rewards.progress"), extras.progress_pages(manuscript.entries, frame)
            )
        taught: set[str] = set()
        for index, chapter in enumerate(manuscript.chapters):
            if chapter.entries:
                self._chapter(index, chapter, taught)
        spare = self._hints()
        self._answers()
        if style.shows("certificate"):
            self.add(
                None,
                [extras.certificate_page(manuscript.title, frame)],
                style.say("rewards.certificate"),
            )

        pages = self._front_matter() + self.pages
        self.most_pages = ceil((len(pages) + spare) / multiple) * multiple
        pages += [Page(style.say("book.notes"), extras.notes_page(frame))] * (
            -len(pages) % multiple
        )
        return Book(_cross_referenced(pages), margins, misfits=self.misfits)

    def _hints(self) -> int:
        """Adds them, and says how many more pages another seed's longer hints might take."""
        frame, style = self.frame, self.frame.style
        hints = [(e, text) for e in self.manuscript.entries if (text := e.figure.hint(style))]
        if not hints:
            return 0
        self.add(style.say("hints.title"), pages := teaching.hint_pages(hints, frame))
        size = max(style.sizes.smallest, 0.85 * style.sizes.body)
        height = 1.4 * size * (ceil(_LONG_HINT * size / frame.width) + 1)
        return max(0, 1 + ceil(len(hints) / max(1, frame.room() // height)) - len(pages))

    def _noted(self, found: Spread) -> Sequence[Grid]:
        if misfit := found.misfit:
            self.misfits.append(misfit)
        return found.pages

    def _chapter(self, index: int, chapter: Chapter, taught: set[str]) -> None:
        frame, style = self.frame, self.frame.style
        pages = self._noted(puzzle_pages(chapter, frame, self.relax))
        for figure in (entry.figure for entry in chapter.entries):
            if (name := figure.name(style)) not in taught and style.shows("instructions"):
                taught.add(name)
                alike = [e.figure for e in self.manuscript.entries if e.figure.name(style) == name]
                coloured = replace(frame, style=style.for_section(index))
                lesson = figure.lesson(alike, coloured.style)
                head = style.say("book.how_to_play", name=lesson.title)
                self.add(head, teaching.lesson_pages(lesson, coloured), section=index)
        first, last = chapter.entries[0].number, chapter.entries[-1].number
        levels = sorted({entry.level for entry in chapter.entries}, key=LEVELS.index)
        span = " – ".join(dict.fromkeys(style.say(f"levels.{levels[end]}") for end in (0, -1)))
        numbers = style.say(
            "book.puzzles" if last > first else "book.puzzle", first=first, last=last
        )
        self.add(chapter.title, pages, detail=f"{numbers}  ·  {span}", section=index)

    def _answers(self) -> None:
        """Sections with the same number to a page run on, so that pages are full."""
        style, size = self.frame.style, (self.frame.width, self.frame.room())
        settled = [answer_pages(c, self.frame, self.relax) for c in self.manuscript.chapters]
        pages: list[Grid] = []
        for count, group in groupby(filter(None, settled), key=lambda part: part.per_page):
            parts = list(group)
            own = [grid for part in parts for grid in self._noted(part)]
            together = [fit.entry for part in parts for fit in part.fits]
            shared = spread(together, count, True, size, style) if len(parts) > 1 else None
            pages += shared.pages if shared and not shared.misfit else own
        self.add(style.say("book.answers"), pages)

    def _front_matter(self) -> list[Page]:
        manuscript, frame, style = self.manuscript, self.frame, self.frame.style
        pages = []
        if style.shows("title"):
            title_page = style.design.title_page(manuscript, frame)
            pages.append(Page(None, title_page, bookmarks=[(0, manuscript.title)]))
        if style.shows("imprint"):
            pages += [Page(None, body) for body in front.imprint_pages(manuscript, frame)]
        if manuscript.dedication:
            pages.append(Page(None, front.dedication_page(manuscript.dedication, frame)))
        if style.shows("contents"):
            before = len(pages) + len(front.contents_pages(self.contents, manuscript, frame))
            rows = [replace(row, page=row.page + before) for row in self.contents]
            head = style.say("book.contents")
            for index, body in enumerate(front.contents_pages(rows, manuscript, frame)):
                pages.append(Page(head, body, bookmarks=[] if index else [(0, head)]))
        return pages


def _cross_referenced(pages: Sequence[Page]) -> list[Page]:
    found_on = {
        (entry.number, page.body.answer): number
        for number, page in enumerate(pages, 1)
        if isinstance(page.body, Grid)
        for entry in page.body.entries
    }
    numbered = []
    for number, page in enumerate(pages, 1):
        others = {}
        if isinstance(grid := page.body, Grid):
            wanted = [(entry.number, not grid.answer) for entry in grid.entries]
            others = {key[0]: found_on[key] for key in wanted if key in found_on}
        numbered.append(replace(page, number=number, other_pages=others))
    return numbered
