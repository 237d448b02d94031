"""A carved maze as a tree: the way between two cells, and the effort of finding it."""

from collections.abc import Sequence
from math import dist

from generator.maze.grids.tiling import Neighbours
from generator.maze.model import Effort, Passage
from generator.outlines.geometry import Point


def links_of(count: int, passages: Sequence[Passage]) -> list[list[int]]:
    links: list[list[int]] = [[] for _ in range(count)]
    for a, b in passages:
        links[a].append(b)
        links[b].append(a)
    return links


def steps_from(neighbours: Neighbours, *firsts: int) -> list[int]:
    """The fewest steps to each cell; -1 where there is no way."""
    steps = [-1] * len(neighbours)
    queue = list(firsts)
    for cell in queue:
        steps[cell] = 0
    for cell in queue:
        onward = steps[cell] + 1
        for other in neighbours[cell]:
            if steps[other] < 0:
                steps[other] = onward
                queue.append(other)
    return steps


def temptation(turn: Point, right: Point, goal: Point) -> int:
    """How often the simulated reader walks each passage of a wrong turn.

    Twice, there and back, if it points nearer to the goal than the right turn. Where the two look
    as good, half of all readers err.
    """
    lead = dist(right, goal) - dist(turn, goal)
    if -0.001 < lead < 0.001:  # the last bits of `dist` depend on the platform
        lead = _remoteness(right, goal) - _remoteness(turn, goal)
    return 2 if lead > 0 else 0 if lead < 0 else 1


def _remoteness(point: Point, goal: Point) -> float:
    across, down = point[0] - goal[0], point[1] - goal[1]
    return round(across * across + down * down, 6)


class Tree:
    """Hung from any root, it answers for every pair of ends."""

    def __init__(self, count: int, passages: list[Passage], root: int) -> None:
        self.passages = passages
        self.links = links = links_of(count, passages)
        self.parent = parent = [-1] * count
        self.distance = distance = [0] * count  # from the root
        self.order = order = [root]  # each cell after its parent
        for cell in order:
            above, onward = parent[cell], distance[cell] + 1
            for other in links[cell]:
                if other != above:
                    parent[other] = cell
                    distance[other] = onward
                    order.append(other)
        self.size = size = [1] * count  # of the branch that starts at each cell
        for cell in order[:0:-1]:
            size[parent[cell]] += size[cell]

    def steps_from(self, first: int) -> list[int]:
        parent, steps = self.parent, [-1] * len(self.parent)
        for taken, cell in enumerate(self.path(first, self.order[0])):
            steps[cell] = taken
        for cell in self.order:
            if steps[cell] < 0:
                steps[cell] = steps[parent[cell]] + 1
        return steps

    def side_of(self, cell: int, other: int) -> list[bool]:
        """Whether each cell stays with `cell` when its passage to `other` is walled off."""
        parent = self.parent
        lower = cell if parent[cell] == other else other
        stays = [lower != cell] * len(parent)
        stays[lower] = lower == cell
        for later in self.order[self.order.index(lower) + 1 :]:
            stays[later] = stays[parent[later]]
        return stays

    def path(self, start: int, end: int) -> list[int]:
        parent, up, down = self.parent, [], []
        for _ in range(self.distance[start] - self.distance[end]):
            up.append(start)
            start = parent[start]
        for _ in range(self.distance[end] - self.distance[start]):
            down.append(end)
            end = parent[end]
        while start != end:
            up.append(start)
            down.append(end)
            start, end = parent[start], parent[end]
        return [*up, start, *reversed(down)]

    def wrong_turns(self, path: Sequence[int]) -> list[tuple[int, int, int]]:
        """Each as a cell of the path, the wrong cell to go on to, and the right one."""
        links = self.links
        return [
            (cell, turn, right)
            for before, cell, right in zip([-1, *path], path, path[1:])
            if len(links[cell]) > 2 or before < 0
            for turn in links[cell]
            if turn != before and turn != right
        ]

    def reader_steps(self, path: Sequence[int], centres: Sequence[Point]) -> int:
        """The simulated reader walks all of a wrong branch before giving it up."""
        goal, parent, size = centres[path[-1]], self.parent, self.size
        steps = len(path) - 1
        for cell, turn, right in self.wrong_turns(path):
            if times := temptation(centres[turn], centres[right], goal):
                steps += times * (size[turn] if parent[turn] == cell else len(size) - size[cell])
        return steps

    def effort(self, path: Sequence[int], centres: Sequence[Point]) -> Effort:
        goal, turns = centres[path[-1]], self.wrong_turns(path)
        misleading = {
            cell for cell, turn, right in turns if temptation(centres[turn], centres[right], goal)
        }
        return Effort(
            len({cell for cell, _, _ in turns}),
            sum(self._depth(cell, turn) for cell, turn, _ in turns),
            len(misleading),
            self.reader_steps(path, centres),
        )

    def _depth(self, junction: int, turn: int) -> int:
        links, queue = self.links, [(junction, turn, 1)]
        for before, cell, depth in queue:
            for other in links[cell]:
                if other != before:
                    queue.append((cell, other, depth + 1))
        return depth
