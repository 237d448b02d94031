"""The squares of a grid that lie in a silhouette."""

from functools import cache, lru_cache
from itertools import pairwise

from generator.errors import Impossible
from generator.outlines import shapes
from generator.outlines.geometry import heading
from generator.outlines.mask import Mask, cropped, filled, without_specks
from generator.wordsearch.model import MOST_SIDE, WordsearchOptions

_PLAIN = {
    "circle": [heading(step / 96) for step in range(96)],
    "diamond": [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)],
    "triangle": [(0.0, -1.0), (1.0, 1.0), (-1.0, 1.0)],
}
SHAPES = (*shapes.SHAPES, *_PLAIN)
LEAST_SIDE = 15
AMPLE_SIDE = 21  # more squares would cost more in small print than they gain in likeness
MOST_MISPLACED = 0.13  # of a silhouette's area, in squares that are wrongly in or out
STRAY = 0.08  # of the largest patch
_SAMPLES = 6  # along a square's side


def outline_of(options: WordsearchOptions) -> Mask | None:
    return options.outline or (_named(options.shape) if options.shape else None)


@cache
def _named(name: str) -> Mask:
    if name not in SHAPES:
        raise Impossible("shape", f"there is no shape '{name}'. Choose from {', '.join(SHAPES)}.")
    if name in _PLAIN:
        return cropped(filled([[(150 + 150 * x, 150 + 150 * y) for x, y in _PLAIN[name]]], 300))
    return shapes.silhouette(name)


def size_around(mask: Mask, side: int) -> tuple[int, int]:
    """The columns and rows that hold the silhouette, with `side` squares on its longer side.
    The columns are odd, so that a tip or a notch in the middle has one of its own."""
    longer = max(mask.width, mask.height)
    columns = min(mask.width * side // longer | 1, MOST_SIDE - 1)
    return columns, max(1, round(mask.height * side / longer))


def least_side(mask: Mask) -> int:
    """The longer side from which the squares look like the silhouette."""
    sides = range(LEAST_SIDE, AMPLE_SIDE, 2)
    alike = (s for s in sides if _sampled(mask, *size_around(mask, s))[1] <= MOST_MISPLACED)
    return min(max(next(alike, AMPLE_SIDE), mask.detail), MOST_SIDE)


def squares(mask: Mask | None, columns: int, rows: int) -> tuple[int, ...]:
    """A number for each row, whose bit x says whether its square x is in the grid."""
    return _sampled(mask, columns, rows)[0] if mask else ((1 << columns) - 1,) * rows


@lru_cache(maxsize=256)
def _sampled(mask: Mask, columns: int, rows: int) -> tuple[tuple[int, ...], float]:
    """The squares that are about half covered or more, and the share that this misplaces.
    The silhouette is centred, and stretched by two squares at most to meet the edges."""
    scale = min(columns / mask.width, rows / mask.height)
    across = columns - (columns - round(mask.width * scale)) // 3 * 2
    down = rows - (rows - round(mask.height * scale)) // 3 * 2
    while across - 2 > mask.width * scale:
        across -= 2
    while down - 2 > mask.height * scale:
        down -= 2
    xs, ys = _points(mask.width, across), _points(mask.height, down)
    found, wrong, area, whole = [0] * rows, 0, 0, _SAMPLES * _SAMPLES
    for y, lines in enumerate(ys, (rows - down) // 2):
        for x, points in enumerate(xs, (columns - across) // 2):
            covered = sum(mask.rows[line] >> point & 1 for line in lines for point in points)
            inside = covered >= 0.44 * whole
            found[y] |= inside << x
            wrong, area = wrong + (whole - covered if inside else covered), area + covered
    return tuple(without_specks(found, STRAY)), wrong / max(area, 1)


def _points(pixels: int, count: int) -> list[list[int]]:
    """For each of `count` squares, pixels spread evenly over it."""
    total = count * _SAMPLES
    points = [(2 * n + 1) * pixels // (2 * total) for n in range(total)]
    return [points[start:end] for start, end in pairwise(range(0, total + 1, _SAMPLES))]
