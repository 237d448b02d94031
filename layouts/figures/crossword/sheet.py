"""Sharing a space among the title, the grid and what is listed with it.

The listing goes below the grid or, in a wide space, beside it. Its type and pictures shrink by
steps, and the step is taken at which grid and listing together are nearest to their best sizes.
A room asks the same questions as the drawing, of the tallest listing and the largest grid that any
seed gives, so what it accepts can always be drawn.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from layouts.drawing import MM, Drawing, Group, Path, Shape, moved
from layouts.figures.crossword.bank import least_bank_width, set_bank
from layouts.figures.crossword.listing import Listing, Scale, Setting, scale_of
from layouts.figures.figure import Room
from layouts.style import Style
from layouts.text.typeset import CENTRE, Paragraph

_BESIDE = (0.36, 0.46, 0.56, 0.66)  # shares of the width for a listing beside the grid
_USUAL_WIDTH = 40  # ems, at which a room states its height
# Steps of type, as shares of the body size, with the side of a picture.
_STEPS = ((1.15, 30), (1.1, 26), (1, 23), (1, 20), (0.92, 18), (0.85, 16))
_ROOMY_STEP = (0.75, 14)
_LEAST_STEP = (0, 11)
_TYPE_WEIGHT = 1.6  # larger type is worth more than larger squares


def _scale(step: tuple[float, float], style: Style) -> Scale:
    return scale_of(max(style.sizes.smallest, step[0] * style.sizes.body), step[1] * MM, style)


@dataclass(frozen=True)
class Matter:
    """All but the grid."""

    title: str
    listing: Listing
    bank: tuple[str, ...]

    def heading(self, width: float, scale: Scale) -> tuple[Paragraph, float]:
        """With the height that it takes."""
        lines = replace(scale.heading, size=1.35 * scale.body.size).wrap(self.title, width)
        return lines, lines.height + 0.6 * scale.body.size * bool(self.title)


@dataclass(frozen=True)
class SheetRoom(Room):
    """Text can trade width for height, so the four lengths are only one space that would do."""

    grid: tuple[float, float] = (0, 0)
    edge: float = 0
    matter: Matter = field(kw_only=True)
    scale: Scale = field(kw_only=True)

    def zoom(self, width: float, height: float) -> float:
        if min(width, height) <= 0:
            return 0
        height -= self.matter.heading(width, self.scale)[1]
        zooms = [0.0]
        for share in _shares(width, height):
            needed = _most_height(self.matter, share * width, self.scale)
            across, down = _grid_space(width, height, share, needed, self.scale)
            zooms.append(
                min((across - self.edge) / self.grid[0], (down - self.edge) / self.grid[1])
            )
        return max(zooms) + 1e-9


@lru_cache(maxsize=1 << 12)
def _most_height(matter: Matter, width: float, scale: Scale) -> float:
    return matter.listing.most_height(width, scale) + set_bank(matter.bank, width, scale).height


def _shares(width: float, height: float) -> tuple[float, ...]:
    return (1, *_BESIDE) if width > height else (1,)


def _grid_space(
    width: float, height: float, share: float, listed: float, scale: Scale
) -> tuple[float, float]:
    """What is left by a listing that is `listed` tall."""
    if share == 1:
        return width, height - listed - scale.gutter
    return (1 - share) * width - scale.gutter, height if listed <= height else 0


def sheet_room(
    matter: Matter, grid: tuple[float, float], edge: float, style: Style, least: bool, narrow: bool
) -> SheetRoom:
    scale = _scale(_LEAST_STEP if least else _ROOMY_STEP, style)
    matter = replace(matter, listing=matter.listing.unplaced())
    widths = matter.listing.least_width(scale), least_bank_width(matter.bank, scale)
    usual = 0 if narrow else min(480, _USUAL_WIDTH * scale.body.size)
    width = max(grid[0] + edge, usual, *widths) + 0.01
    rest = matter.heading(width, scale)[1] + _most_height(matter, width, scale) + scale.gutter
    return SheetRoom(width, grid[1], 0, rest + edge, grid, edge, matter=matter, scale=scale)


class Squares(NamedTuple):
    """The grid to be placed, and the sizes that its squares may have."""

    columns: int
    rows: int
    edge: float
    least: float
    roomy: float
    best: float


@dataclass(frozen=True)
class Sheet:
    square: float
    scale: Scale
    share: float
    listing: Setting
    bank: Setting
    merit: tuple[bool, float]


def plan_sheet(
    matter: Matter, squares: Squares, width: float, height: float, style: Style
) -> Sheet | None:
    """None if not even the least sizes fit."""
    return max(_sheets(matter, squares, width, height, style), key=lambda s: s.merit, default=None)


def _sheets(
    matter: Matter, squares: Squares, width: float, height: float, style: Style
) -> Iterator[Sheet]:
    for step in (*_STEPS, _ROOMY_STEP, _LEAST_STEP):
        scale = _scale(step, style)
        free = height - matter.heading(width, scale)[1]
        size = step[1] if matter.listing.has_pictures else scale.body.size**_TYPE_WEIGHT
        for share in _shares(width, free):
            bank = set_bank(matter.bank, share * width, scale)
            for listing in matter.listing.settings(share * width, scale):
                across, down = _grid_space(width, free, share, listing.height + bank.height, scale)
                square = min(
                    squares.best,
                    (across - squares.edge) / squares.columns,
                    (down - squares.edge) / squares.rows,
                )
                if square >= squares.least - 1e-6:
                    roomy = square >= squares.roomy - 1e-6 and step != _LEAST_STEP
                    merit = square * size * listing.merit
                    yield Sheet(square, scale, share, listing, bank, (roomy, merit))


def draw_sheet(
    sheet: Sheet, matter: Matter, grid: Drawing, width: float, height: float, style: Style
) -> Drawing:
    title, top = matter.heading(width, sheet.scale)
    listed, gutter = sheet.listing.height + sheet.bank.height, sheet.scale.gutter
    if sheet.share == 1:
        air = min(gutter, (height - top - grid.height - gutter - listed) / 3)
        x, y = (width - grid.width) / 2, top + air * bool(top)
        left, start = 0.0, y + grid.height + gutter + air
    else:
        left, start = (1 - sheet.share) * width, top
        x, y = (left - gutter - grid.width) / 2, top
    shapes: list[Shape] = [
        *title.at(width / 2, 0, CENTRE),
        *(_moved(shape, x, y) for shape in grid.shapes),
        Group(sheet.listing.draw(style), left, start),
        Group(sheet.bank.draw(style), left, start + sheet.listing.height),
    ]
    box = (grid.grid[0] + x, grid.grid[1] + y, grid.grid[2] + x, grid.grid[3] + y)
    return Drawing(shapes, width, max(y + grid.height, start + listed), box)


def _moved(shape: Shape, x: float, y: float) -> Shape:
    """Lines stay out of groups, where a cover's backdrop looks for them."""
    if isinstance(shape, Path):
        return shape._replace(segments=moved(shape.segments, 1, x, y))
    return Group([shape], x, y)
