"""How version 1 finds a maze: carve several, try several ends in each, keep the best fit.

Printed books depend on every draw and comparison here.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from generator.maze.judge import CLOSE_ENOUGH, Judge
from generator.maze.model import Passage
from generator.maze.tree import Tree

TOLERABLE = 0.14  # a miss of the level's figure
CELL_BUDGET = 30_000  # cells carved, and rerouted, in search of one maze


@dataclass(frozen=True)
class _Candidate:
    tree: Tree
    path: list[int]
    far: float
    unfairness: float
    miss: float

    @property
    def fault(self) -> tuple[float, float]:
        return self.unfairness, self.miss


def search(judge: Judge, carve: Callable[[], list[Passage]]) -> tuple[Tree, list[int]]:
    count = len(judge.grid.cells)
    best = _best_of(judge, carve(), None)
    for _ in range(min(40, CELL_BUDGET // count)):
        if best.fault <= (0, CLOSE_ENOUGH):
            break
        best = _best_of(judge, carve(), best)
    # Some textures are never fair, or never hard, by chance. A few moved walls mend that.
    for moved in range(400):
        spent = moved * count > 10 * CELL_BUDGET and (moved > 10 or not best.unfairness)
        if spent or best.fault <= (0, TOLERABLE):
            break
        best = min(_rerouted(judge, best), best, key=lambda candidate: candidate.fault)
    return best.tree, best.path


def _best_of(judge: Judge, passages: list[Passage], best: _Candidate | None) -> _Candidate:
    for tree, path, far in judge.solutions(passages):
        unfairness = judge.unfairness(path, far)
        if unfairness <= (best.unfairness if best else inf):
            candidate = _Candidate(tree, path, far, unfairness, abs(judge.excess(tree, path)))
            if best is None or candidate.fault < best.fault:
                best = candidate
            if best.fault <= (0, CLOSE_ENOUGH):
                break
    assert best is not None
    return best


def _rerouted(judge: Judge, old: _Candidate) -> _Candidate:
    """Wall off one step of the solution, and open another wall between the two halves."""
    at = judge.rng.below(len(old.path) - 1)
    a, b = old.path[at : at + 2]
    passages = old.tree.passages[:]
    passages.remove((a, b) if (a, b) in passages else (b, a))
    near = old.tree.side_of(a, b)
    between = [
        (cell, other)
        for cell, others in enumerate(judge.grid.neighbours)
        if near[cell]
        for other in others
        if not near[other]
    ]
    passages.append(judge.rng.choice(between))
    tree = Tree(len(near), passages, old.path[0])
    path = tree.path(old.path[0], old.path[-1])
    miss = abs(judge.excess(tree, path))
    return _Candidate(tree, path, old.far, judge.unfairness(path, old.far), miss)
