"""Kruskal's algorithm: open walls in random order, unless both sides are already connected."""

from generator.maze.grids.tiling import Neighbours
from generator.maze.model import Passage
from generator.rng import Rng


def carve(neighbours: Neighbours, rng: Rng) -> list[Passage]:
    leader = list(range(len(neighbours)))

    def group(cell: int) -> int:
        while leader[cell] != cell:
            leader[cell] = leader[leader[cell]]
            cell = leader[cell]
        return cell

    passages = []
    for a, b in rng.shuffle((a, b) for a, ways in enumerate(neighbours) for b in ways if a < b):
        first, second = group(a), group(b)
        if first != second:
            leader[first] = second
            passages.append((a, b))
    return passages
