"""Where the grid's lines fall on a picture.

As a font is hinted, each line may shift by part of a square to lie along the picture's edges, so
that windows and wheels come out crisp. This takes in every small change of offset and scale.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from generator.nonogram.sketching.raster import Raster
from generator.outlines.geometry import Point
from generator.outlines.plane import Plane

STRETCH = 1.15  # the most by which the shorter side is drawn out to fill the grid
SHIFT = 0.5  # of a square
STIFFNESS = 9.0  # squares of edge that are worth a square's being twice as wide


@dataclass(frozen=True)
class Ruling:
    plane: Plane
    xs: tuple[int, ...]
    ys: tuple[int, ...]

    @cached_property
    def grid(self) -> Plane:
        return Plane(len(self.xs) - 1, len(self.ys) - 1)

    @cached_property
    def _columns(self) -> list[tuple[int, int]]:
        tallest = max(bottom - top for top, bottom in pairwise(self.ys))
        lines = sum(1 << y * self.plane.stride for y in range(tallest))
        return [(((1 << b) - (1 << a)) * lines, b - a) for a, b in pairwise(self.xs)]

    def shares(self, pixels: int) -> dict[int, float]:
        """How much they cover of each square that they touch, by its bit in `grid`."""
        found, stride = {}, self.plane.stride
        for y, (top, bottom) in enumerate(pairwise(self.ys)):
            if band := pixels >> top * stride & (1 << (bottom - top) * stride) - 1:
                for square, (column, width) in enumerate(self._columns, y * self.grid.stride):
                    if part := band & column:
                        found[square] = part.bit_count() / (width * (bottom - top))
        return found

    def place(self, point: Point) -> Point:
        """In squares."""
        return _between(self.xs, point[0]), _between(self.ys, point[1])


def ruling_of(raster: Raster, size: tuple[int, int]) -> Ruling:
    """It has `size` squares one way, and no more the other."""
    plane = raster.plane
    scale = STRETCH * min(size[0] / plane.width, size[1] / plane.height)
    columns = max(1, min(size[0], plane.width, round(scale * plane.width)))
    rows = max(1, min(size[1], plane.height, round(scale * plane.height)))
    upright = level = 0
    for pixels in (raster.body, *(pixels for pixels, _ in raster.areas)):
        upright |= pixels ^ pixels << 1
        level |= pixels ^ pixels << plane.stride
    column = plane.pack([1] * plane.height)
    by_x = [(upright >> x & column).bit_count() * rows / plane.height for x in range(plane.stride)]
    by_y = [row.bit_count() * columns / plane.width for row in plane.rows(level & plane.whole)]
    xs = _cuts(by_x, columns)
    if raster.even_outside:
        half = xs[: (columns + 1) // 2]
        xs = (*half, *[plane.width // 2][columns % 2 :], *(plane.width - x for x in half[::-1]))
        if any(left >= right for left, right in pairwise(xs)):
            xs = _cuts(by_x, columns)
    return Ruling(plane, xs, _cuts([*by_y, 0], rows))


def _cuts(edges: Sequence[float], count: int) -> tuple[int, ...]:
    """The best path through each cut's possible places."""
    length = len(edges) - 1
    step = length / count
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, (0,))}
    for n in range(1, count + 1):
        low, high = (round((n + way * SHIFT) * step) for way in (-1, 1))
        places = range(max(1, low), min(length, high + 1)) if n < count else [length]
        reached = {}
        for at in places:
            ways = [
                (worth - STIFFNESS * (off := (at - last) / step - 1) * off, cuts)
                for last, (worth, cuts) in best.items()
                if last < at
            ]
            if ways:
                worth, cuts = max(ways)
                reached[at] = worth + edges[at] / 2, (*cuts, at)
        best = reached
    return best[length][1]


def _between(cuts: Sequence[int], at: float) -> float:
    n = min(len(cuts) - 2, max(0, bisect_right(cuts, at) - 1))
    return min(len(cuts) - 1.001, max(0, n + (at - cuts[n]) / (cuts[n + 1] - cuts[n])))
