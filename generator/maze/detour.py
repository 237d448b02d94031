"""Steering a solution through more regions, and making it fair, by moving few walls.

Opening the wall between two branches gives a way out along one and back along the other, in place
of the stretch of solution between them. Running totals along the solution and the branches weigh
every such detour in one pass.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from operator import add, or_

from generator.maze.branches import Branches
from generator.maze.judge import Judge
from generator.maze.model import Passage
from generator.maze.regions import Regions


def best_detour(
    judge: Judge,
    regions: Regions,
    path: list[int],
    branches: Branches,
    far: float,
    towards: int | None,
) -> list[int] | None:
    """A better solution, if one detour gives it. Coming nearer to the region `towards` counts."""
    grid, parent, place = judge.grid, branches.parent, branches.place
    count = len(grid.cells)
    shortest = judge.shortest_fair(path[0], path[-1], far)
    longest = judge.target * count  # beyond this, no reader's steps are few enough for the level
    on_edge = [0] * count
    for cell in grid.outer_sides:
        on_edge[cell] = 1

    def totals(
        values: Sequence[int], join: Callable[[int, int], int]
    ) -> tuple[list[int], list[int]]:
        """Of the way from the start to each cell, and from each cell to the goal."""
        both = [0] * count, [0] * count
        for total, way in zip(both, (path, path[::-1])):
            for cell, value in zip(way, accumulate(map(values.__getitem__, way), join)):
                total[cell] = value
            for cell in branches.order:
                total[cell] = join(total[parent[cell]], values[cell])
        return both

    seen_to, seen_from = totals(regions.of_cell, or_)
    cells_to, cells_from = totals([1] * count, add)
    edge_to, edge_from = totals(on_edge, add)
    gap_to = gap_from = [0] * count
    if towards is not None:
        gap_to, gap_from = totals(regions.steps_to(towards), min)
    lack_of = cache(regions.lack)

    def fault(a: int, b: int) -> tuple[int, int, float, float]:
        lack, cells = lack_of(seen_to[a] | seen_from[b]), cells_to[a] + cells_from[b]
        gap = min(gap_to[a], gap_from[b]) if lack >= lack_before else 0
        unfairness = judge.unfairness_of(cells, edge_to[a] + edge_from[b], shortest)
        return lack, gap, unfairness, max(0, cells - longest)

    lack_before = lack_of(seen_to[path[-1]])
    least, best = fault(path[0], path[1]), list[Passage]()
    for a, others in enumerate(grid.neighbours):
        for b in others:
            if place[a] < place[b] and lack_of(seen_to[a] | seen_from[b]) <= least[0]:
                if (found := fault(a, b)) < least:
                    least, best = found, [(a, b)]
                elif found == least and best:
                    best.append((a, b))
    if not best:
        return None
    a, b = judge.rng.choice(best)
    way = branches.way_back(a)[::-1] + branches.way_back(b)
    return path[: place[a]] + way + path[place[b] + 1 :]


def with_solution(count: int, passages: list[Passage], path: list[int]) -> list[Passage]:
    """The passages of the path, and all of the old ones that close no loop."""
    leader = list(range(count))
    for cell in path:
        leader[cell] = path[0]
    return [*pairwise(path), *without_loops(leader, passages)]


def without_loops(leader: list[int], passages: list[Passage]) -> list[Passage]:
    """Those that join what is not yet joined. Joined cells lead to one cell in `leader`."""
    kept = []
    for passage in passages:
        a, b = passage
        while leader[a] != a:
            leader[a] = a = leader[leader[a]]
        while leader[b] != b:
            leader[b] = b = leader[leader[b]]
        if a != b:
            leader[b] = a
            kept.append(passage)
    return kept
