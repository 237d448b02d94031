"""Prim's algorithm: always join the cheapest cell beside the maze. Many short dead ends.

Each cell keeps one random cost. Drawing afresh at every step would grow the maze as a disc,
with solutions that run straight through its middle.
"""

from heapq import heappop, heappush

from generator.maze.grids.tiling import Neighbours
from generator.maze.model import Passage
from generator.rng import Rng


def carve(neighbours: Neighbours, rng: Rng) -> list[Passage]:
    first = rng.below(len(neighbours))
    reached = bytearray(len(neighbours))
    reached[first] = True
    frontier = [(0, first, first)]
    passages = []
    while frontier:
        _, source, cell = heappop(frontier)
        passages.append((source, cell))
        for other in neighbours[cell]:
            if not reached[other]:
                reached[other] = True
                heappush(frontier, (rng.word(), cell, other))
    return passages[1:]
