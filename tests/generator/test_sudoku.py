import shutil
import subprocess
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.errors import BrokenPuzzle, Impossible
from generator.levels import LEVELS, level_of
from generator.rng import Rng
from generator.sudoku.bitboard import bitboard_for
from generator.sudoku.generate import generate
from generator.sudoku.likeness import likeness
from generator.sudoku.marks import Marks
from generator.sudoku.model import Cage, Rules, SudokuOptions
from generator.sudoku.own import adopt
from generator.sudoku.solver import apply, deduce, easiest_steps
from generator.sudoku.techniques import TECHNIQUES
from generator.sudoku.verify import houses, solutions, verify

VARIANTS = ("classic", "diagonal", "jigsaw", "killer")


def make(level, seed=0, **options):
    return generate(SudokuOptions(**options), level, Rng(seed))


def digits(text):
    return tuple(int(sign) for sign in text.replace(".", "0").replace("/", ""))


def positions(puzzle):
    """The pencil marks at every point of a solve where singles run out."""
    board = bitboard_for(puzzle.rules)
    state = board.settle(board.position(enumerate(puzzle.givens)))
    while not board.is_solved(state):
        yield (marks := Marks(board, state, puzzle.rules.cages))
        state = board.settle(apply(board, state, easiest_steps(marks, "expert")[1]))


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("size", [4, 6, 8, 9, 12, 16])
def test_every_level_is_made_honestly_or_refused(size, variant):
    for level in LEVELS:
        if (size == 4 and level not in LEVELS[:2]) or (variant == "killer" and size > 9):
            with pytest.raises(Impossible):
                make(level, size=size, variant=variant)
            continue
        puzzle = make(level, size=size, variant=variant)
        verify(puzzle)
        assert level_of(puzzle.rating) == level
        if LEVELS.index(level) >= 2:
            board = bitboard_for(puzzle.rules)
            start, below = board.position(enumerate(puzzle.givens)), LEVELS[LEVELS.index(level) - 1]
            assert not board.is_solved(deduce(board, start, below, puzzle.rules.cages).state)


@settings(max_examples=25)
@given(
    st.integers(), st.sampled_from(VARIANTS), st.sampled_from([6, 9]), st.sampled_from(LEVELS[2:])
)
def test_no_technique_removes_a_true_candidate(seed, variant, size, level):
    puzzle = make("hard" if variant == "killer" else level, seed, size=size, variant=variant)
    for marks in islice(positions(puzzle), 8):
        for technique in TECHNIQUES:
            for step in islice(technique.find(marks), 30):
                assert step.removals
                for cell, digit in step.removals:
                    assert puzzle.solution[cell] != digit + 1, technique.name


def test_every_technique_fires_soundly_somewhere():
    unseen = set(TECHNIQUES)
    puzzles = (
        make(
            "expert", seed, size=12 if seed % 2 else 9, variant="killer" if seed == 0 else "classic"
        )
        for seed in range(60)
    )
    for puzzle in puzzles:
        for marks in positions(puzzle):
            for technique in list(unseen):
                if step := next(technique.find(marks), None):
                    assert all(puzzle.solution[cell] != digit + 1 for cell, digit in step.removals)
                    unseen.remove(technique)
        if not unseen:
            break
    assert not unseen


@settings(max_examples=30)
@given(st.integers(), st.sampled_from(VARIANTS[:3]), st.sampled_from([4, 6, 9]))
def test_the_bitboard_finds_the_singles_that_a_plain_scan_finds(seed, variant, size):
    puzzle = make("easy", seed, size=size, variant=variant)
    givens, groups = puzzle.givens, houses(puzzle.rules)
    options = {
        cell: set(range(1, size + 1)) - {givens[c] for g in groups if cell in g for c in g}
        for cell, digit in enumerate(givens)
        if not digit
    }
    expected = {(cell, *found) for cell, found in options.items() if len(found) == 1}
    for group in groups:
        for digit in range(1, size + 1):
            if len(places := [cell for cell in group if digit in options.get(cell, ())]) == 1:
                expected.add((places[0], digit))
    board = bitboard_for(puzzle.rules)
    singles = board.singles(board.position(enumerate(givens)))
    assert {(single // size, single % size + 1) for single in singles} == expected


@pytest.mark.parametrize(
    ("symmetry", "twin"),
    [
        ("rotational", lambda r, c: (8 - r, 8 - c)),
        ("mirror", lambda r, c: (r, 8 - c)),
        ("diagonal", lambda r, c: (c, r)),
    ],
)
def test_symmetry(symmetry, twin):
    given = {divmod(cell, 9) for cell, d in enumerate(make("hard", symmetry=symmetry).givens) if d}
    assert given == {twin(*cell) for cell in given}


def test_beginners_get_more_givens_than_easy_and_harder_killers_none():
    assert sum(map(bool, make("beginner").givens)) >= 40
    assert sum(map(bool, make("easy").givens)) <= 34
    assert not any(make("medium", variant="killer").givens)


def test_the_counter_knows_that_there_are_288_small_grids():
    assert len(list(solutions(Rules(4), (0,) * 16))) == 288
    assert len(list(solutions(Rules(4, "diagonal"), (0,) * 16))) == 48


def test_the_verifier_rejects_broken_puzzles():
    good, killer, jigsaw = (make("easy", variant=v) for v in ("classic", "killer", "jigsaw"))
    swapped = (good.solution[1], good.solution[0], *good.solution[2:])
    first, *cages = killer.rules.cages
    regions = list(jigsaw.rules.regions)
    regions[0], regions[80] = regions[80], regions[0]
    for broken, fault in [
        (replace(good, solution=swapped), "repeats or misses"),
        (replace(good, givens=good.givens[:40] + (0,) * 41), "more than one"),
        (replace(good, givens=make("easy", 1).givens), "changes a given"),
        (replace(good, rules=Rules(9, "diagonal")), "repeats or misses"),
        (
            replace(
                killer,
                rules=replace(killer.rules, cages=(Cage(first.cells, first.total + 1), *cages)),
            ),
            "add up",
        ),
        (replace(killer, rules=replace(killer.rules, cages=tuple(cages))), "wrong cages"),
        (replace(jigsaw, rules=replace(jigsaw.rules, regions=tuple(regions))), "several pieces"),
    ]:
        with pytest.raises(BrokenPuzzle, match=fault):
            verify(broken)


def test_a_disguised_copy_has_the_same_likeness():
    puzzle, rng = make("medium"), Rng("disguise")
    rows, columns = (
        [3 * b + n for b in rng.shuffle(range(3)) for n in rng.shuffle(range(3))] for _ in "rc"
    )
    labels = [0, *rng.shuffle(range(1, 10))]

    def disguised(grid):
        return tuple(labels[grid[9 * row + column]] for column in columns for row in rows)

    copy = replace(puzzle, givens=disguised(puzzle.givens), solution=disguised(puzzle.solution))
    verify(replace(copy, hint=None))
    assert copy.givens != puzzle.givens
    assert likeness(copy) == likeness(puzzle)
    assert len({likeness(make("easy", seed)) for seed in range(50)}) == 50


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("..../.1../1.43/.31.", "more than one solution: row 1, column 1 can be"),
        (
            "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58",
            "more than one",
        ),
        ("1..1/..../..../....", "row 1, column 1 and row 1, column 4 both hold 1"),
        ("12../...3/..../..3.", "no solution"),
    ],
)
def test_a_bad_puzzle_of_the_users_is_refused_with_the_reason(text, reason):
    givens = digits(text)
    with pytest.raises(Impossible, match=reason):
        adopt(Rules(4 if len(givens) == 16 else 9), givens)


def test_a_puzzle_beyond_the_techniques_is_adopted_as_expert_within_a_budget(monkeypatch):
    text = "12.3.45..6.......3....5..2.5.....7....1..6.4.8...3...99..8..1....6.7.....5...9..4"
    puzzle = adopt(Rules(9), digits(text))
    verify(puzzle)
    assert (puzzle.needs_a_guess, int(puzzle.rating), puzzle.hint) == (True, 5, None)
    monkeypatch.setattr("generator.sudoku.own.GUESSES", 2)
    with pytest.raises(Impossible, match="only 25 givens, and 2 trials"):
        adopt(Rules(9), digits(text))


def test_a_nearly_empty_large_grid_is_refused():
    with pytest.raises(Impossible, match="more than one solution"):
        adopt(Rules(16), (1, 2, 3) + (0,) * 253)


@pytest.mark.parametrize("level", LEVELS)
def test_a_hint_is_true(level):
    for seed in range(5):
        puzzle = make(level, seed)
        is_placed = puzzle.hint.technique.endswith("single")
        assert not puzzle.givens[puzzle.hint.target]
        assert (puzzle.solution[puzzle.hint.target] == puzzle.hint.digit) == is_placed


@pytest.mark.skipif(not shutil.which("qqwing"), reason="needs qqwing")
@pytest.mark.parametrize(
    ("level", "theirs"),
    [
        ("easy", {"Simple", "Easy"}),
        ("medium", {"Intermediate"}),
        ("hard", {"Expert"}),
        ("expert", {"Expert"}),
    ],
)
def test_qqwing_agrees(level, theirs):
    lines = ["".join(str(d or ".") for d in make(level, seed).givens) for seed in range(20)]
    command = ["qqwing", "--solve", "--stats", "--csv"]
    report = subprocess.run(command, input="\n".join(lines), text=True, capture_output=True).stdout
    assert sum(row.split(",")[-2] in theirs for row in report.splitlines()[1:]) >= 19
