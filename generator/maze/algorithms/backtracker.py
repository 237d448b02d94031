"""Depth-first search: walk at random, and back up from dead ends. Long passages, few branches."""

from generator.maze.grids.tiling import Neighbours
from generator.maze.model import Passage
from generator.rng import Rng


def carve(neighbours: Neighbours, rng: Rng) -> list[Passage]:
    trail = [rng.below(len(neighbours))]
    visited = bytearray(len(neighbours))
    passages = []
    rolls = rng.rolls()
    while trail:
        cell = trail[-1]
        visited[cell] = True
        if ways := [other for other in neighbours[cell] if not visited[other]]:
            trail.append(ways[next(rolls) % len(ways)])
            passages.append((cell, trail[-1]))
        else:
            trail.pop()
    return passages
