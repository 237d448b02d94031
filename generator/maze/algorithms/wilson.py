"""Wilson's algorithm: loop-erased random walks, which make every spanning tree equally likely.

Remembering only the last way out of each cell is what erases the loops.
"""

from generator.maze.grids.tiling import Neighbours
from generator.maze.model import Passage
from generator.rng import Rng


def carve(neighbours: Neighbours, rng: Rng) -> list[Passage]:
    in_tree = bytearray(len(neighbours))
    in_tree[rng.below(len(neighbours))] = True
    way_out = [0] * len(neighbours)
    passages = []
    rolls = rng.rolls()
    for first in range(len(neighbours)):
        cell = first
        while not in_tree[cell]:
            ways = neighbours[cell]
            way_out[cell] = ways[next(rolls) % len(ways)]
            cell = way_out[cell]
        cell = first
        while not in_tree[cell]:
            in_tree[cell] = True
            passages.append((cell, way_out[cell]))
            cell = way_out[cell]
    return passages
