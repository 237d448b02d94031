"""Bringing a maze nearer to its level without touching its solution.

A reader walks the whole of a tempting wrong turn and none of the others. So moving one wall, to
hang some cells on a branch of the other sort, changes the reader's steps by a known amount.
"""

from generator.maze.branches import branches_of
from generator.maze.judge import Judge
from generator.maze.model import Passage
from generator.maze.tree import Tree, temptation

TRIES = 60  # walls weighed for one move


def regrafted(judge: Judge, tree: Tree, path: list[int], excess: float) -> list[Passage] | None:
    """The passages with one wall moved, if that brings the reader's steps nearer to the figure."""
    centres, branches = judge.grid.centres, branches_of(path, tree.links)
    parent, count = branches.parent, len(centres)

    def times_walked(cell: int, source: int) -> int:
        if parent[source] >= 0:
            return walked[source]
        if source == path[-1]:
            return 0
        right = path[branches.place[source] + 1]
        return temptation(centres[cell], centres[right], centres[path[-1]])

    walked, size = [0] * count, [1] * count
    for cell in branches.order:
        walked[cell] = times_walked(cell, parent[cell])
    for cell in reversed(branches.order):
        size[parent[cell]] += size[cell]

    surplus = excess * count
    walls = [
        (cell, other, change)
        for cell in branches.order
        if walked[cell] != (0 if surplus > 0 else 2)
        for other in judge.grid.neighbours[cell]
        # Cells hung behind the goal would be no part of the puzzle.
        if branches.place[other] < len(path) - 1
        and (change := times_walked(cell, other) - walked[cell]) * surplus < 0
    ]
    if len(walls) > TRIES:
        walls = [judge.rng.choice(walls) for _ in range(TRIES)]
    moves = [
        (abs(surplus + change * size[cut]), cut, cell, other)
        for cell, other, change in walls
        for cut in branches.way_back(cell)[:-1]
    ]
    if not moves or min(moves)[0] >= abs(surplus):
        return None
    _, cut, cell, other = min(moves)
    closed = {(cut, parent[cut]), (parent[cut], cut)}
    return [passage for passage in tree.passages if passage not in closed] + [(other, cell)]
