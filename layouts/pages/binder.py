"""The parts of a book, and the order that they come in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil

from layouts.covers.whole import draw_front
from layouts.drawing import Shape
from layouts.errors import BadSetting
from layouts.pages import extras, front, photos, teaching
from layouts.pages.contents import with_contents
from layouts.pages.fitting import Misfit, Spread
from layouts.pages.frame import Frame
from layouts.pages.grid import Grid
from layouts.pages.inserts import insert_leaves, text_pages
from layouts.pages.leaves import Leaf, as_aside, titled
from layouts.pages.manuscript import Entry, Manuscript
from layouts.pages.page import Page
from layouts.pages.pupil import for_all
from layouts.pages.spreads import answer_pages, puzzle_pages, run_on
from layouts.printers import Margins
from layouts.style import Style
from layouts.text.voice import our_voice

_LONG_HINT = 200  # ems


@dataclass
class Binder:
    """Methods that take a `copy` take the manuscript, or one pupil's copy of it."""

    manuscript: Manuscript
    frame: Frame
    margins: Margins
    bleed: float
    bound: bool  # loose sheets have no right-hand pages
    relax: bool
    warnings: dict[object, BadSetting] = field(default_factory=dict)  # by their setting
    spare_pages: int = 0  # that the book could gain with another seed

    @property
    def style(self) -> Style:
        return self.frame.style

    @cached_property
    def puzzles(self) -> dict[int, Spread]:
        chapters = enumerate(self.manuscript.chapters)
        return {n: puzzle_pages(c, self.frame, self.relax) for n, c in chapters if c.entries}

    @cached_property
    def answers(self) -> dict[int, Spread]:
        chapters = enumerate(self.manuscript.chapters)
        return {n: found for n, c in chapters if (found := answer_pages(c, self.frame, self.relax))}

    @property
    def misfits(self) -> list[Misfit]:
        return [
            m for found in (*self.puzzles.values(), *self.answers.values()) if (m := found.misfit)
        ]

    @cached_property
    def _accents(self) -> list[int]:
        """For each section. The user's pages take that of the puzzles that follow them."""
        has_puzzles = [not chapter.insert for chapter in self.manuscript.chapters]
        return [min(sum(has_puzzles[:n]), sum(has_puzzles) - 1) for n in range(len(has_puzzles))]

    def book(self) -> list[Leaf]:
        copy, taught = self.manuscript, set[str]()
        body = self.introduction(copy) + self.progress(copy)
        for index, chapter in enumerate(copy.chapters):
            grids = self.puzzles[index].pages if chapter.entries else ()
            body += self._taught_section(index, grids, taught)
            if copy.answers == "section":
                body += self.hints(chapter.entries)
                body += self.answer_part(self.answers[index].pages if index in self.answers else ())
        if copy.answers != "section":
            body += self.hints(copy.entries)
        if copy.answers == "back":
            body += self.answer_part(run_on([*self.answers.values()], self.frame))
        body += self.certificate(copy)
        opening = self.cover(copy) + self.title(copy) + self.imprint(copy) + self.dedication(copy)
        return with_contents(opening, body, self.frame, self.bound)

    def key(self) -> list[Leaf]:
        return self.answer_part(run_on([*self.answers.values()], self.frame), self.key_head)

    @property
    def key_head(self) -> str:
        """A file of answers says which book they belong to."""
        title, answers = self.manuscript.title, self.style.say("book.answers")
        return f"{answers}  ·  {title}" if title == for_all(title) else answers

    # Before the puzzles

    def cover(self, copy: Manuscript) -> list[Leaf]:
        if not copy.cover.bound_in:
            return []
        shapes, _ = draw_front(copy, self.style, self.frame.width, self.frame.height)
        return [Leaf(Page(None, shapes), free_back=self.bound)]

    def title(self, copy: Manuscript) -> list[Leaf]:
        if not self.style.shows("title"):
            return []
        shapes = self.style.design.title_page(copy, self.frame)
        if copy.title_image:
            self._check_sharpness(shapes, ("title_image",))
        return titled([Leaf(Page(None, shapes))], copy.title, self.bound)

    def imprint(self, copy: Manuscript) -> list[Leaf]:
        pages = front.imprint_pages(copy, self.frame) if self.style.shows("imprint") else []
        return [Leaf(Page(None, body)) for body in pages]

    def dedication(self, copy: Manuscript) -> list[Leaf]:
        if not copy.dedication:
            return []
        return [
            Leaf(Page(None, front.dedication_page(copy.dedication, self.frame)), "", self.bound)
        ]

    def introduction(self, copy: Manuscript) -> list[Leaf]:
        pages = text_pages(copy.introduction, self.frame, self.frame.room())
        return _part(self.style.say("book.introduction"), pages)

    def progress(self, copy: Manuscript) -> list[Leaf]:
        if not (self.style.shows("progress") and copy.entries):
            return []
        pages = extras.progress_pages(self._accented(copy.entries), self.frame)
        return _part(self.style.say("rewards.progress"), pages)

    # Sections

    def _taught_section(self, index: int, grids: Sequence[Grid], taught: set[str]) -> list[Leaf]:
        """Where each puzzle has its own page, a lesson comes just before its first puzzle."""
        pages = self.section(self.manuscript, index, grids)
        if not grids or any(len(grid.entries) > 1 for grid in grids):
            return self.lessons(index, taught) + pages
        leaves: list[Leaf] = []
        for grid, page in zip(grids, pages, strict=True):
            lessons = self.lessons(index, taught, grid.entries)
            if leaves and self.manuscript.chapters[index].title:
                lessons = [as_aside(leaf) for leaf in lessons]
            leaves += [*lessons, page]
        return leaves

    def lessons(self, index: int, taught: set[str], entries: Sequence[Entry] = ()) -> list[Leaf]:
        """For what this section, or these `entries` of it, have that is not yet `taught`."""
        style, leaves, accent = self.style, list[Leaf](), self._accents[index]
        plain = replace(style, voice=our_voice("en"))  # the user's names need not differ
        for figure in (
            entry.figure for entry in entries or self.manuscript.chapters[index].entries
        ):
            if (name := figure.name(plain)) not in taught and style.shows("instructions"):
                taught.add(name)
                alike = [e.figure for e in self.manuscript.entries if e.figure.name(plain) == name]
                coloured = replace(self.frame, style=style.for_section(accent))
                lesson = figure.lesson(alike, coloured.style)
                head = style.say("book.how_to_play", name=lesson.title)
                if not teaching.example_fits(lesson, coloured):
                    lesson = replace(lesson, panels=())
                    reason = f"“{head}” has its rules, but its worked example needs a taller page."
                    self.warnings[head] = BadSetting(("page", "size"), reason)
                leaves += _part(head, teaching.lesson_pages(lesson, coloured), accent)
        return leaves

    def section(self, copy: Manuscript, index: int, grids: Sequence[Grid]) -> list[Leaf]:
        chapter, accent = copy.chapters[index], self._accents[index]
        if chapter.insert:
            return self._insert(copy, index)
        leaves, depth = [], 1 if chapter.title else 0
        name = copy.owner if self.style.shows("name-lines") else ""
        for grid in grids:
            marks = [(depth, f"{e.label}. {e.figure.name(self.style)}") for e in grid.entries]
            body = replace(grid, entries=self._accented(grid.entries))
            page = Page(chapter.title, body, accent, bookmarks=marks, name=name)
            leaves.append(Leaf(page, recto=copy.single_sided, free_back=copy.single_sided))
        return titled(leaves, chapter.title)

    def _insert(self, copy: Manuscript, index: int) -> list[Leaf]:
        chapter, accent = copy.chapters[index], self._accents[index]
        assert chapter.insert
        title, is_divider = chapter.title, chapter.insert.kind == "divider"
        if is_divider and not title:
            title = next((c.title for c in copy.chapters[index:] if c.title), "")
        frame = replace(self.frame, style=self.style.for_section(accent))
        leaves = [
            replace(leaf, page=replace(leaf.page, section=accent), source=index)
            for leaf in insert_leaves(title, chapter.insert, frame, self.margins, self.bleed)
        ]
        if chapter.insert.image and not isinstance(body := leaves[0].page.body, Grid):
            self._check_sharpness(body, ("sections", index, "image"))
        leaves[0] = replace(leaves[0], divider=is_divider, recto=is_divider and self.bound)
        return titled(leaves * chapter.insert.count, title)

    # After the puzzles

    def hints(self, entries: Sequence[Entry]) -> list[Leaf]:
        frame, style = self.frame, self.style
        hints = [
            (replace(entry, number=entry.label), text)
            for entry in self._accented(entries)
            if (text := entry.figure.hint(style))
        ]
        if not hints:
            return []
        pages = teaching.hint_pages(hints, frame)
        # Another seed's hints may be longer.
        size = max(style.sizes.smallest, 0.85 * style.sizes.body)
        height = 1.4 * size * (ceil(_LONG_HINT * size / frame.width) + 1)
        most = 1 + ceil(len(hints) / max(1, frame.room() // height))
        self.spare_pages += max(0, most - len(pages))
        return _part(style.say("hints.title"), pages)

    def answer_part(self, grids: Sequence[Grid], head: str = "") -> list[Leaf]:
        bodies = [replace(grid, entries=self._accented(grid.entries)) for grid in grids]
        return _part(head or self.style.say("book.answers"), bodies)

    def certificate(self, copy: Manuscript) -> list[Leaf]:
        if not self.style.shows("certificate"):
            return []
        page = Page(None, extras.certificate_page(copy.title, copy.owner, self.frame))
        return titled([Leaf(page)], self.style.say("rewards.certificate"), copy.single_sided)

    def _accented(self, entries: Iterable[Entry]) -> list[Entry]:
        """Once it is fitted, an entry's section only picks its colour."""
        return [
            e if (accent := self._accents[e.section]) == e.section else replace(e, section=accent)
            for e in entries
        ]

    def _check_sharpness(self, shapes: Sequence[Shape], setting: tuple[str | int, ...]) -> None:
        if reason := photos.blur(shapes):
            self.warnings[setting] = BadSetting(setting, reason)


def _part(head: str, bodies: Sequence[Sequence[Shape] | Grid], accent: int = 0) -> list[Leaf]:
    return titled([Leaf(Page(head, body, accent)) for body in bodies], head)
