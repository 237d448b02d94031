"""What all mazes on the same cells have in common, as tables that are worked out once.

Every side of every cell has a place in one row of bytes, in which the sides along a straight line
or a ring stand together. A maze clears the bytes of its openings, and what is left is its walls.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache, partial
from itertools import pairwise
from math import dist
from typing import NamedTuple

from generator.maze.grids import TILINGS, is_wide
from generator.maze.model import Cell, Passage
from generator.outlines.geometry import bounds
from layouts.drawing import Point, Segment
from layouts.figures.strokes import Piece, courses, joined

Side = tuple[Point, Point, Point]  # its start, middle and end
Door = tuple[int, int]  # the index of a cell, and one of its sides
REMEMBERED = 256  # mazes on one lattice whose walls are kept, for drawing their answers
_WALL = re.compile(b"\x01+")


class _Sides(NamedTuple):
    standing: bytes  # 1 for each side, and 0 after the last of each course
    starts: list[Point]  # of the side at each place, and so the end of the one before
    radii: list[float]
    between: dict[Passage, int]  # the place of the side that two cells share
    outer: dict[Door, int]


class Lattice:
    def __init__(self, grid: str, cells: tuple[Cell, ...]) -> None:
        self.tiling, self.cells = TILINGS[grid], cells
        self.coast = self._coast()
        rim = [point for start, middle, _ in self.coast for point in (start, middle)]
        self.bounds = bounds(rim)
        # Not cached methods: those would keep a lattice alive after its last maze.
        self.gate = cache(partial(_gate, grid, cells))
        self.rim_near = lru_cache(REMEMBERED)(partial(_near, rim))

    @cached_property
    def wide(self) -> bool:
        return is_wide([self.tiling.centre(cell) for cell in self.cells])

    def _coast(self) -> list[Side]:
        """The sides that have no cell behind them, clockwise."""
        tiling, inside = self.tiling, set(self.cells)
        sides = []
        for cell in self.cells:
            if not inside.issuperset(around := tiling.around(cell)):
                corners = tiling.corners(cell)
                for side, other in enumerate(around):
                    if other not in inside:
                        middle = tiling.doorway(cell, side)[0]
                        sides.append((corners[side], middle, corners[(side + 1) % len(corners)]))
        return sides

    def loops(self) -> list[list[Point]]:
        """The coast, joined up. Holes come out anticlockwise."""
        onward: dict[Point, list[tuple[Point, ...]]] = defaultdict(list)
        for start, middle, end in self.coast:
            onward[start].append((middle, end) if self.tiling.bend(start, end) else (end,))
        loops = []
        for first, _, _ in self.coast:
            loops.append(loop := [first])
            while onward[loop[-1]]:
                loop += onward[loop[-1]].pop()
        return [loop for loop in loops if len(loop) > 1]

    def walls(self, passages: Iterable[Passage], doors: Iterable[Door]) -> list[Segment]:
        sides = self._sides
        standing = bytearray(sides.standing)
        for place in map(sides.between.__getitem__, passages):
            standing[place] = 0
        for door in doors:
            standing[sides.outer[door]] = 0
        return self._strokes(bytes(standing))

    @cached_property
    def _strokes(self) -> Callable[[bytes], list[Segment]]:
        return lru_cache(REMEMBERED)(partial(_trace, self._sides))

    @cached_property
    def _sides(self) -> _Sides:
        inner, outer = self._pieces()
        standing, starts, radii = bytearray(), list[Point](), list[float]()
        places: dict[Piece, int] = {}
        for points, radius in courses([*inner.values(), *outer.values()], self.tiling.bend):
            places.update((piece, n) for n, piece in enumerate(pairwise(points), len(starts)))
            standing += b"\x01" * (len(points) - 1) + b"\x00"
            starts += points
            radii += [radius] * len(points)

        def place(piece: Piece) -> int:
            return places[piece if piece in places else (piece[1], piece[0])]

        between = {passage: place(piece) for passage, piece in inner.items()}
        between |= {(b, a): number for (a, b), number in between.items()}
        doors = {door: place(piece) for door, piece in outer.items()}
        return _Sides(bytes(standing), starts, radii, between, doors)

    def _pieces(self) -> tuple[dict[Passage, Piece], dict[Door, Piece]]:
        """Each side once: those between two cells, and those on the coast."""
        index = {cell: number for number, cell in enumerate(self.cells)}
        inner, outer = {}, {}
        for number, cell in enumerate(self.cells):
            corners = self.tiling.corners(cell)
            for side, neighbour in enumerate(self.tiling.around(cell)):
                if (other := index.get(neighbour, -1)) < number:
                    piece = corners[side], corners[(side + 1) % len(corners)]
                    if other < 0:
                        outer[number, side] = piece
                    else:
                        inner[other, number] = piece
        return inner, outer


def _gate(grid: str, cells: tuple[Cell, ...], a: int, b: int) -> Point:
    """The middle of the side between two cells."""
    tiling = TILINGS[grid]
    return tiling.doorway(cells[a], tiling.around(cells[a]).index(cells[b]))[0]


def _near(points: list[Point], centre: Point, reach: int) -> list[Point]:
    return [point for point in points if dist(point, centre) < reach]


def _trace(sides: _Sides, standing: bytes) -> list[Segment]:
    starts, radii = sides.starts, sides.radii
    spans = map(re.Match.span, _WALL.finditer(standing))
    return joined([(starts[first], starts[after], radii[first]) for first, after in spans])


lattice_of = lru_cache(maxsize=32)(Lattice)  # the mazes of a section mostly share their cells
