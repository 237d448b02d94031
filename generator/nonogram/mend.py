"""Making a picture solvable by the fewest changed squares.

Every single change is tried before any pair, the cheapest first. Where no pair will do, as with
several ambiguous spots, the change that decides most is kept and the search starts again; then
any change that later ones made needless is undone.
"""

from collections.abc import Iterator
from itertools import combinations, islice

from generator.nonogram.draft import SPECK, Draft, Easel, is_drawn

PAIRS = 300  # tried in a drawn picture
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
        squares = [square for square in squares if easel.cost(square) < SPECK]
    return [square for square in squares if square not in draft.changes]


def _trials(easel: Easel, draft: Draft) -> Iterator[Iterator[Draft]]:
    """The single changes, then the pairs."""
    squares = _suspects(easel, draft)
    yield (easel.draft(draft.changes | {square}) for square in squares)
    if is_drawn(easel.sketch) and not draft.changes:
        pairs = sorted(combinations(range(min(len(squares), PAIRS)), 2), key=max)
        yield (easel.draft(frozenset((squares[a], squares[b]))) for a, b in islice(pairs, PAIRS))


def _improved(easel: Easel, draft: Draft, budget: int) -> Draft:
    """The first change that solves it at the level, else any that solves it, else the best."""
    best, thorough = draft, is_drawn(easel.sketch)

    def rank(trial: Draft) -> tuple[bool, int]:
        """A sketch should not lose the step that gives it its level."""
        return not thorough and trial.tier < easel.tier, len(trial.undecided)

    for size, trials in enumerate(_trials(easel, draft), 1):
        for count, trial in enumerate(trials, 1):
            if not trial.undecided and trial.tier == easel.tier:
                return trial
            gains = (
                len(trial.undecided) < len(draft.undecided) if size == 1 else not trial.undecided
            )
            if gains and (best is draft or rank(trial) < rank(best)):
                best = trial
            halved = 2 * len(best.undecided) <= len(draft.undecided) and best.tier == easel.tier
            enough = halved or (count >= SINGLES and best is not draft)
            if easel.effort > budget or (enough and not thorough):
                return best
        if not best.undecided:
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


def without_needless(easel: Easel, draft: Draft, kept: frozenset[int] = frozenset()) -> Draft:
    for square in sorted(sorted(draft.changes - kept), key=easel.cost, reverse=True):
        trial = easel.draft(draft.changes - {square})
        if not trial.undecided and trial.tier >= draft.tier:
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
