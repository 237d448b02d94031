"""Joining, cutting and growing flat areas. For drawing alone: no puzzle rests on this."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import floor

import pyclipper  # type: ignore[import-untyped, unused-ignore]

from layouts.drawing import Point

Loop = Sequence[Point]
_Grid = list[list[tuple[int, int]]]
_FINE = 10_000  # Clipper counts in whole numbers, and our unit is a whole cell
_SAG = 0.003 * _FINE  # how far the chords of a round corner may cut it
_BANDS = 4  # to a cell


@dataclass(frozen=True)
class Area:
    """Loops that do not cross. A hole runs the other way."""

    outlines: _Grid

    def __or__(self, other: "Area") -> "Area":
        return union([self, other])

    def __and__(self, other: "Area") -> "Area":
        return _combined(pyclipper.CT_INTERSECTION, self.outlines, other.outlines)

    def __sub__(self, other: "Area") -> "Area":
        return _combined(pyclipper.CT_DIFFERENCE, self.outlines, other.outlines)

    def holds(self, point: Point) -> bool:
        x, y = point
        within = False
        for top, bottom, start, slope in self._edges.get(floor(y * _BANDS), ()):
            if top <= y < bottom and x < start + (y - top) * slope:
                within = not within
        return within

    @cached_property
    def _edges(self) -> dict[int, list[tuple[float, float, float, float]]]:
        """By the level bands that each passes through."""
        bands = defaultdict(list)
        for loop in self.loops():
            for a, b in pairwise([*loop, loop[0]]):
                (x0, top), (x1, bottom) = (a, b) if a[1] < b[1] else (b, a)
                if top < bottom:
                    for band in range(floor(top * _BANDS), floor(bottom * _BANDS) + 1):
                        bands[band].append((top, bottom, x0, (x1 - x0) / (bottom - top)))
        return bands

    def grown(self, by: float, pointed: bool = False) -> "Area":
        join = pyclipper.JT_MITER if pointed else pyclipper.JT_ROUND
        return _offset(self.outlines, by, join, pyclipper.ET_CLOSEDPOLYGON)

    def loops(self) -> list[list[Point]]:
        return [[(x / _FINE, y / _FINE) for x, y in loop] for loop in self.outlines]


def inside(*loops: Loop) -> Area:
    """By the even-odd rule."""
    return _combined(pyclipper.CT_UNION, _on_grid(loops), [], pyclipper.PFT_EVENODD)


def beside(lines: Iterable[Loop], reach: float) -> Area:
    return _offset(_on_grid(lines), reach, pyclipper.JT_ROUND, pyclipper.ET_OPENROUND)


def union(areas: Iterable[Area]) -> Area:
    return _combined(pyclipper.CT_UNION, [loop for area in areas for loop in area.outlines], [])


def _on_grid(lines: Iterable[Loop]) -> _Grid:
    return [[(round(x * _FINE), round(y * _FINE)) for x, y in line] for line in lines]


def _combined(how: int, own: _Grid, other: _Grid, rule: int = pyclipper.PFT_NONZERO) -> Area:
    clipper = pyclipper.Pyclipper()
    # Clipper refuses a set of loops that are all flat.
    own, other = ([loop for loop in loops if pyclipper.Area(loop)] for loops in (own, other))
    if not own:
        return Area([])
    clipper.AddPaths(own, pyclipper.PT_SUBJECT)
    if other:
        clipper.AddPaths(other, pyclipper.PT_CLIP)
    return Area(clipper.Execute(how, rule, rule))


def _offset(lines: _Grid, by: float, join: int, ends: int) -> Area:
    offset = pyclipper.PyclipperOffset(3, _SAG)
    offset.AddPaths(lines, join, ends)
    return Area(offset.Execute(by * _FINE))
