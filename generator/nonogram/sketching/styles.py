"""A picture's sketches: solid with light details, in dark and light areas, and in line."""

from typing import NamedTuple

from generator.nonogram.model import DARK, Sketch
from generator.nonogram.sketching.raster import Raster
from generator.nonogram.sketching.squares import Squares, Stroke, around, each, evened, squares_of
from generator.nonogram.sketching.tones import light_areas
from generator.outlines.plane import Plane

FILLED = 0.3, 0.75  # the shares of the grid that make a good puzzle
SPARSE = 0.27  # so empty a grid is a worse fault than a blob
DETAIL = 0.03  # of the body: with less that is light, it is a blob


class Style(NamedTuple):
    leaning: float  # towards light areas
    shortest: int  # the squares in the shortest line that is drawn


STYLES = Style(-0.15, 4), Style(-0.7, 3), Style(0.9, 3), Style(4, 3)


def sketches(raster: Raster, size: tuple[int, int]) -> tuple[Sketch, ...]:
    """The best first, and no two alike."""
    squares = squares_of(raster, size)
    drawn = dict(_drawn(squares, style) for style in STYLES)

    def faults(dark: int) -> int:
        share = dark.bit_count() / (size[0] * size[1])
        is_blob = (squares.body & ~dark).bit_count() < DETAIL * squares.body.bit_count()
        return 3 * (share < SPARSE) + 2 * is_blob + (not FILLED[0] <= share <= FILLED[1])

    return tuple(_sketch(squares, dark, drawn[dark], size) for dark in sorted(drawn, key=faults))


def _drawn(squares: Squares, style: Style) -> tuple[int, int]:
    """The dark squares, and those that must stay as they are."""
    grid, body = squares.grid, squares.body
    inner = body & ~grid.outline(body)
    dark = body & ~light_areas(squares, style.leaning)
    for patch in grid.patches(body & ~dark):  # the crumb of an area that the outline has taken
        is_alone = patch.bit_count() == 1 and not around(grid, patch) & body & ~dark & ~patch
        if is_alone and any(patch & area and area & ~inner for area, _ in squares.areas):
            dark |= patch
    eyes = 0
    for eye in squares.eyes:
        ring = grid.grown(eye, 1) & ~eye
        is_on_dark = 2 * (ring & dark).bit_count() > ring.bit_count()
        dark = dark & ~eye | ring if is_on_dark else dark & ~(ring & inner & ~eyes) | eye
        eyes |= eye
    if dark == body:
        dark ^= _shine(grid, inner)
    free = inner & ~around(grid, eyes)
    for stroke in squares.strokes:
        dark ^= _line(stroke, dark, free, style.shortest)
    if squares.even_inside:
        return evened(grid, dark) | squares.loose, evened(grid, eyes)
    return dark | squares.loose, eyes


def _shine(grid: Plane, inner: int) -> int:
    """A glint at the upper left of a plump shape that has nothing else to show."""
    deep = inner & ~grid.outline(inner)
    if deep.bit_count() < grid.width * grid.height / 5:
        return 0
    squares = sorted(each(grid.outline(deep)), key=lambda n: sum(divmod(n, grid.stride)))
    return sum(1 << square for square in squares[: grid.width // 4])


def _line(stroke: Stroke, dark: int, free: int, shortest: int) -> int:
    """The stretches of a line that have one tone on both sides, and so do not show yet."""
    line = run = 0
    for square, across in stroke:
        three = (1 | 1 << across | 1 << 2 * across) << square >> across
        if free >> square & 1 and dark & three in (0, three):
            run |= 1 << square
            if run.bit_count() >= shortest:
                line |= run
        else:
            run = 0
    return line


def _sketch(squares: Squares, dark: int, eyes: int, size: tuple[int, int]) -> Sketch:
    """A square is cheapest to change where the outline cuts it in half, and dearest in an eye."""
    grid = squares.grid
    left, top = (size[0] - grid.width) // 2, (size[1] - grid.height) // 2
    edges = grid.grown(dark, 1) & grid.grown(grid.whole ^ dark, 1)
    kept = grid.grown(eyes, 1)
    darkness = [0] * (size[0] * size[1])
    for square in each(grid.whole):
        filled, share = dark >> square & 1, squares.cover.get(square, 0)
        if kept >> square & 1:
            sure = 127
        elif not edges >> square & 1:
            sure = 110
        else:
            sure = 20 + int(120 * abs(share - 0.5))
        y, x = divmod(square, grid.stride)
        darkness[(top + y) * size[0] + left + x] = DARK + sure if filled else DARK - 1 - sure
    return Sketch(*size, tuple(darkness))
