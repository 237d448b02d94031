"""Hexagons with a corner at the top. Odd rows stand half a cell to the right."""

from collections.abc import Sequence
from math import sqrt

from generator.maze.grids.tiling import Tiling
from generator.maze.model import Cell
from generator.outlines.geometry import Point

SIDE = 1 / sqrt(3)


class HexTiling(Tiling):
    pitch = (1, 1.5 * SIDE)
    overhang = (0.5, SIDE / 2)
    corridor = 1.5 * SIDE

    def around(self, cell: Cell) -> Sequence[Cell]:
        row, column = cell
        right = column + row % 2
        return (
            *((row - 1, right), (row, column + 1), (row + 1, right)),
            *((row + 1, right - 1), (row, column - 1), (row - 1, right - 1)),
        )

    def corners(self, cell: Cell) -> Sequence[Point]:
        x, top = self.centre(cell)[0], 3 * cell[0]
        steps = ((0, 0), (0.5, 1), (0.5, 3), (0, 4), (-0.5, 3), (-0.5, 1))
        return [(x + across, (top + down) * SIDE / 2) for across, down in steps]

    def centre(self, cell: Cell) -> Point:
        row, column = cell
        return column + 0.5 + row % 2 / 2, (1.5 * row + 1) * SIDE
