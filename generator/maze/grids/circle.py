"""Rings about a round centre cell, numbered clockwise from the top.

Ring n lies between radius n and n + 1. The count of cells doubles whenever n does, so that every
cell is between one and two units long. A size is the number of cells across.
"""

from collections.abc import Sequence
from math import ceil

from generator.maze.grids.tiling import Tiling
from generator.maze.model import Cell
from generator.outlines.geometry import Point, distance, heading


def cells_in_ring(ring: int) -> int:
    return 3 << ring.bit_length() if ring else 1


def _polar(radius: float, turns: float) -> Point:
    x, y = heading(turns % 1)
    return radius * x, radius * y


class CircleTiling(Tiling):
    pitch = (1, 1)
    corridor = 1

    def around(self, cell: Cell) -> Sequence[Cell]:
        ring, index = cell
        count = cells_in_ring(ring)
        split = cells_in_ring(ring + 1) // count
        outward = [(ring + 1, index * split + part) for part in range(split)]
        if ring == 0:
            return outward
        inward = (ring - 1, index * cells_in_ring(ring - 1) // count)
        return [*outward, (ring, (index + 1) % count), inward, (ring, (index - 1) % count)]

    def corners(self, cell: Cell) -> Sequence[Point]:
        ring, index = cell
        count, beyond = cells_in_ring(ring), cells_in_ring(ring + 1)
        split = beyond // count
        outer = [_polar(ring + 1, (index * split + part) / beyond) for part in range(split + 1)]
        if ring == 0:
            return outer[:-1]
        return [*outer, _polar(ring, (index + 1) / count), _polar(ring, index / count)]

    def centre(self, cell: Cell) -> Point:
        ring, index = cell
        return _polar(ring + 0.5, (index + 0.5) / cells_in_ring(ring)) if ring else (0, 0)

    def bend(self, a: Point, b: Point) -> float:
        radius = round(distance(a, (0, 0)))
        return radius if radius == round(distance(b, (0, 0))) else 0

    def frame(self, columns: int, rows: int) -> list[Cell]:
        rings = max(2, min(columns, rows) // 2)
        return [(ring, index) for ring in range(rings) for index in range(cells_in_ring(ring))]

    def cover(self, columns: int, rows: int) -> tuple[list[Cell], Point]:
        across = ceil(distance((columns, rows), (0, 0))) + 1
        return self.frame(across, across), (0, 0)
