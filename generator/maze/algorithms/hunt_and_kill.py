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

UNSEEN, NOTED, VISITED = 0, 1, 2


def carve(
    neighbours: Neighbours, rng: Rng, scan: Sequence[int] = (), hunt_rate: float = 0
) -> list[Passage]:
    """`scan` lists the cells in hunting order; `hunt_rate` is the chance to leave a walk early."""
    order = scan or range(len(neighbours))
    rank = sorted(range(len(order)), key=order.__getitem__) if scan else None
    state = bytearray(len(neighbours))
    noted: list[int] = []
    passages = []
    rolls = rng.rolls()
    cell = rng.below(len(neighbours))
    for roll in rolls:
        state[cell] = VISITED
        ways = []
        for other in neighbours[cell]:
            if state[other] != VISITED:
                ways.append(other)
                if state[other] == UNSEEN:
                    state[other] = NOTED
                    heappush(noted, rank[other] if rank else other)
        if ways and not (hunt_rate and rng.chance(hunt_rate)):
            source, cell = cell, ways[roll % len(ways)]
        else:
            while noted and state[cell] == VISITED:
                cell = order[heappop(noted)]
            if state[cell] == VISITED:
                break
            ways = [other for other in neighbours[cell] if state[other] == VISITED]
            source = ways[roll % len(ways)]
        passages.append((source, cell))
    return passages
