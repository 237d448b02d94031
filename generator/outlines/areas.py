"""Joining, cutting and growing flat areas. In whole numbers, since seeds rest on it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import floor

import pyclipper  # type: ignore[import-untyped, unused-ignore]

from generator.outlines.geometry import Point

Loop = Sequence[Point]
_Grid = list[list[tuple[int, int]]]
_FINE = 10_000  # Clipper counts in whole numbers, and a unit is a maze's cell or 1% of a plate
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

    @property
    def size(self) -> float:
        twice = sum(
            x0 * y1 - x1 * y0
            for loop in self.outlines
            for (x0, y0), (x1, y1) in pairwise([*loop, loop[0]])
        )
        return twice / (2 * _FINE * _FINE)

    def pieces(self) -> list["Area"]:
        """Those that do not touch, each with its outer loop first and then its holes."""
        if not self.outlines:
            return []
        clipper = pyclipper.Pyclipper()
        clipper.AddPaths(self.outlines, pyclipper.PT_SUBJECT)
        rule = pyclipper.PFT_NONZERO
        outers = list(clipper.Execute2(pyclipper.CT_UNION, rule, rule).Childs)
        for outer in outers:  # it grows by the islands in each one's holes
            outers += [island for hole in outer.Childs for island in hole.Childs]
        return [Area([each.Contour, *(hole.Contour for hole in each.Childs)]) for each in outers]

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
