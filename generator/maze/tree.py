"""A carved maze seen from one of its cells, and the effort of solving it from there."""

from collections.abc import Sequence

from generator.maze.grids.tiling import Neighbours
from generator.maze.model import Effort, Passage
from generator.outlines.geometry import Point


def links_of(count: int, passages: Sequence[Passage]) -> list[list[int]]:
    links: list[list[int]] = [[] for _ in range(count)]
    for a, b in passages:
        links[a].append(b)
        links[b].append(a)
    return links


def steps_from(neighbours: Neighbours, first: int) -> list[int]:
    """The fewest steps to each cell; -1 where there is no way."""
    steps = [-1] * len(neighbours)
    steps[first] = 0
    queue = [first]
    for cell in queue:
        onward = steps[cell] + 1
        for other in neighbours[cell]:
            if steps[other] < 0:
                steps[other] = onward
                queue.append(other)
    return steps


class Tree:
    def __init__(self, links: Neighbours, root: int) -> None:
        self.links = links
        self.parent = parent = [-1] * len(links)
        self.distance = distance = [0] * len(links)
        order = [root]
        for cell in order:
            for other in links[cell]:
                if other != parent[cell]:
                    parent[other] = cell
                    distance[other] = distance[cell] + 1
                    order.append(other)
        self.size = size = [1] * len(links)
        self.depth = depth = [1] * len(links)  # of the branch that starts at each cell
        for cell in order[:0:-1]:
            above = parent[cell]
            size[above] += size[cell]
            if depth[above] <= depth[cell]:
                depth[above] = depth[cell] + 1

    def path_to(self, end: int) -> list[int]:
        path = []
        while end >= 0:
            path.append(end)
            end = self.parent[end]
        return path[::-1]

    def effort(self, path: Sequence[int], centres: Sequence[Point]) -> Effort:
        """The simulated reader walks all of a wrong branch, there and back, before giving it up."""
        goal_x, goal_y = centres[path[-1]]

        def remoteness(cell: int) -> float:
            x, y = centres[cell]
            return round((x - goal_x) * (x - goal_x) + (y - goal_y) * (y - goal_y), 6)

        decisions = wrong_depth = misleading = wasted = 0
        for before, cell, right in zip([-1, *path], path, path[1:]):
            if len(self.links[cell]) <= (1 if before < 0 else 2):
                continue
            decisions += 1
            wasted_before, limit = wasted, remoteness(right)
            for turn in self.links[cell]:
                if turn != before and turn != right:
                    wrong_depth += self.depth[turn]
                    rival = remoteness(turn)
                    if rival <= limit:  # where two turns look as good, half of all readers err
                        wasted += self.size[turn] * (2 if rival < limit else 1)
            misleading += wasted > wasted_before
        return Effort(decisions, wrong_depth, misleading, len(path) - 1 + wasted)
