"""Futoshiki: its levels, its techniques, its verifier, and puzzles that we did not make."""

import re
import shutil
import subprocess
from dataclasses import replace
from functools import cache
from itertools import permutations, product
from statistics import mean

import pytest

from generator.errors import BrokenPuzzle, Impossible
from generator.futoshiki.clues import true_signs
from generator.futoshiki.count import count_solutions
from generator.futoshiki.generate import MOST_GIVENS, check, generate, graded
from generator.futoshiki.likeness import likeness
from generator.futoshiki.model import Futoshiki, FutoshikiOptions
from generator.futoshiki.techniques import techniques_for
from generator.futoshiki.techniques.signs import Signs
from generator.futoshiki.verify import verify
from generator.latin.grid import grid_for
from generator.latin.marks import MEMBERS, Marks
from generator.latin.solver import deduce
from generator.latin.squares import random_square, symmetries
from generator.levels import LEVELS, level_of
from generator.logic.model import Hint
from generator.rng import Rng

UNEQUAL = shutil.which("sgt-unequal") or shutil.which("sgt-unequal", path="/usr/games")
SQUARE = (1, 2, 3, 4, 2, 1, 4, 3, 3, 4, 1, 2, 4, 3, 2, 1)
SOUND = Futoshiki(4, ((0, 1), (1, 2), (2, 3)), (0, 0, 0, 0, 0, *SQUARE[5:]), SQUARE, 1.0)


@cache
def made(level, size=None):
    return generate(FutoshikiOptions(size), level, Rng("test", level))


@pytest.mark.parametrize(
    ("level", "size"), [*product(LEVELS, (None, 4, 5)), ("easy", 9), ("medium", 8)]
)
def test_a_puzzle_is_proved_and_needs_its_level(level, size):
    puzzle = made(level, size)
    verify(puzzle)
    assert level_of(puzzle.rating) == level
    assert count_solutions(puzzle.size, (), puzzle.givens) > 1 or level == "beginner"
    assert any(name.startswith("sign") for name in puzzle.techniques)
    assert puzzle.hint.technique == puzzle.techniques[-1]
    if level != "beginner":
        assert sum(map(bool, puzzle.givens)) <= MOST_GIVENS[puzzle.size]
        easier = LEVELS[LEVELS.index(level) - 1]
        assert graded(puzzle.size, puzzle.less, puzzle.givens, easier) is None


@pytest.mark.parametrize("level", LEVELS[1:])
def test_no_sign_is_needless_above_beginner(level):
    puzzle = made(level, 5)
    for sign in puzzle.less:
        others = [each for each in puzzle.less if each != sign]
        assert graded(5, others, puzzle.givens, level) is None


def test_a_seed_gives_the_same_puzzle():
    assert [likeness(made(level)) for level in LEVELS] == [
        2089646253893617250,
        12591836319425609852,
        2849216190088523019,
        5631615005020759704,
        1305507809084402199,
    ]


@pytest.mark.parametrize("size", [3, 10])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(Impossible, match="4 to 9"):
        check(FutoshikiOptions(size), "easy")


def test_turned_mirrored_and_reversed_copies_are_alike():
    puzzle = made("easy")
    for to in symmetries(5):
        less = tuple((to[large], to[small]) for small, large in puzzle.less)
        givens = tuple(-puzzle.givens[to.index(cell)] % 6 for cell in range(25))
        assert likeness(replace(puzzle, less=less, givens=givens)) == likeness(puzzle)
    assert likeness(replace(puzzle, less=puzzle.less[1:])) != likeness(puzzle)


def test_every_technique_fires_and_none_removes_a_true_candidate():
    fired = set()
    for seed in range(60):
        grid, rng = grid_for(4 + seed % 6), Rng("sound", seed)
        solution = random_square(grid.size, rng)
        signs = Signs(grid, rng.shuffle(true_signs(grid.size, solution))[: grid.area])
        techniques = techniques_for(signs)
        start = grid.start([digit * rng.chance(seed % 5 / 12) for digit in solution])
        for known in (0, 1, 2, 5):
            marks = Marks(grid, deduce(grid, start, techniques[:known]))
            for technique in techniques:
                removals = [each for step in technique.find(marks) for each in step.removals]
                for cell, digit in removals:
                    fired.add(technique.name)
                    assert digit != solution[cell]
                    assert digit in MEMBERS[marks.options[cell]]
                if technique.sweep:
                    swept = technique.sweep(marks.state)
                    assert not swept & grid.bits(removals)
                    assert (swept != marks.state) == bool(removals)
                    assert not grid.bits(enumerate(solution)) & ~swept
    assert fired == {technique.name for technique in techniques}


@pytest.mark.parametrize("patience", [1, 100])
def test_the_count_agrees_with_a_list_of_every_square(patience, monkeypatch):
    monkeypatch.setattr("generator.futoshiki.count.FIRST_PATIENCE", patience)
    squares = [()]
    for _ in range(4):
        squares = [
            square + row
            for square in squares
            for row in permutations((1, 2, 3, 4))
            if all(digit not in square[column::4] for column, digit in enumerate(row))
        ]
    assert count_solutions(4, (), (0,) * 16, limit=1000) == len(squares) == 576
    rng, counts = Rng("count"), set()
    for _ in range(60):
        less = [s for _ in "ab" for s in rng.shuffle(true_signs(4, rng.choice(squares)))[:3]]
        givens = [0] * 16
        givens[rng.below(16)] = rng.below(5)
        fitting = sum(
            all(square[a] < square[b] for a, b in less)
            and all(given in (0, digit) for given, digit in zip(givens, square, strict=True))
            for square in squares
        )
        assert count_solutions(4, less, givens, limit=1000) == fitting
        counts.add(fitting)
    assert {0, 1, 2} <= counts


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"size": 3}, "from 4 to 9"),
        ({"solution": (2, *SQUARE[1:])}, "row 1"),
        ({"less": ((0, 1), (0, 1))}, "twice"),
        ({"less": ((15, 19),)}, "off the grid"),
        ({"less": ((4, 3),)}, "neighbours"),
        ({"less": ((1, 0),)}, "breaks a sign"),
        ({"less": ((2, 3),), "givens": (0, 0, 3, 4, 0, 0, *SQUARE[6:])}, "second solution"),
        ({"hint": Hint("sign", 5, 0, 1, False, (0, 1))}, "false"),
        ({"hint": Hint("sign", 5, 0, 4, False, (0, 4))}, "sign is not there"),
        ({"hint": Hint("sign", 5, 0, 3, False, (0, 1))}, "limit"),
        ({"hint": Hint("sign-range", 5, 2, 1, False, (1, 2), (3,))}, "limit"),
        ({"hint": Hint("sign-fork", 5, 1, 1, False, (0, 2))}, "signs are not there"),
        ({"hint": Hint("sign-place", 5, 1, 1, False, (0, 2), (4,))}, "elsewhere"),
    ],
)
def test_a_broken_puzzle_is_rejected(change, fault):
    verify(SOUND)
    with pytest.raises(BrokenPuzzle, match=fault):
        verify(replace(SOUND, **change))


def from_unequal(line):
    """Each square is its digit, then the directions of the neighbours that it is larger than."""
    size, squares = int(line.split(":")[0]), re.findall(r"(\d+)([URDL]*),", line)
    steps = {"U": -size, "R": 1, "D": size, "L": -1}
    less = [(cell + steps[way], cell) for cell, (_, ways) in enumerate(squares) for way in ways]
    return size, less, tuple(int(digit) for digit, _ in squares)


@pytest.mark.skipif(not UNEQUAL, reason="needs Debian's sgt-puzzles")
def test_unequals_puzzles_are_unique_and_our_ratings_rise_with_its_levels():
    means = []
    for letter in "tekx":
        lines = subprocess.check_output([UNEQUAL, "--generate", "12", f"6d{letter}#1"], text=True)
        ratings = []
        for clues in map(from_unequal, lines.split()):
            assert count_solutions(*clues) == 1
            if puzzle := graded(*clues):
                verify(puzzle)
                ratings.append(puzzle.rating)
        assert len(ratings) >= (9 if letter == "x" else 12)  # its chains have no limit of length
        means.append(mean(ratings))
    assert means == sorted(means)
    assert means[-1] > means[0] + 2
