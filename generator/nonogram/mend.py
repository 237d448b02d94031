"""Making a picture solvable by the fewest changed squares.

The change that decides most is kept, the cheapest first, until nothing is undecided. Any change
that later ones made needless is undone. Then `smallest` looks for a mend of fewer squares.
"""

from generator.nonogram.draft import SPECK, Draft, Easel, is_drawn
from generator.nonogram.fewest import mends

SPREAD = 12  # squares tried for each given one, while the budget lasts
SINGLES = 14  # tried before a sketch settles for progress: the dearer ones would spoil it


def _suspects(easel: Easel, draft: Draft) -> list[int]:
    """The undecided squares; in a drawn picture, then the rest of their lines."""
    squares = sorted(draft.undecided, key=easel.cost)
    if is_drawn(easel.sketch):
        width = easel.sketch.columns
        rows, columns = {s // width for s in squares}, {s % width for s in squares}
        near = [s for s in range(len(easel.squares)) if s // width in rows or s % width in columns]
        squares = list(dict.fromkeys(squares + sorted(near, key=easel.cost)))
    else:
        squares = [
            s for s in squares if easel.cost(s) < SPECK and not easel.tears(draft.changes | {s})
        ]
    return [square for square in squares if square not in draft.changes]


def _improved(easel: Easel, draft: Draft, budget: int) -> Draft:
    """The first change that solves it at the level, else any that solves it, else the best."""
    best, thorough = draft, is_drawn(easel.sketch)

    def rank(trial: Draft) -> tuple[bool, int]:
        """A sketch should not lose the step that gives it its level."""
        return not thorough and trial.tier < easel.tier, len(trial.undecided)

    for count, square in enumerate(_suspects(easel, draft), 1):
        trial = easel.draft(draft.changes | {square})
        if not trial.undecided and trial.tier == easel.tier:
            return trial
        gains = len(trial.undecided) < len(draft.undecided)
        if gains and (best is draft or rank(trial) < rank(best)):
            best = trial
        halved = 2 * len(best.undecided) <= len(draft.undecided) and best.tier == easel.tier
        enough = halved or (count >= SINGLES and best is not draft)
        if easel.effort > budget or (enough and not thorough):
            break
    return best


def mend(easel: Easel, draft: Draft, most: int, budget: int) -> Draft:
    """The draft after at most `most` changes in all. It may still be stuck."""
    kept = draft.changes
    while draft.undecided and len(draft.changes) < most and easel.effort <= budget:
        better = _improved(easel, draft, budget)
        if better is draft:
            break
        draft = better
    return draft if draft.undecided else without_needless(easel, draft, kept)


def smallest(easel: Easel, most: int, budget: int, tier: int = 0) -> Draft | None:
    """The mend of fewest changes, up to `most`, that needs a step of that level or above."""
    squares, drawn = sorted(range(len(easel.squares)), key=easel.cost), is_drawn(easel.sketch)
    squares = [square for square in squares if drawn or easel.cost(square) < SPECK]
    found = (draft for draft in mends(easel, squares, most, budget) if draft.tier >= tier)
    return next((draft for draft in found if drawn or not easel.tears(draft.changes)), None)


def without_needless(easel: Easel, draft: Draft, kept: frozenset[int] = frozenset()) -> Draft:
    for square in sorted(sorted(draft.changes - kept), key=easel.cost, reverse=True):
        trial = easel.draft(draft.changes - {square})
        is_whole = is_drawn(easel.sketch) or not easel.tears(trial.changes)
        if is_whole and not trial.undecided and trial.tier >= draft.tier:
            draft = trial
    return draft


def give(easel: Easel, draft: Draft, most: int, budget: int) -> Draft:
    """The last resort: print up to `most` squares, each the most telling of a spread of them."""
    given: tuple[int, ...] = ()
    while draft.undecided and len(given) < most:
        tries = SPREAD if easel.effort < budget else 1
        spread = draft.undecided[:: 1 + len(draft.undecided) // tries]
        trials = [easel.draft(draft.changes, (*given, square)) for square in spread]
        draft = min(trials, key=lambda trial: (len(trial.undecided), -trial.tier))
        given = tuple(square for square, _ in draft.givens)
    return draft
