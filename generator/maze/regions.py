"""The regions that a solution should pass through: 3x3 zones, or eight sectors of a circle.

A cell near a border falls on either side of it, depending on how one measures. So the maze is
divided in several ways, and a solution must visit two thirds of the regions in each. The last
division counts only the heart of each region, which a path that grazes it does not reach.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from math import ceil, inf
from operator import or_

from generator.bits import members
from generator.maze.grid import CACHED_CELLS, Grid
from generator.maze.grids.circle import CircleTiling, cells_in_ring
from generator.maze.grids.tiling import Neighbours
from generator.maze.tree import steps_from
from generator.outlines.geometry import Point, bounds

MOST = 9  # regions in a division
NOWHERE = -1  # the region of a cell that counts for none
HEART = 0.15  # of a region's width lies between its heart and its neighbours, and a cell at least

Division = list[int]  # each cell's region


class Regions:
    """A set of regions is a mask, with `MOST` bits for each division."""

    def __init__(self, divisions: Sequence[Division], neighbours: Neighbours) -> None:
        self._neighbours = neighbours
        self._steps: dict[int, list[int]] = {}
        self._needs = []
        self.of_cell = [0] * len(neighbours)
        for number, division in enumerate(divisions):
            bits = {r: 0 if r == NOWHERE else 1 << MOST * number + r for r in set(division)}
            self.of_cell = list(map(or_, self.of_cell, map(bits.__getitem__, division)))
            every = sum(bits.values())
            self._needs.append((every, ceil(2 * every.bit_count() / 3)))

    def visited(self, path: Iterable[int]) -> int:
        return reduce(or_, map(self.of_cell.__getitem__, path))

    def lack(self, visited: int) -> int:
        """How many more regions a solution needs. One missed outweighs all that are grazed."""
        short = [max(0, need - (visited & every).bit_count()) for every, need in self._needs]
        return MOST * sum(short[:-1]) + sum(short[-1:])

    def wanted(self, visited: int) -> list[int]:
        """The regions that would lessen the lack, by their bits' numbers."""
        short = (every for every, need in self._needs if (visited & every).bit_count() < need)
        return members(sum(short) & ~visited)

    def steps_to(self, region: int) -> list[int]:
        """From each cell, if there were no walls."""
        if region not in self._steps:
            cells = [cell for cell, mask in enumerate(self.of_cell) if mask >> region & 1]
            self._steps[region] = steps_from(self._neighbours, *cells)
        return self._steps[region]


def no_regions(grid: Grid) -> Regions:
    return Regions([], grid.neighbours)


def regions_of(grid: Grid) -> Regions:
    return (_regions_of if len(grid.cells) <= CACHED_CELLS else _regions_of.__wrapped__)(grid)


@lru_cache(maxsize=16)
def _regions_of(grid: Grid) -> Regions:
    is_round = isinstance(grid.tiling, CircleTiling)
    divisions = _sectors(grid) if is_round and grid.is_frame else _zones(grid, not is_round)
    return Regions(divisions, grid.neighbours)


def _zones(grid: Grid, has_rows: bool) -> list[Division]:
    """Thirds of the box round the cells' centres, round their walls, and of rows and columns."""
    xs, ys = ([round(value, 6) for value in values] for values in zip(*grid.centres))
    across, down = grid.tiling.pitch
    centres = list(zip(xs, ys))
    walls = [point for cell in grid.outer_sides for point in grid.tiling.corners(grid.cells[cell])]
    divisions = [_ninths(centres, bounds(centres)), _ninths(centres, bounds(walls))]
    if has_rows:
        places: list[Point] = [(column, row) for row, column in grid.cells]
        left, top, right, bottom = bounds(places)
        divisions.append(_ninths(places, (left, top, right + 1, bottom + 1)))
    sideways, upright = _clearances(xs, across), _clearances(ys, down)
    clearances = [min(sideways[x], upright[y]) for x, y in zip(xs, ys)]
    return [*divisions, _hearts(divisions[0], clearances)]


def _ninths(points: list[Point], box: tuple[float, float, float, float]) -> Division:
    left, top, right, bottom = box
    columns = _thirds({x for x, _ in points}, left, right)
    rows = _thirds({y for _, y in points}, top, bottom)
    return [3 * rows[y] + columns[x] for x, y in points]


def _thirds(values: set[float], low: float, high: float) -> dict[float, int]:
    return {v: min(2, int(round(3 * (v - low) / (high - low or 1), 5))) for v in values}


def _clearances(values: Sequence[float], pitch: float) -> dict[float, float]:
    low, third = min(values), (max(values) - min(values)) / 3
    margin = max(pitch, HEART * third)
    return {
        v: min(abs(v - low - third), abs(v - low - 2 * third)) / margin if third else inf
        for v in set(values)
    }


def _sectors(grid: Grid) -> list[Division]:
    """Eighths outside the inner third, by the cells' centres and by their numbers."""
    inner = (grid.cells[-1][0] + 1) / 3
    by_centre, by_number, clearances = [], [], []
    for ring, index in grid.cells:
        count = cells_in_ring(ring)
        sector, into = divmod(8 * (index + 0.5) / count, 1)
        by_centre.append(int(sector) if ring >= inner else NOWHERE)
        by_number.append(8 * index // count if ring >= inner else NOWHERE)
        sideways = min(into, 1 - into) / max(8 / count, HEART)
        clearances.append(min(sideways, (ring + 0.5 - inner) / max(1, HEART * 2 * inner)))
    return [by_centre, by_number, _hearts(by_centre, clearances)]


def _hearts(division: Division, clearances: list[float]) -> Division:
    """The cells with a clearance of 1 from the borders; in a small region, its clearest ones."""
    best = dict.fromkeys(division, -inf)
    for region, clearance in set(zip(division, clearances)):
        best[region] = max(best[region], min(1, clearance))
    return [r if c > best[r] - 1e-6 else NOWHERE for r, c in zip(division, clearances)]
