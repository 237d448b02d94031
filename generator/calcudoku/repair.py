"""Re-cuts a few neighbouring cages at a time, until the puzzle needs its level and no more.

Where the solver sticks, new cages are kept if they take it further. That shows only that they help
from there on, and the old ones may have been needed earlier, so a solve from the start has the
last word.
"""

from collections.abc import Sequence
from math import prod

from generator.calcudoku.cages import Style, caged, cut, neighbours
from generator.calcudoku.grade import singles
from generator.calcudoku.model import Cage
from generator.calcudoku.techniques import techniques_for
from generator.calcudoku.techniques.ways import ways_of
from generator.latin.grid import grid_for
from generator.latin.solver import deduce
from generator.levels import LEVELS, Level
from generator.rng import Rng

PATIENCE = 4  # fruitless changes before another single square is offered


def repaired(
    cages: list[Cage], solution: Sequence[int], style: Style, level: Level, rng: Rng
) -> list[Cage] | None:
    """None if the budget of changes runs out."""
    size, grid = style.size, grid_for(style.size)
    state, failures = grid.everything, 0
    from_start = True

    def freedom(offer: list[Cage]) -> int:
        return prod(len(ways_of(size, cage).every) for cage in offer)

    for _ in range(2 * grid.area):
        if from_start:
            state = grid.everything
            if level != "beginner":
                state = _solve(size, cages, state, LEVELS[LEVELS.index(level) - 1])
                if grid.is_solved(state):
                    offers = [_changed(cages, cages, 0, solution, style, rng) for _ in range(3)]
                    cages = max(filter(None, offers), key=freedom, default=cages)
                    continue
            state = _solve(size, cages, state, level)
            if grid.is_solved(state):
                return cages
        unsure = state ^ grid.naked(state)
        stuck = [c for c in cages if any(unsure >> i * grid.width & grid.digits for i in c.cells)]
        extra = rng.below(2) if failures >= PATIENCE and _has_room(cages, style) else 0
        after = state
        # The more is left to solve, the harder the search for cages that say more.
        count = 1 + 3 * len(stuck) // len(cages)
        offers = [_changed(cages, stuck, extra, solution, style, rng) for _ in range(count)]
        if changed := min(filter(None, offers), key=freedom, default=None):
            after = _solve(size, changed, state, level)
            if after != state or (count > 2 and freedom(changed) < freedom(cages)):
                cages = changed
        failures = failures + 1 if after == state else 0
        state, from_start = after, grid.is_solved(after)
    return None


def _has_room(cages: Sequence[Cage], style: Style) -> bool:
    return sum(cage.op == "=" for cage in cages) < style.most_singles


def _solve(size: int, cages: Sequence[Cage], state: int, level: Level) -> int:
    grid, techniques = grid_for(size), techniques_for(size, cages, level)
    if level != "beginner":  # cage-combinations does all that these do, and faster
        techniques = [technique for technique in techniques if technique.level != "beginner"]
    return deduce(grid, state & grid.start(singles(size, cages)), techniques)


def _changed(
    cages: list[Cage],
    among: Sequence[Cage],
    extra_singles: int,
    solution: Sequence[int],
    style: Style,
    rng: Rng,
) -> list[Cage] | None:
    """One cage with another operation, or cut afresh with one or two of its neighbours."""
    old = [rng.choice(among)]
    new = [caged(old[0].cells, solution, style, rng)]
    if new == old or extra_singles:
        beside = neighbours(style.size)
        for _ in range(1 + rng.below(2)):
            near = {other for cage in old for cell in cage.cells for other in beside[cell]}
            if touching := [c for c in cages if not near.isdisjoint(c.cells) and c not in old]:
                old.append(rng.choice(touching))
        alone = extra_singles + sum(cage.op == "=" for cage in old)
        new = cut([cell for cage in old for cell in cage.cells], alone, solution, style, rng)
    gone = {cage.cells[0] for cage in old}
    changed = [cage for cage in cages if cage.cells[0] not in gone] + new
    return changed if style.allows(changed) else None
