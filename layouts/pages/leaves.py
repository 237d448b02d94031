"""Pages that know where they must stand, and giving them their places and numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from layouts.errors import BadSetting
from layouts.pages.extras import notes_page
from layouts.pages.frame import Frame
from layouts.pages.grid import Grid
from layouts.pages.page import Page
from layouts.printers import Printer


@dataclass(frozen=True)
class Leaf:
    page: Page
    title: str = ""  # of the part that starts here, for the contents
    recto: bool = False  # it must be a right-hand page
    free_back: bool = False  # nothing is printed behind it
    folio: bool = False  # it has a number, although it has no head
    divider: bool = False
    aside: bool = False  # its part lies within a section, which goes on after it
    source: int | None = None  # the section that asked for it, if it is the user's own

    @property
    def is_blank(self) -> bool:
        return self.page.head is None and not self.page.body


BLANK = Leaf(Page(None, ()))


def titled(leaves: Sequence[Leaf], title: str, recto: bool = False) -> list[Leaf]:
    """As one part, which the contents and the bookmarks list if it has a title."""
    if not leaves:
        return []
    first, *rest = leaves
    marks = [(0, title)] if title else []
    page = replace(first.page, bookmarks=[*marks, *first.page.bookmarks])
    return [replace(first, page=page, title=title, recto=recto or first.recto), *rest]


def as_aside(leaf: Leaf) -> Leaf:
    """Listed under the section that it interrupts."""
    marks = [(depth + 1, title) for depth, title in leaf.page.bookmarks]
    return replace(leaf, page=replace(leaf.page, bookmarks=marks), aside=True)


def placed(leaves: Iterable[Leaf]) -> list[Leaf]:
    """With the blank pages that put each on its side of the paper."""
    found: list[Leaf] = []
    for leaf in leaves:
        if leaf.recto and len(found) % 2:
            found.append(BLANK)
        found += [leaf, BLANK] if leaf.free_back else [leaf]
    return found


def _notes(frame: Frame) -> Leaf:
    return Leaf(Page(frame.style.say("book.notes"), notes_page(frame)))


def padded(leaves: Sequence[Leaf], multiple: int, frame: Frame) -> list[Leaf]:
    filler = _notes(frame) if frame.style.shows("notes") else BLANK
    return [*leaves, *[filler] * (-len(leaves) % multiple)]


def within_blank_limits(
    leaves: Sequence[Leaf], printer: Printer, frame: Frame
) -> tuple[list[Leaf], list[BadSetting]]:
    """A run of blank pages that the printer would refuse is broken by pages for notes, so that
    every other page keeps its place."""
    kept, warnings = list(leaves), list[BadSetting]()
    if not printer.most_blanks:
        return kept, warnings
    in_a_row, at_the_end = printer.most_blanks
    for blank, group in groupby(range(len(leaves)), key=lambda index: leaves[index].is_blank):
        run = list(group)
        if not blank or len(run) <= (at_the_end if run[-1] == len(leaves) - 1 else in_a_row):
            continue
        for index in run[in_a_row :: in_a_row + 1]:
            kept[index] = _notes(frame)
        source = next((s for index in run if (s := leaves[index].source) is not None), 0)
        reason = (
            f"this makes {len(run)} blank pages in a row, and {printer.title} takes at most "
            f"{in_a_row}, so a page for notes follows each {in_a_row}. Ask for fewer, or write "
            "page: notes."
        )
        warnings.append(BadSetting(("sections", source, "count"), reason))
    return kept, warnings


def numbered(leaves: Sequence[Leaf], frame: Frame) -> list[Page]:
    """Each puzzle and its answer learn the other's page, if both are among these and show it."""
    found_on = {
        (entry.number, leaf.page.body.answer): number
        for number, leaf in enumerate(leaves, 1)
        if isinstance(leaf.page.body, Grid) and frame.style.shows("page-numbers")
        for entry in leaf.page.body.entries
    }
    pages = []
    for number, leaf in enumerate(leaves, 1):
        body, others = leaf.page.body, {}
        if isinstance(body, Grid):
            wanted = [(entry.number, not body.answer) for entry in body.entries]
            others = {key[0]: found_on[key] for key in wanted if key in found_on}
        elif leaf.folio and frame.style.shows("page-numbers"):
            style = frame.style.for_section(leaf.page.section)
            body = [*body, style.design.folio(number, replace(frame, style=style))]
        pages.append(replace(leaf.page, body=body, number=number, other_pages=others))
    return pages
