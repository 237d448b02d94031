"""The mirror and the turns that take an outline, or much of it, onto itself.

The eye forgives a coarse picture sooner than a lopsided one, so parts that match are treated alike.
"""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise
from math import fsum, sqrt

from generator.outlines.geometry import Point, distance, heading
from generator.outlines.polylines import in_steps

_CELL = 0.005  # a point is on the outline if it is within a cell of it
_LEAST_SHARE = 0.3  # of an outline that a mirror matches
_SCANS = 50
_FOLDS = (12, 10, 9, 8, 7, 6, 5)
_ROUND = 0.85  # the least radius over the greatest, from which an outline is a mere circle


@dataclass(frozen=True)
class Move:
    """A turn about a centre, after a flip from left to right if it is a mirror."""

    centre: Point
    cos: float
    sin: float
    flips: bool

    def __call__(self, point: Point) -> Point:
        x, y = point[0] - self.centre[0], point[1] - self.centre[1]
        x = -x if self.flips else x
        across, down = x * self.cos - y * self.sin, x * self.sin + y * self.cos
        return self.centre[0] + across, self.centre[1] + down


class Symmetry:
    def __init__(self, outline: Sequence[Point]) -> None:
        fine = in_steps([*outline, outline[0]], _CELL)
        cells = {(int(x // _CELL), int(y // _CELL)) for x, y in fine}
        self._cells = {(x + p, y + q) for x, y in cells for p in (-1, 0, 1) for q in (-1, 0, 1)}
        self._outline, self._samples = outline, fine[::5]
        self._centre, self._lean = _moments(outline)
        self.mirror = self._best_mirror()

    def holds(self, point: Point) -> bool:
        return (int(point[0] // _CELL), int(point[1] // _CELL)) in self._cells

    def folds(self) -> int:
        """How many like arms a star or a snowflake has. It is 1 for other shapes."""
        radii = [distance(point, self._centre) for point in self._samples]
        if min(radii) > _ROUND * max(radii):
            return 1
        return next((n for n in _FOLDS if self._is_kept_by(self.turn(1 / n))), 1)

    def moves(self) -> list[Move]:
        """All but the one that leaves everything in place."""
        folds = self.folds()
        moves = [self.turn(n / folds) for n in range(1, folds)]
        if mirror := self.mirror:
            p, q = mirror.cos, mirror.sin
            moves += [
                Move(m.centre, m.cos * p - m.sin * q, m.sin * p + m.cos * q, True) for m in moves
            ]
            moves.append(mirror)
        return moves

    def turn(self, turns: float) -> Move:
        """Clockwise."""
        return Move(self._centre, *heading(turns + 0.25), flips=False)

    def _share(self, move: Move) -> float:
        return sum(map(self.holds, map(move, self._samples))) / len(self._samples)

    def _is_kept_by(self, move: Move) -> bool:
        return all(map(self.holds, map(move, self._samples)))

    def _best_mirror(self) -> Move | None:
        """Upright, unless the whole shape leans, as a bone or a starfish may: then along or
        across its length, or through its farthest tip."""
        upright = Move((_commonest_middle(self._outline), 0), 1, 0, flips=True)
        if (share := self._share(upright)) < 1:
            far, (x, y) = max((distance(p, self._centre), p) for p in self._outline)
            x, y = (x - self._centre[0]) / far, (y - self._centre[1]) / far
            cos, sin = self._lean
            for way in ((cos, sin), (-cos, -sin), (y * y - x * x, -2 * x * y)):
                leaning = Move(self._centre, *way, flips=True)
                if self._is_kept_by(leaning):
                    return leaning
        return upright if share > _LEAST_SHARE else None


@lru_cache(maxsize=8)
def symmetry_of(outline: tuple[Point, ...]) -> Symmetry:
    return Symmetry(outline)


def _commonest_middle(outline: Sequence[Point]) -> float:
    """The x that lies most often half way between two points at one height."""
    top, bottom = min(y for _, y in outline), max(y for _, y in outline)
    heights = [top + (bottom - top) * (n + 0.5) / _SCANS for n in range(_SCANS)]
    crossings: list[list[float]] = [[] for _ in heights]
    for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]):
        for n in range(bisect(heights, min(ay, by)), bisect(heights, max(ay, by))):
            crossings[n].append(ax + (bx - ax) * (heights[n] - ay) / (by - ay))
    middles = sorted((a + b) / 2 for row in crossings for a, b in combinations(row, 2))
    most, first = max((bisect(middles, x + _CELL / 2) - n, n) for n, x in enumerate(middles))
    return middles[first + most // 2]


def _moments(outline: Sequence[Point]) -> tuple[Point, Point]:
    """The centre of its area, and the cosine and sine of twice the angle of its long axis."""
    terms = []
    for (a, b), (c, d) in pairwise([*outline, outline[0]]):
        swept = a * d - b * c
        spread = (a * a + a * c + c * c - b * b - b * d - d * d) / 6
        skew = (2 * a * b + a * d + c * b + 2 * c * d) / 6
        terms.append([swept * n for n in (1, (a + c) / 3, (b + d) / 3, spread, skew)])
    area, *sums = map(fsum, zip(*terms))
    x, y, spread, skew = (total / (area or 1) for total in sums)
    cos, sin = spread - x * x + y * y, skew - 2 * x * y
    size = sqrt(cos * cos + sin * sin)
    return (x, y), (cos / size, sin / size) if size else (1, 0)
