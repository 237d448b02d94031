"""The kakuro verifier rejects each kind of fault, and counts as brute force does."""

from dataclasses import replace

import pytest

from generator.errors import BrokenPuzzle
from generator.kakuro.count import count_solutions
from generator.kakuro.filling import Filling
from generator.kakuro.generate import generate
from generator.kakuro.model import Kakuro, KakuroOptions, Run
from generator.kakuro.pattern import runs_of
from generator.kakuro.verify import verify
from generator.logic.model import Hint
from generator.rng import Rng


def drawn(text):
    """A puzzle from the rows of its answer, with 0 for a shaded square."""
    rows = text.split()
    digits = tuple(map(int, "".join(rows)))
    white = sum(1 << cell for cell, digit in enumerate(digits) if digit)
    runs = [Run(run, sum(digits[cell] for cell in run)) for run in runs_of(white, len(rows[0]))]
    return Kakuro(len(rows), len(rows[0]), tuple(runs), (0,) * len(digits), digits, 2.5)


GOOD = drawn("000 012 034")  # 3 and 7 across, 4 and 6 down
HINT = Hint("only-combination", 4, 4, 1, True, (4, 5), (1, 2), (("run", 0), ("run", 2)))


def hinted(**changes):
    return replace(GOOD, hint=replace(HINT, **changes))


def test_a_sound_puzzle_passes():
    verify(hinted())
    verify(replace(GOOD, givens=(0, 0, 0, 0, 1, 0, 0, 0, 0), rating=1.5))


@pytest.mark.parametrize(
    ("puzzle", "fault"),
    [
        (replace(GOOD, rows=4), "wrong size"),
        (replace(GOOD, solution=(*GOOD.solution[:-1], 10)), "not from 1 to 9"),
        (drawn("000 000 000"), "no white squares"),
        (drawn("012 034 000"), "no room for a clue"),
        (drawn("0000 0120 0340"), "not symmetric"),
        (drawn("00000 00120 00340"), "every side"),
        (drawn("000000 012012 034034"), "not connected"),
        (drawn("0000 0120 0034"), "2 to 9 squares"),
        (drawn("00000000000 01234567891 02345678912"), "2 to 9 squares"),
        (replace(GOOD, runs=GOOD.runs[1:]), "miss the runs"),
        (drawn("000 011 034"), "repeats a digit"),
        (replace(GOOD, runs=(Run((4, 5), 4), *GOOD.runs[1:])), "make its sum"),
        (replace(GOOD, givens=(0, 0, 0, 0, 2, 0, 0, 0, 0)), "not in the answer"),
        (replace(GOOD, givens=(0, 0, 0, 0, 1, 0, 0, 0, 0)), "above beginner"),
        (drawn("000 012 021"), "more than one solution"),
        (hinted(units=(("run", 1),)), "not in its run"),
        (hinted(units=(("run", 9),)), "not in its run"),
        (hinted(cells=(4, 8)), "not in its run"),
        (replace(hinted(), givens=(0, 0, 0, 0, 1, 0, 0, 0, 0), rating=1.5), "about a given"),
        (hinted(digit=2), "hint is false"),
        (hinted(placed=False), "hint is false"),
        (hinted(digits=(1, 3)), "hint's digits"),
        (hinted(technique="possible-digits", digits=(1, 3)), "hint's digits"),
        (hinted(technique="partner", digits=(2,)), "hint's digits"),
    ],
)
def test_each_fault_is_rejected(puzzle, fault):
    with pytest.raises(BrokenPuzzle, match=fault):
        verify(puzzle)


def brute_force(runs, digits, cells):
    if not cells:
        return 1
    found = 0
    for digits[cells[0]] in range(1, 10):
        for run in (run for run in runs if cells[0] in run.cells):
            held = [digits[cell] for cell in run.cells if digits[cell]]
            empty = len(run.cells) - len(held)
            if len(set(held)) < len(held) or not empty <= run.sum - sum(held) <= 9 * empty:
                break
        else:
            found += brute_force(runs, digits, cells[1:])
    digits[cells[0]] = 0
    return found


def test_the_count_agrees_with_brute_force():
    counts = set()
    for seed in range(24):
        rng = Rng("count", seed)
        cells = [run.cells for run in generate(KakuroOptions((5, 5)), "easy", rng).runs]
        filling = Filling(cells, 25)
        assert filling.scatter(rng)
        for cell in filling.white * (seed % 4 * 3):
            filling.attempt(filling.propose(cell, rng), 0)
        totals, givens = filling.totals[:], [0] * 25
        if seed % 3 == 0:  # sums that may have no solution
            totals[0] += 1
            totals[-1] += seed % 2
        if seed % 4 == 0:
            givens[filling.white[0]] = filling.digits[filling.white[0]]
        runs = list(map(Run, cells, totals))
        count = brute_force(runs, givens[:], [cell for cell in filling.white if not givens[cell]])
        assert count_solutions(runs, givens, limit=10**6) == count
        assert count_solutions(runs, givens) == min(count, 2)
        counts.add(min(count, 3))
    assert counts == {0, 1, 2, 3}
