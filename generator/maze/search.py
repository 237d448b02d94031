"""Finding a maze of a level: carve, choose the ends that need least mending, and mend the rest."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from generator.maze.branches import branches_of
from generator.maze.detour import best_detour, with_solution
from generator.maze.judge import CLOSE_ENOUGH, Judge
from generator.maze.model import Passage
from generator.maze.regions import MOST, Regions
from generator.maze.regraft import regrafted
from generator.maze.tree import Tree

CARVINGS = 30  # tried for one maze, at most
MENDS = 60  # of one carving, at most
CELL_BUDGET = 60_000  # cells gone over in mending, after which no more carvings are tried
PATIENCE = 4  # budgets, while the solution misses a region altogether


@dataclass(frozen=True)
class _Draft:
    tree: Tree
    path: list[int]
    far: float
    lack: int  # of regions
    unfairness: float
    excess: float

    @property
    def ends(self) -> tuple[int, int]:
        return self.path[0], self.path[-1]

    @property
    def fault(self) -> tuple[int, float, float]:
        return self.lack, self.unfairness, max(0, abs(self.excess) - CLOSE_ENOUGH)


def search(
    judge: Judge, carve: Callable[[], list[Passage]], regions: Regions
) -> tuple[Tree, list[int]]:
    best, spent = None, 0
    failures = Counter[tuple[int, int]]()  # of pairs of ends: some leave no way round the regions
    for _ in range(CARVINGS):
        for draft in _mended(judge, regions, _best_ends(judge, regions, carve(), failures)):
            if not any(draft.fault):
                return draft.tree, draft.path
            if best is None or draft.fault < best.fault:
                best = draft
            spent += len(judge.grid.cells)
        failures[draft.ends] += bool(draft.lack)
        if spent > CELL_BUDGET * (PATIENCE if best and best.lack >= MOST else 1):
            break
    assert best is not None
    return best.tree, best.path


def _judged(judge: Judge, regions: Regions, tree: Tree, path: list[int], far: float) -> _Draft:
    lack = regions.lack(regions.visited(path))
    return _Draft(tree, path, far, lack, judge.unfairness(path, far), judge.excess(tree, path))


def _best_ends(
    judge: Judge, regions: Regions, passages: list[Passage], failures: Counter[tuple[int, int]]
) -> _Draft:
    drafts = []
    for solution in judge.solutions(passages):
        drafts.append(_judged(judge, regions, *solution))
        if not any(drafts[-1].fault):
            return drafts[-1]
    return min(drafts, key=lambda draft: (failures[draft.ends], draft.fault))


def _mended(judge: Judge, regions: Regions, draft: _Draft) -> Iterator[_Draft]:
    """The draft, and then what each repair makes of it, for as long as one helps."""
    count, (start, end) = len(judge.grid.cells), draft.ends
    targets = judge.rng.shuffle(regions.wanted(0)) if draft.lack else []
    for _ in range(MENDS):
        yield draft
        passages = None
        too_long = len(draft.path) > (judge.target + CLOSE_ENOUGH) * count
        if (draft.lack or draft.unfairness or too_long) and (
            path := _steered(judge, regions, draft, targets)
        ):
            passages = with_solution(count, draft.tree.passages, path)
        elif abs(draft.excess) > CLOSE_ENOUGH:
            passages = regrafted(judge, draft.tree, draft.path, draft.excess)
        if passages is None:
            return
        tree = Tree(count, passages, end)
        draft = _judged(judge, regions, tree, tree.path(start, end), judge.far_in(tree)[1])


def _steered(judge: Judge, regions: Regions, draft: _Draft, targets: list[int]) -> list[int] | None:
    """A better solution. `targets` loses the regions that no detour comes nearer to."""
    path, wanted = draft.path, regions.wanted(regions.visited(draft.path))
    # Existing passages are tried first, for they keep the texture; then any way at all.
    choices = [branches_of(path, draft.tree.links), branches_of(path, judge.grid.neighbours)]
    for target in [*(region for region in targets if region in wanted), None]:
        for branches in choices:
            if better := best_detour(judge, regions, path, branches, draft.far, target):
                return better
        if target is not None:
            targets.remove(target)
    return None
