"""Bending a picture's details so that they meet the joined line as they met its outline.

Each point moves as the nearest parts of the outline did, and less the farther off they are. The
bending is smooth, so lines that met still meet; a point on the outline moves with it exactly.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt

from generator.dots.ring import nearest_on
from generator.outlines.geometry import Point, distance

_ON = 0.006  # how near to the outline a line's end is taken to lie on it


class Bending:
    def __init__(self, shifts: Sequence[tuple[Point, Point]]) -> None:
        self._shifts = shifts
        self._reach = max(0.04, min(0.2, 4 * max(distance(a, b) for a, b in shifts)))
        self._cells: dict[tuple[int, int], list[tuple[float, float, float, float, int]]]
        self._cells = defaultdict(list)
        for n, ((x, y), (to_x, to_y)) in enumerate(shifts):
            column, row = int(x // self._reach), int(y // self._reach)
            for across in (-1, 0, 1):
                for down in (-1, 0, 1):
                    self._cells[column + across, row + down].append((x, y, to_x - x, to_y - y, n))

    def __call__(self, point: Point) -> Point:
        (x, y), reach = point, self._reach
        limit = least = reach * reach
        nearest, total, right, down = -1, 0.0, 0.0, 0.0
        for ax, ay, dx, dy, n in self._cells.get((int(x // reach), int(y // reach)), ()):
            if (square := (ax - x) * (ax - x) + (ay - y) * (ay - y)) < limit:
                weight = (limit - square) / (square + 1e-9)
                weight *= weight
                total, right, down = total + weight, right + weight * dx, down + weight * dy
                if square < least:
                    least, nearest = square, n
        if nearest < 0:
            return point
        share = (1 - sqrt(least) / reach) / total
        moved = x + right * share, y + down * share
        if least > 0.04 * 0.04:
            return moved
        here, there = self._shifts[nearest]
        for other in (nearest - 1, (nearest + 1) % len(self._shifts)):
            beside, beside_there = self._shifts[other]
            if distance(point, nearest_on(point, here, beside)) < _ON:
                return nearest_on(moved, there, beside_there)
        return moved
