"""One page of the book: what is on it, and drawing it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from layouts.drawing import Box, Drawing, Group, Shape
from layouts.pages.frame import Frame
from layouts.pages.grid import Grid
from layouts.pages.manuscript import Entry
from layouts.printers import Margins
from layouts.style import Style


@dataclass(frozen=True)
class Page:
    """Figures are drawn only when the page is, so that workers can share that out."""

    head: str | None  # None for a page without a head and a number
    body: Sequence[Shape] | Grid
    section: int = 0  # picks the accent colour
    number: int = 0
    other_pages: Mapping[int, int] = field(default_factory=dict)  # by puzzle number
    bookmarks: Sequence[tuple[int, str]] = ()
    name: str = ""  # written on its name line
    from_trim: bool = False  # its body starts from the corner of the trim, not of the margins

    @property
    def entries(self) -> Sequence[Entry]:
        return self.body.entries if isinstance(self.body, Grid) else ()


@dataclass(frozen=True)
class Placed:
    entry: Entry
    answer: bool
    drawing: Drawing
    box: Box  # its grid, from the top left of the trimmed page


def draw_page(page: Page, margins: Margins, style: Style) -> tuple[Shape, list[Placed]]:
    frame = Frame(margins.width, margins.height, style.for_section(page.section))
    left, top = (0, 0) if page.from_trim else margins.origin(page.number)
    body, placed, name_line = page.body, [], False
    if isinstance(body, Grid):
        grid, name_line = body, body.arrangement.name_line
        frame = grid.arrangement.frame(frame.width, frame.height, frame.style)
        body, arts = grid.draw(style, page.other_pages)
        for entry, (art, (x, y)) in zip(grid.entries, arts):
            x, y = x + left, y + top + frame.top(name_line)
            x0, y0, x1, y1 = art.grid
            placed.append(Placed(entry, grid.answer, art, (x + x0, y + y0, x + x1, y + y1)))
    if page.head is not None:
        title, frame = page.head, replace(frame, page=page.number)
        # A pupil's pages all bear the name. A book's owner is named only on a name line.
        is_owners = any(entry.pupil is None for entry in page.entries)
        if not (name_line or is_owners) and page.name not in title:
            title = "  ·  ".join(filter(None, (title, page.name)))
        body = [
            *frame.head(title, _answered(page, style)),
            *(frame.name_line(page.name) if name_line else ()),
            Group(body, 0, frame.top(name_line)),
            *style.design.foot(frame),
            *([style.design.folio(page.number, frame)] if style.shows("page-numbers") else ()),
        ]
    return Group(body, left, top), placed


def _answered(page: Page, style: Style) -> str:
    """Which puzzles a page of answers is for, to leaf through them by."""
    if not (isinstance(page.body, Grid) and page.body.answer) or page.entries[0].pupil:
        return ""
    first, last = page.entries[0].label, page.entries[-1].label
    return style.say("book.puzzles" if last > first else "book.puzzle", first=first, last=last)
