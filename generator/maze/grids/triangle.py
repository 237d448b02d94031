"""Triangles. A cell points up when its row and column add up to an even number."""

from collections.abc import Sequence
from math import sqrt

from generator.maze.grids.tiling import Tiling
from generator.maze.model import Cell
from generator.outlines.geometry import Point

HEIGHT = sqrt(3) / 2


class TriangleTiling(Tiling):
    pitch = (0.5, HEIGHT)
    overhang = (0.5, 0)
    corridor = HEIGHT

    def around(self, cell: Cell) -> Sequence[Cell]:
        row, column = cell
        if (row + column) % 2:
            return (row - 1, column), (row, column + 1), (row, column - 1)
        return (row, column + 1), (row + 1, column), (row, column - 1)

    def corners(self, cell: Cell) -> Sequence[Point]:
        row, column = cell
        left, top, bottom = column / 2, row * HEIGHT, (row + 1) * HEIGHT
        if (row + column) % 2:
            return (left, top), (left + 1, top), (left + 0.5, bottom)
        return (left + 0.5, top), (left + 1, bottom), (left, bottom)

    def centre(self, cell: Cell) -> Point:
        row, column = cell
        return (column + 1) / 2, (row + (2 - (row + column) % 2) / 3) * HEIGHT
