"""Bringing one sketch to a level. No seed takes part, so a sketch that fits always fits."""

from functools import lru_cache

from generator.nonogram.draft import SPECK, Draft, Easel, is_drawn
from generator.nonogram.mend import give, mend, smallest, without_needless
from generator.nonogram.model import Sketch
from generator.nonogram.solver import EXPERT

BUDGET = 30_000  # lines looked at, for one sketch
DRAWN_BUDGET = 400_000
FEWEST_BUDGET = 500_000  # about every pair of squares in a 10x10 drawing
MOST_GIVEN = 3  # in a sketch that is not drawn
LARGE = 400  # squares: among more, a few changes count for little
SHARE = 40  # one square in so many may change
DRAWN_SHARE = 30  # in a drawn picture, where the other way is to give squares


def most_changes(sketch: Sketch) -> int:
    return max(2, len(sketch.darkness) // (DRAWN_SHARE if is_drawn(sketch) else SHARE))


@lru_cache(maxsize=256)
def as_it_is(sketch: Sketch) -> Draft:
    return Easel(sketch, EXPERT).draft()


def _harden(easel: Easel, draft: Draft, budget: int) -> Draft:
    """Keep cheap changes that make more work, until a step of the level is needed."""
    most = most_changes(easel.sketch)
    cheap = [s for s in range(len(easel.squares)) if easel.cost(s) < SPECK]
    cheap.sort(key=easel.cost)
    for square in cheap * 2:
        if easel.effort > budget:
            break
        if easel.tears(changes := draft.changes ^ {square}):
            continue
        trial = easel.draft(changes)
        if trial.undecided and trial.tier == easel.tier:
            trial = mend(easel, trial, most, min(budget, easel.effort + BUDGET // 5))
        if trial.undecided or len(trial.changes) > most:
            continue
        if trial.tier == easel.tier:
            return without_needless(easel, trial)
        if len(trial.changes) < most and 100 * trial.work > 108 * draft.work:
            draft = trial
    return draft


@lru_cache(maxsize=256)
def _drawn(sketch: Sketch) -> Draft:
    """A drawn picture changes only if no technique can solve it, whatever level is asked for."""
    easel, most = Easel(sketch, EXPERT), most_changes(sketch)
    mended = mend(easel, as_it_is(sketch), most, DRAWN_BUDGET)
    fewer = most if mended.undecided else len(mended.changes) - 1
    mended = smallest(easel, fewer, easel.effort + FEWEST_BUDGET) or mended
    if not mended.undecided:
        return mended
    easel = Easel(sketch, EXPERT - 1)  # looking ahead after each of many givens would be slow
    return give(easel, easel.draft(), len(sketch.darkness), DRAWN_BUDGET // 4)


@lru_cache(maxsize=256)
def fit(sketch: Sketch, tier: int) -> Draft | None:
    """A draft without givens, if the sketch is not drawn, whose hardest step is of that level."""
    easel = Easel(sketch, tier)
    if is_drawn(sketch):
        draft = _drawn(sketch)
        if draft.changes and draft.tier != tier:  # another mend, as small, may have the level
            return smallest(easel, len(draft.changes), DRAWN_BUDGET // 4, tier)
    else:
        is_far = as_it_is(sketch).tier < tier - 1  # such a sketch seldom gets there
        if is_far and tier == EXPERT and len(sketch.darkness) > LARGE:
            return None
        is_rare = tier >= EXPERT - 1 and len(sketch.darkness) <= LARGE  # and so worth more effort
        budget = BUDGET * (2 if is_rare else 1) // (5 if is_far else 1)
        draft = mend(easel, easel.draft(), most_changes(sketch), budget)
        if not draft.undecided:
            fewer = len(draft.changes) - 1
            draft = smallest(easel, fewer, easel.effort + BUDGET // 6, draft.tier) or draft
        if not draft.undecided and draft.tier < tier:
            draft = _harden(easel, draft, budget)
    return draft if not draft.undecided and draft.tier == tier else None


@lru_cache(maxsize=256)
def fit_with_givens(sketch: Sketch, tier: int) -> Draft | None:
    if is_drawn(sketch) or as_it_is(sketch).tier < tier:
        return None
    easel = Easel(sketch, tier)
    draft = give(
        easel, easel.draft(), min(MOST_GIVEN, 1 + len(sketch.darkness) // 150), BUDGET // 3
    )
    return draft if not draft.undecided and draft.tier == tier else None
