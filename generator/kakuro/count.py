"""Counting a kakuro's solutions by search, from its runs and givens alone.

A digit is dropped only if no set of digits with the run's sum can give it to that square. Then
each digit of one square is tried in turn, so every solution is met exactly once.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from generator.kakuro.model import Run

Options = dict[int, frozenset[int]]
DIGITS = frozenset(range(1, 10))


def count_solutions(runs: Sequence[Run], givens: Sequence[int], limit: int = 2) -> int:
    """How many solutions there are, up to `limit`."""
    meeting: dict[int, list[int]] = {}
    for index, run in enumerate(runs):
        for cell in run.cells:
            meeting.setdefault(cell, []).append(index)
    failures = [1] * len(runs)  # the search turns first to the runs that have stopped it most

    def consistent(options: Options, pending: list[int]) -> bool:
        while pending:
            run = runs[index := pending.pop(0)]
            allowed = _allowed(run.sum, [options[cell] for cell in run.cells])
            for cell, digits in zip(run.cells, allowed, strict=True):
                if not digits:
                    failures[index] += 1
                    return False
                if digits != options[cell]:
                    options[cell] = digits
                    pending += [other for other in meeting[cell] if other not in pending]
        return True

    def search(options: Options, pending: list[int], wanted: int) -> int:
        if not consistent(options, pending):
            return 0
        undecided = [cell for cell, digits in options.items() if len(digits) > 1]
        if not undecided:
            return 1
        cell = min(undecided, key=lambda c: len(options[c]) / sum(failures[i] for i in meeting[c]))
        found = 0
        for digit in sorted(options[cell]):
            found += search({**options, cell: frozenset([digit])}, meeting[cell][:], wanted - found)
            if found >= wanted:
                break
        return found

    start = {cell: frozenset([givens[cell]]) if givens[cell] else DIGITS for cell in meeting}
    return search(start, list(range(len(runs))), limit)


@cache
def _sets(total: int, length: int) -> list[frozenset[int]]:
    return [frozenset(each) for each in combinations(range(1, 10), length) if sum(each) == total]


def _allowed(total: int, squares: list[frozenset[int]]) -> list[frozenset[int]]:
    allowed: list[frozenset[int]] = [frozenset()] * len(squares)
    for digits in _sets(total, len(squares)):
        shares = [square & digits for square in squares]
        if not all(shares):
            continue
        taken = [digit for share in shares if len(share) == 1 for digit in share]
        if len(set(taken)) < len(taken):
            continue
        shares = [share.difference(taken) if len(share) > 1 else share for share in shares]
        if all(shares) and digits == frozenset().union(*shares):
            allowed = [old | share for old, share in zip(allowed, shares, strict=True)]
    return allowed
