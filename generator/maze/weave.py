"""Passages that cross, on the square grid.

Crossings are placed first. A bridge cell keeps two opposite neighbours, and the other two become
neighbours of each other, by a tunnel. Any algorithm can then carve that graph, and any search mend
what it carved.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

from generator.errors import Impossible
from generator.maze.detour import without_loops
from generator.maze.grid import Grid
from generator.maze.model import Passage
from generator.rng import Rng

CELLS_PER_CROSSING = 9


class Crossing(NamedTuple):
    bridge: int
    over: Passage  # the cells at its two ends
    under: Passage


class WovenGrid(Grid):
    def __init__(self, flat: Grid, crossings: list[Crossing]) -> None:
        neighbours = [list(others) for others in flat.neighbours]
        for bridge, over, (a, b) in crossings:
            neighbours[bridge] = list(over)
            neighbours[a][neighbours[a].index(bridge)] = b
            neighbours[b][neighbours[b].index(bridge)] = a
        super().__init__(flat.tiling, flat.cells, neighbours)
        self._flat, self.crossings, self.outer_sides = flat, crossings, flat.outer_sides

    def open_steps(self, start: int, goals: Iterable[int]) -> dict[int, int]:
        return self._flat.open_steps(start, goals)

    def with_crossings(self, passages: list[Passage]) -> list[Passage]:
        """Every crossing's passages, and those of a carving that close no loop."""
        own = [(bridge, end) for bridge, over, _ in self.crossings for end in over]
        own += [crossing.under for crossing in self.crossings]
        return without_loops(list(range(len(self.cells))), own + passages)

    def finished(self, passages: list[Passage]) -> tuple[list[Passage], list[Crossing]]:
        """With the crossings that mending has left whole. Where it made a bridge a dead end, the
        tunnel comes up and takes over its cell."""
        kept = dict.fromkeys(map(_in_order, passages))
        whole = []
        for crossing in self.crossings:
            bridge, over, under = crossing
            halves = [half for end in over if (half := _in_order((bridge, end))) in kept]
            if under in kept and len(halves) == 2:
                whole.append(crossing)
            elif under in kept:
                del kept[under], kept[halves[0]]
                kept |= dict.fromkeys(pairwise((under[0], bridge, under[1])))
        return list(kept), whole


def possible_crossings(grid: Grid) -> Iterator[Crossing]:
    """One at each cell that has eight others round it, with its bridge from left to right."""
    numbers = {cell: number for number, cell in enumerate(grid.cells)}
    for (row, column), bridge in numbers.items():
        if all(cell in numbers for cell in _block(row, column)):
            above, below = numbers[row - 1, column], numbers[row + 1, column]
            yield Crossing(bridge, (bridge - 1, bridge + 1), (above, below))


def woven(grid: Grid, ends: set[int], rng: Rng) -> WovenGrid:
    """No two bridges touch, even at a corner. So the cells round each stay joined, and the
    crossings' own passages close no loop."""
    crossings, taken = list[Crossing](), {grid.cells[end] for end in ends}
    for bridge, over, under in rng.shuffle(possible_crossings(grid)):
        if grid.cells[bridge] not in taken and len(crossings) * CELLS_PER_CROSSING < len(
            grid.cells
        ):
            taken.update(_block(*grid.cells[bridge]))
            crossings.append(Crossing(bridge, *rng.shuffle((over, under))))
    if not crossings:
        raise no_room()
    return WovenGrid(grid, crossings)


def no_room() -> Impossible:
    return Impossible(
        "weave",
        "this maze is too small or thin for passages to cross. Write a larger size, or remove "
        "this line.",
    )


def times_met(crossings: list[Crossing], path: list[int]) -> tuple[int, int]:
    """How often a path goes over a crossing, and how often under one."""
    cells, steps = set(path), set(map(_in_order, pairwise(path)))
    return sum(c.bridge in cells for c in crossings), sum(c.under in steps for c in crossings)


def _block(row: int, column: int) -> Iterable[tuple[int, int]]:
    return product(range(row - 1, row + 2), range(column - 1, column + 2))


def _in_order(passage: Passage) -> Passage:
    return min(passage), max(passage)
