"""The cells that are left round some letters. Puzzles rest on every figure here."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil

from generator.errors import Impossible
from generator.maze.grids import TILINGS
from generator.maze.model import PER_CELL, Cell, Contour, Letters
from generator.maze.tree import steps_from
from generator.outlines.geometry import Point, along
from generator.outlines.mask import filled

CURVE_STEPS = 8
FEWEST_PIXELS = 12  # along a cell
FEWEST_ROUND_A_NAME = 7  # cells, either way


def pixels_per_cell(letters: Letters) -> int:
    """So many that the line round the letters covers whatever a pixel gets wrong."""
    return max(FEWEST_PIXELS, ceil(PER_CELL / letters.edge))


@lru_cache(maxsize=16)
def inked_cells(letters: Letters) -> dict[Cell, int]:
    """The pixels that letters cover in each cell that has some, row after row from the low bit."""
    side = pixels_per_cell(letters)
    outlines = [list(_flattened(contour, side / PER_CELL)) for contour in letters.contours]
    height = ceil(max(y for outline in outlines for _, y in outline))
    found: dict[Cell, int] = {}
    for y, pixels in enumerate(filled(outlines, height)):
        row, line = divmod(y, side)
        for column in range(ceil(pixels.bit_length() / side)):
            if own := pixels >> column * side & (1 << side) - 1:
                found[row, column] = found.get((row, column), 0) | own << line * side
    return found


def cells_round(letters: Letters, size: tuple[int, int]) -> list[Cell]:
    """Those that no letter touches or shuts in."""
    if min(size) < FEWEST_ROUND_A_NAME:
        raise Impossible(
            "size",
            f"a maze round a name needs {FEWEST_ROUND_A_NAME} cells or more each way.",
        )
    if letters.plaque:
        left, top, right, bottom = letters.plaque
        taken = set(product(range(top, bottom), range(left, right)))
    else:
        taken = set(inked_cells(letters))
    tiling = TILINGS["square"]
    clear = [cell for cell in tiling.frame(*size) if cell not in taken]
    steps = steps_from(tiling.neighbours(clear), 0)
    return [cell for cell, count in zip(clear, steps) if count >= 0]


def _flattened(contour: Contour, scale: float) -> Iterator[Point]:
    last: Point = (0, 0)
    for numbers in contour:
        points = [(x * scale, y * scale) for x, y in zip(numbers[::2], numbers[1::2])]
        if len(points) > 1:
            yield from (along([last, *points], n / CURVE_STEPS) for n in range(1, CURVE_STEPS))
        yield (last := points[-1])
