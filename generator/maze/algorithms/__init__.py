"""Ways to carve a spanning tree. Each sees only which cells are neighbours."""

from collections.abc import Callable

from generator.maze.algorithms import backtracker, hunt_and_kill, kruskal, prim, wilson
from generator.maze.grids.tiling import Neighbours
from generator.maze.model import Passage
from generator.rng import Rng

ALGORITHMS: dict[str, Callable[[Neighbours, Rng], list[Passage]]] = {
    "hunt-and-kill": hunt_and_kill.carve,
    "backtracker": backtracker.carve,
    "wilson": wilson.carve,
    "prim": prim.carve,
    "kruskal": kruskal.carve,
}
