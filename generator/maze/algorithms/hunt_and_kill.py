"""Hunt-and-kill: walk at random; at a dead end, hunt for the first unvisited cell beside a
visited one, join it and walk on.

Each cell is joined once, to a cell that is already in the maze, so the result is a tree. The walk
notes the cells that it passes by in a heap, so the hunt never rescans finished ones.
"""

from collections.abc import Sequence
from heapq import heappop, heappush

from generator.maze.grids.tiling import Neighbours
from generator.maze.model import Passage
from generator.rng import Rng


def carve(
    neighbours: Neighbours, rng: Rng, scan: Sequence[int] = (), hunt_rate: float = 0
) -> list[Passage]:
    """`scan` lists the cells in hunting order; `hunt_rate` is the chance to leave a walk early."""
    count = len(neighbours)
    order = scan or range(count)
    rank = sorted(range(count), key=order.__getitem__) if scan else None
    unvisited, unnoted = [True] * count, [True] * count
    noted: list[int] = []
    passages = []
    cell = rng.below(count)
    for roll in rng.rolls():
        unvisited[cell] = False
        ways = []
        for other in neighbours[cell]:
            if unvisited[other]:
                ways.append(other)
        source = cell
        if ways and not (hunt_rate and rng.chance(hunt_rate)):
            cell = ways.pop(roll % len(ways))
        for other in ways:
            if unnoted[other]:
                unnoted[other] = False
                heappush(noted, rank[other] if rank else other)
        if cell == source:
            while noted and not unvisited[cell]:
                cell = order[heappop(noted)]
            if not unvisited[cell]:
                break
            ways = [other for other in neighbours[cell] if not unvisited[other]]
            source = ways[roll % len(ways)]
        passages.append((source, cell))
    return passages
