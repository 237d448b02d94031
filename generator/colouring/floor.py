"""Where labels can stand in one closed area.

The area is sampled on a lattice that is finer than the lines round it, and held in one whole
number. Shifting it over itself leaves the points at which a whole box of samples is inside. That
box is a little larger than the label's, so no line can slip in between samples.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from generator.colouring.model import LABEL_AIR, LABEL_HEIGHT, SIGN_WIDTH, Point
from generator.outlines.geometry import bounds

_STEP = 0.54  # of a pen: the nearest sample to any point of a line is outside the area
_MARGIN = 1.25  # steps: half a pen, and the way to that sample


class Floor:
    def __init__(self, loops: Sequence[Sequence[Point]], pen: float) -> None:
        self._step = step = _STEP * pen
        self._left, self._top, right, bottom = bounds([p for loop in loops for p in loop])
        self._stride = int((right - self._left) / step) + 3  # spare bits keep the rows apart
        rows = [0] * (int((bottom - self._top) / step) + 2)
        for loop in loops:
            points = [((x - self._left) / step, (y - self._top) / step) for x, y in loop]
            for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
                for row in range(ceil(y0), ceil(y1)) if y0 < y1 else range(ceil(y1), ceil(y0)):
                    rows[row] ^= (1 << max(0, ceil(x0 + (row - y0) * (x1 - x0) / (y1 - y0)))) - 1
        self._free = self._packed(rows)

    def fits(self, signs: int, em: float) -> bool:
        return bool(self._centres(signs, em))

    def take(self, signs: int, em: float, apart: float) -> Point | None:
        """The roomiest place for a label. No later one comes within `apart` of it."""
        if not (centres := self._centres(signs, em)):
            return None
        reach = 16
        while reach:
            if inner := self._shrunk(centres, reach, reach):
                centres = inner
            else:
                reach //= 2
        row, column = divmod(_middle_bit(centres), self._stride)
        far = ceil(apart / self._step)
        band = (1 << min(self._stride, column + far)) - (1 << max(0, column - far))
        self._free &= ~(
            self._packed([band] * (far + min(row, far))) << max(0, row - far) * self._stride
        )
        return self._left + column * self._step, self._top + row * self._step

    def _centres(self, signs: int, em: float) -> int:
        across, down = (signs * SIGN_WIDTH + LABEL_AIR) * em / 2, LABEL_HEIGHT * em / 2
        return self._shrunk(
            self._free, int(across / self._step + _MARGIN), int(down / self._step + _MARGIN)
        )

    def _shrunk(self, points: int, across: int, down: int) -> int:
        for reach, unit in ((across, 1), (down, self._stride)):
            done = 0
            while done < reach and points:
                leap = min(done + 1, reach - done)
                points &= points << leap * unit & points >> leap * unit
                done += leap
        return points

    def _packed(self, rows: list[int]) -> int:
        width = self._stride
        while len(rows) > 1:
            rows = [low | high << width for low, high in zip(rows[::2], [*rows[1::2], 0])]
            width *= 2
        return rows[0]


def _middle_bit(bits: int) -> int:
    """The place of the set bit that has as many below it as above."""
    low, high, half = 0, bits.bit_length(), (bits.bit_count() + 1) // 2
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if (bits >> middle).bit_count() >= half else (low, middle)
    return low
