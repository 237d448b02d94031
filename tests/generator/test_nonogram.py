import shutil
import subprocess
from dataclasses import replace
from itertools import combinations
from statistics import mean

import pytest

from generator.errors import BrokenPuzzle, Impossible
from generator.levels import LEVELS, level_of
from generator.nonogram.draft import Easel
from generator.nonogram.fit import most_changes
from generator.nonogram.generate import generate, levels_reached, reaches
from generator.nonogram.grade import graded
from generator.nonogram.likeness import likeness
from generator.nonogram.mend import mend
from generator.nonogram.model import NonogramOptions, Sketch
from generator.nonogram.solver import EXPERT, Solver
from generator.nonogram.techniques import LEVEL_OF
from generator.nonogram.verify import solutions, verify
from generator.rng import Rng

PATTERN = shutil.which("sgt-pattern") or shutil.which("sgt-pattern", path="/usr/games")
HOUSE = "..#.. .###. ##### .#.#. .####"
DIAGONAL = "##### ##### ..... #.... .#..."


def drawn(text):
    rows = text.split()
    return Sketch(len(rows[0]), len(rows), tuple(255 * (mark == "#") for mark in "".join(rows)))


def squares_of(sketch):
    return tuple(int(darkness >= 128) for darkness in sketch.darkness)


def cloud(seed, columns=12, rows=10):
    rng = Rng("cloud", seed)
    return Sketch(columns, rows, tuple(rng.below(256) for _ in range(columns * rows)))


def at_its_level(sketch):
    return generate(NonogramOptions((sketch,)), levels_reached([sketch])[0], Rng(1))


@pytest.mark.parametrize("level", LEVELS)
def test_a_picture_that_reaches_a_level_does_so_with_every_seed(level):
    sketch = next(s for s in map(cloud, range(60)) if reaches([s], level))
    puzzles = [generate(NonogramOptions((sketch,), "cloud"), level, Rng(n)) for n in range(8)]
    for puzzle in puzzles:
        verify(puzzle)
        hardest = max(LEVELS.index(LEVEL_OF[name]) for name in puzzle.techniques)
        assert (
            level_of(puzzle.rating) == LEVELS[hardest] == LEVEL_OF[puzzle.hint.technique] == level
        )
        if hardest:
            easier = Solver(puzzle.row_clues + puzzle.column_clues, 10, puzzle.givens)
            assert easier.solve(hardest - 1).undecided
        across = [s + 11 - 2 * (s % 12) if puzzle.mirrored else s for s in range(120)]
        moved = frozenset(
            s for s, a in enumerate(across) if puzzle.solution[a] != squares_of(sketch)[s]
        )
        assert not Easel(sketch, 0).tears(moved)
        assert len(moved) == puzzle.mended <= most_changes(sketch)
    assert len({puzzle.solution for puzzle in puzzles}) > 1


def test_a_solvable_drawing_stays_as_it_is_and_is_never_mislabelled():
    options = NonogramOptions((drawn(HOUSE),))
    assert levels_reached(options.sketches) == ["beginner"]
    for seed in range(4):
        puzzle = generate(options, "beginner", Rng(seed))
        assert (puzzle.solution, puzzle.givens) == (squares_of(drawn(HOUSE)), ())
    with pytest.raises(Impossible, match="cannot be hard: use beginner"):
        generate(options, "hard", Rng(1))


def test_two_diagonals_are_mended_by_one_square():
    puzzle = at_its_level(drawn(DIAGONAL))
    verify(puzzle)
    assert (puzzle.mended, puzzle.givens) == (1, ())


def test_no_fewer_changes_would_mend_a_drawing():
    rng, counts = Rng("ambiguous"), set()
    for _ in range(60):
        squares = [int(rng.chance(0.33)) for _ in range(36)]
        puzzle = at_its_level(Sketch(6, 6, tuple(255 * square for square in squares)))
        verify(puzzle)
        counts.add(puzzle.mended)
        for count in range(2 if puzzle.givens else puzzle.mended):
            for changes in combinations(range(36), count):
                assert not graded([v ^ (s in changes) for s, v in enumerate(squares)], 6)
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("seed", [10, 81])
def test_the_search_finds_a_smaller_mend_than_one_change_at_a_time(seed):
    rng = Rng("spots", seed)
    sketch = Sketch(10, 10, tuple(255 * rng.chance(0.38) for _ in range(100)))
    easel = Easel(sketch, EXPERT)
    stepwise = mend(easel, easel.draft(), most_changes(sketch), 10**6)
    assert stepwise.undecided or len(stepwise.changes) == 3
    puzzle = at_its_level(sketch)
    verify(puzzle)
    assert (puzzle.mended, puzzle.givens) == (2, ())
    assert all(easel.draft(frozenset([square])).undecided for square in range(100))


def test_a_line_may_move_but_not_be_cut():
    easel = Easel(drawn("..... .###. .#.#. .###. ....."), EXPERT)
    assert easel.tears(frozenset([7]))
    assert not easel.tears(frozenset([7, 2]))
    assert not easel.tears(frozenset([6]))


def test_squares_are_given_where_mending_would_spoil_the_drawing():
    sketch = drawn(" ".join("." * row + "#" + "." * (7 - row) for row in range(8)))
    puzzle = at_its_level(sketch)
    verify(puzzle)
    assert puzzle.givens
    assert puzzle.solution == squares_of(sketch)


@pytest.mark.parametrize(
    ("sketch", "option"), [(drawn("..... " * 5), "picture"), (drawn("#### " * 5), "size")]
)
def test_a_blank_or_tiny_picture_is_refused(sketch, option):
    with pytest.raises(Impossible) as caught:
        generate(NonogramOptions((sketch,)), "beginner", Rng(1))
    assert caught.value.option == option


def test_a_turned_or_mirrored_picture_is_alike():
    rows = HOUSE.split()
    turned = " ".join(map("".join, zip(*rows)))
    house, *others, other = (
        likeness(at_its_level(drawn(text)))
        for text in (HOUSE, HOUSE[::-1], " ".join(rows[::-1]), turned, DIAGONAL)
    )
    assert set(others) == {house} != {other}


def test_the_verifier_rejects_each_fault():
    good = at_its_level(drawn(HOUSE))
    hint = replace(good.hint, line=("row", 2), target=10, filled=True)
    verify(replace(good, hint=hint))
    either = {
        "solution": squares_of(drawn(DIAGONAL)),
        "row_clues": ((5,), (5,), (), (1,), (1,)),
        "column_clues": ((2, 1), (2, 1), (2,), (2,), (2,)),
    }
    faults = {
        "size": {"rows": 4},
        "fill the grid": {"solution": good.solution[1:]},
        "neither": {"solution": (2, *good.solution[1:])},
        "blank": {"solution": (0,) * 25},
        "row's clue": {"row_clues": good.row_clues[::-1]},
        "column's clue": {"column_clues": good.column_clues[::-1]},
        "given": {"givens": ((0, 1),)},
        "more than one": either,
        "outside": {"hint": replace(hint, target=25)},
        "off its line": {"hint": replace(hint, target=2)},
        "contradicts": {"hint": replace(hint, filled=False)},
        "neighbours": {"hint": replace(hint, beside=("row", 4))},
    }
    for message, fault in faults.items():
        with pytest.raises(BrokenPuzzle, match=message):
            verify(replace(good, **fault))
    verify(replace(good, **either, givens=((15, 1),), hint=None))


@pytest.mark.skipif(not PATTERN, reason="needs Debian's sgt-puzzles")
def test_another_programs_puzzles_are_unique_and_rise_with_their_size():
    means = []
    for size in (5, 10, 15, 25):
        command = [PATTERN, "--generate", "15", f"{size}x{size}#1"]
        ratings = []
        for game in subprocess.check_output(command, text=True).split():
            lines = game.split(":")[1].split(",")[0].split("/")  # the columns come first
            clues = [tuple(int(run) for run in line.split(".") if run.strip("0")) for line in lines]
            (answer,) = solutions(clues[size:], clues[:size])
            puzzle = graded(answer, size)
            assert puzzle.column_clues + puzzle.row_clues == tuple(clues)
            assert "look_ahead" not in puzzle.techniques  # it promises that single lines suffice
            ratings.append(puzzle.rating)
        means.append(mean(ratings))
    assert means == sorted(set(means))
