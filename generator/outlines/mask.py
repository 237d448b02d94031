"""A silhouette as a small bitmap."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from math import ceil
from operator import or_

from generator.outlines.geometry import Point

SPECK = 0.01  # of the largest patch


@dataclass(frozen=True)
class Mask:
    width: int
    rows: tuple[int, ...]  # bit x of a row is its pixel x
    detail: int = 0  # the cells across that it needs to be recognised, where that is known

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def area(self) -> int:
        return sum(row.bit_count() for row in self.rows)

    def covers(self, x: float, y: float) -> bool:
        return x >= 0 and 0 <= y < self.height and bool(self.rows[int(y)] >> int(x) & 1)


def cropped(rows: Sequence[int]) -> Mask:
    """The mask of some pixel rows, which must not all be empty, without its blank margins."""
    used = [y for y, row in enumerate(rows) if row]
    left, width = ink_span(rows)
    return Mask(width, tuple(row >> left for row in rows[used[0] : used[-1] + 1]))


def ink_span(rows: Sequence[int]) -> tuple[int, int]:
    """The first column with a pixel in it, and the width from there to the last."""
    columns = reduce(or_, rows)
    left = (columns & -columns).bit_length() - 1
    return left, columns.bit_length() - left


def filled(outlines: Iterable[Sequence[Point]], height: int) -> list[int]:
    """The pixel rows inside closed outlines, by the non-zero winding rule. x must not be
    negative."""
    crossings: list[list[tuple[float, int]]] = [[] for _ in range(height)]
    for outline in outlines:
        for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], outline[0]]):
            if (first := ceil(y0 - 0.5)) == (last := ceil(y1 - 0.5)):
                continue
            for y in range(max(0, min(first, last)), min(height, max(first, last))):
                x = x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0)
                crossings[y].append((x, 1 if y1 > y0 else -1))
    rows = []
    for line in crossings:
        row = winding = 0
        for x, direction in sorted(line) if line else ():
            if not winding or not winding + direction:
                row ^= (1 << round(x)) - 1
            winding += direction
        rows.append(row)
    return rows


def without_specks(rows: Sequence[int], share: float) -> list[int]:
    """The rows without the patches that are smaller than this share of the largest."""
    stride = max(rows).bit_length() + 1
    left = sum(row << y * stride for y, row in enumerate(rows))
    patches = []
    while left:
        patch, grown = 0, left & -left
        while grown != patch:
            patch = grown
            grown = left & (patch | patch << 1 | patch >> 1 | patch << stride | patch >> stride)
        left ^= patch
        patches.append(patch)
    least = share * max((patch.bit_count() for patch in patches), default=0)
    kept = sum(patch for patch in patches if patch.bit_count() >= least)
    return [kept >> y * stride & (1 << stride) - 1 for y in range(len(rows))]


def tidied(rows: Sequence[int]) -> Mask | None:
    """The mask without specks and pinholes, if anything is left."""
    if not any(rows := without_specks(rows, SPECK)):
        return None
    mask = cropped(rows)
    full = (1 << mask.width + 2) - 1  # pinholes are specks of the background
    ground = without_specks([full, *(full ^ row << 1 for row in mask.rows), full], SPECK / 5)
    return cropped([full ^ row for row in ground])
