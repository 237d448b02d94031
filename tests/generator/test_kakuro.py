"""Making and grading kakuro."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from generator.errors import Impossible
from generator.kakuro.generate import check, generate, size_for
from generator.kakuro.grade import deduce
from generator.kakuro.likeness import likeness
from generator.kakuro.model import KakuroOptions
from generator.kakuro.solver import Solver
from generator.kakuro.sums import ANY, digits_of
from generator.kakuro.techniques import LEVEL_OF, TECHNIQUES
from generator.kakuro.verify import verify
from generator.levels import LEVELS, level_of
from generator.rng import Rng, digest

GOLDEN = 1871975680229665216
NARROW = {technique.name: technique.narrow for technique in TECHNIQUES}


@cache
def made(level, seed=0, size=None):
    return generate(KakuroOptions(size), level, Rng("kakuro", seed))


def white(puzzle):
    return sum(map(bool, puzzle.solution))


def marks_of(text):
    return tuple(sum(1 << int(digit) - 1 for digit in square) for square in text.split())


def left_empty(puzzle, level):
    """By taking all of a level's steps in any order, which must agree with the quick solver."""
    start = [
        1 << given - 1 if given else ANY if digit else 0
        for given, digit in zip(puzzle.givens, puzzle.solution, strict=True)
    ]
    steps = [each for each in TECHNIQUES if LEVELS.index(each.level) <= LEVELS.index(level)]
    marks, before = start[:], None
    while marks != before:
        before = marks[:]
        for step, run in product(steps, puzzle.runs):
            after = step.narrow(run.sum, tuple(marks[cell] for cell in run.cells))
            for cell, mark in zip(run.cells, after, strict=True):
                marks[cell] = mark
    Solver([run.cells for run in puzzle.runs], level).narrow([r.sum for r in puzzle.runs], start)
    assert start == marks
    return sum(mark.bit_count() > 1 for mark in marks)


@pytest.mark.parametrize("level", LEVELS)
def test_a_puzzle_needs_its_level_and_no_more(level):
    for seed in range(4):
        verify(puzzle := made(level, seed))
        assert (puzzle.columns, puzzle.rows) == size_for(KakuroOptions(), level)
        assert level_of(puzzle.rating) == LEVEL_OF[puzzle.hint.technique] == level
        assert puzzle.hint.technique in puzzle.techniques
        assert left_empty(puzzle, level) == 0
        if level == "beginner":
            assert sum(map(bool, puzzle.givens)) <= max(1, white(puzzle) // 10)
        else:
            assert left_empty(puzzle, LEVELS[LEVELS.index(level) - 1]) >= white(puzzle) // 2


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [(5, 5), (5, 14), (11, 6), (14, 14)])
def test_the_extreme_sizes_reach_every_level(size, level):
    verify(puzzle := made(level, size=size))
    assert (puzzle.columns, puzzle.rows, level_of(puzzle.rating)) == (*size, level)


@pytest.mark.parametrize("level", LEVELS)
def test_a_pattern_is_mostly_white_with_long_runs(level):
    puzzle = made(level, size=(14, 14))
    lengths = [len(run.cells) for run in puzzle.runs]
    assert 0.59 < white(puzzle) / 13**2 < 0.7
    assert max(lengths) >= 7
    assert lengths.count(2) < len(lengths) / 2


@pytest.mark.parametrize("size", [(4, 4), (15, 15), (4, 9), (9, 15)])
def test_other_sizes_are_refused_with_a_size_that_works(size):
    with pytest.raises(Impossible, match="5 to 14") as refusal:
        check(KakuroOptions(size), "easy")
    side = int(refusal.value.reason.split()[-1].rstrip("."))
    check(KakuroOptions((side, side)), "easy")


def test_a_seed_keeps_its_puzzle():
    assert digest([(made(level).solution, made(level).givens) for level in LEVELS]) == GOLDEN


def test_no_step_of_a_solve_takes_a_true_mark_and_every_technique_is_used():
    used = set()
    for level, seed in product(LEVELS, range(4)):
        puzzle = made(level, seed)
        for step, _ in deduce(puzzle)[0]:
            used.add(TECHNIQUES[step.rank].name)
            for cell, mark in zip(puzzle.runs[step.run].cells, step.after, strict=True):
                assert puzzle.solution[cell] in digits_of(mark)
    assert used == set(LEVEL_OF)


def test_no_technique_takes_a_mark_that_any_filling_of_a_run_uses():
    rng, fired = Rng("runs"), set()
    for _ in range(500):
        digits = rng.shuffle(range(1, 10))[: 2 + rng.below(8)]
        extras = 4 if len(digits) < 7 else 3
        marks = tuple(
            sum({1 << digit - 1, *(1 << rng.below(9) for _ in range(rng.below(extras + 1)))})
            for digit in digits
        )
        fillings = [
            filling
            for filling in product(*map(digits_of, marks))
            if sum(filling) == sum(digits) and len(set(filling)) == len(digits)
        ]
        true = tuple(sum({1 << d - 1 for d in square}) for square in zip(*fillings, strict=True))
        assert NARROW["placement"](sum(digits), marks) == true
        for name, narrow in NARROW.items():
            after = narrow(sum(digits), marks)
            for least, mark, most in zip(true, after, marks, strict=True):
                assert least & mark == least and mark & most == mark, (name, digits, marks)
            if after != marks:
                fired.add(name)
    assert fired == set(NARROW)


@pytest.mark.parametrize(
    ("name", "total", "before", "after"),
    [
        ("last-square", 12, "1 4 5678", "1 4 7"),
        ("no-repeat", 15, "4 345 468", "4 35 68"),
        ("only-combination", 7, "1234 345 1289", "124 4 12"),
        ("possible-digits", 6, "12345 3456", "1245 45"),
        ("partner", 10, "1235 579", "13 79"),
        ("high-low", 15, "12 123 123456789 12", "12 23 89 12"),
        ("needed-digit", 8, "123 235 345", "1 235 345"),
        ("subset", 20, "12 12 1289 289", "12 12 89 89"),
        ("combination-fit", 9, "123 1236 1236", "12 126 126"),
        ("placement", 15, "19 25 458", "9 2 4"),
    ],
)
def test_each_technique_by_example(name, total, before, after):
    assert NARROW[name](total, marks_of(before)) == marks_of(after)


def test_turned_and_mirrored_copies_are_alike():
    puzzle = made("easy", size=(11, 6))
    rows = [puzzle.solution[row * 11 :][:11] for row in range(6)]
    transposed = replace(puzzle, rows=11, columns=6, solution=sum(zip(*rows, strict=True), ()))
    mirrored = replace(puzzle, solution=sum(((0, *row[:0:-1]) for row in rows), ()))
    assert likeness(puzzle) == likeness(transposed) == likeness(mirrored)
    assert likeness(puzzle) != likeness(made("easy", 1, (11, 6)))
