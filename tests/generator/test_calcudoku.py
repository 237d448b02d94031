"""Making, grading and checking calcudoku."""

import re
import shutil
import subprocess
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations, product
from statistics import mean

import pytest

from generator.calcudoku.cages import cut
from generator.calcudoku.generate import check, generate, size_for, style_for
from generator.calcudoku.grade import graded, singles
from generator.calcudoku.likeness import likeness
from generator.calcudoku.model import Cage, Calcudoku, CalcudokuOptions
from generator.calcudoku.techniques import techniques_for
from generator.calcudoku.verify import solutions, verify
from generator.errors import BrokenPuzzle, Impossible
from generator.latin.grade import grade
from generator.latin.grid import grid_for
from generator.latin.marks import Marks
from generator.latin.solver import deduce
from generator.latin.squares import random_square, symmetries
from generator.levels import LEVELS, level_of
from generator.logic.model import Hint
from generator.rng import Rng

CHOICES = [choice for count in (1, 2, 3, 4) for choice in combinations("+-*/", count)]
KEEN = shutil.which("sgt-keen") or shutil.which("sgt-keen", path="/usr/games")


@cache
def made(level, size=None, operations=(), seed=0):
    verify(puzzle := generate(CalcudokuOptions(size, operations), level, Rng("test", seed)))
    return puzzle


@pytest.mark.parametrize("size", [None, 9])
@pytest.mark.parametrize("level", LEVELS)
def test_a_puzzle_needs_its_level(level, size):
    puzzle = made(level, size)
    assert level_of(puzzle.rating) == level
    assert puzzle.hint.technique == puzzle.techniques[-1]
    assert not any(puzzle.givens)
    if level != "beginner":
        easier = techniques_for(puzzle.size, puzzle.cages, LEVELS[LEVELS.index(level) - 1])
        assert grade(puzzle.size, singles(puzzle.size, puzzle.cages), easier) is None
        assert sum(cage.op == "=" for cage in puzzle.cages) <= 1


@pytest.mark.parametrize("operations", CHOICES, ids="".join)
def test_each_chosen_operation_appears_and_no_other(operations):
    for level in LEVELS[: 1 if operations == ("/",) else 3]:
        puzzle = made(level, None, operations)
        assert {cage.op for cage in puzzle.cages} - {"="} == set(operations)
        assert level_of(puzzle.rating) == level
        assert max(cage.target for cage in puzzle.cages) < 1000


def test_a_seed_gives_one_puzzle_whatever_the_order_of_operations():
    assert made("easy", 4, ("*", "+")) == made("easy", 4, ("+", "*"))
    assert made("easy", 4, ("+", "*")) != made("easy", 4, ("+", "*"), seed=1)


def test_a_beginner_always_has_arithmetic_to_do():
    puzzles = [made("beginner", size, ("+",), seed) for size in (3, 4) for seed in range(30)]
    assert {puzzle.hint.technique for puzzle in puzzles} == {"last-in-cage", "cage-pair"}
    assert all(p.hint.placed == (p.hint.technique == "last-in-cage") for p in puzzles)


def test_every_refusal_names_changes_that_are_accepted():
    refused = 0
    for operations, size, level in product([(), *CHOICES], [None, *range(3, 10)], LEVELS):
        options = CalcudokuOptions(size, operations)
        try:
            check(options, level)
        except Impossible as error:
            refused += 1
            assert size or operations == ("/",)
            fix = error.reason.split("; ")[1]
            if easier := re.search(r"level (\w+)", fix):
                check(options, easier[1])
            if '"+"' in fix:
                options = replace(options, operations=("+", *operations))
            sizes = [int(digit) for digit in re.findall(r"\d", fix)]
            for other in range(sizes[0], sizes[-1] + 1) if sizes else [size]:
                check(replace(options, size=other), level)
    assert refused > 50
    assert size_for(CalcudokuOptions(operations=("-",)), "expert") == 6


@pytest.mark.parametrize(("size", "operations"), [(0, ()), (2, ()), (10, ()), (4, ("+", "%"))])
def test_options_out_of_range_are_refused(size, operations):
    with pytest.raises(Impossible):
        generate(CalcudokuOptions(size, operations), "easy", Rng())


def test_no_technique_removes_a_true_candidate():
    fired = set()
    for seed in range(40):
        rng, size = Rng("sound", seed), 4 + seed % 4
        answer, grid = random_square(size, rng), grid_for(size)
        style = style_for(size, CHOICES[seed % len(CHOICES)], "expert")
        cages = cut(range(size * size), seed % 3, answer, style, rng)
        true, techniques = grid.bits(enumerate(answer)), techniques_for(size, cages)
        state, before = grid.start(singles(size, cages)), None
        while state != before and not grid.is_solved(state):
            before = deduce(grid, state, [])
            marks, state = Marks(grid, before), before
            for technique in techniques:
                gone = grid.bits(pair for step in technique.find(marks) for pair in step.removals)
                assert not gone & (true | ~before), (seed, technique.name)
                if technique.sweep:
                    assert not (before ^ technique.sweep(before)) & true
                if gone:
                    fired.add(technique.name)
                    state = before ^ gone if state == before else state
    assert fired == {technique.name for technique in techniques}


def test_likeness_sees_through_turns_and_mirrors():
    puzzle = made("easy")
    for moved in symmetries(puzzle.size):
        cages = [replace(c, cells=tuple(moved[cell] for cell in c.cells)) for c in puzzle.cages]
        assert likeness(replace(puzzle, cages=tuple(cages[::-1]))) == likeness(puzzle)
    assert len({likeness(made("easy", seed=seed)) for seed in range(10)}) == 10


ANSWER = (1, 2, 3, 2, 3, 1, 3, 1, 2)
CAGES = (Cage((0,), "=", 1), Cage((1, 2), "-", 1), Cage((3, 6), "*", 6), Cage((4, 5), "/", 3))
GOOD = Calcudoku(3, (*CAGES, Cage((7, 8), "+", 3)), (0, 2) + (0,) * 7, ANSWER, 1)
ROWS = tuple(Cage((first, first + 1, first + 2), "+", 6) for first in (0, 3, 6))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"givens": ()}, "wrong size"),
        ({"solution": (1, 2, 3) * 3}, "lacks a digit"),
        ({"solution": (1, 1, 1, 2, 2, 2, 3, 3, 3)}, "lacks a digit"),
        ({"givens": (2,) + (0,) * 8}, "given"),
        ({"cages": CAGES}, "no cage"),
        ({"cages": (*GOOD.cages, CAGES[0])}, "or in two"),
        *[({"cages": (*ROWS[:2], Cage((6, 7, 8), op, 3))}, "number of squares") for op in "-/="],
        ({"cages": (Cage((0,), "+", 1), *GOOD.cages[1:])}, "number of squares"),
        ({"cages": (*ROWS[:2], Cage((6, 8), "+", 5), Cage((7,), "=", 1))}, "in pieces"),
        *[({"cages": (*CAGES, Cage((7, 8), op, 4))}, "misses its target") for op in "+-*/"],
        ({"cages": ROWS}, "second solution"),
        ({"hint": Hint("cage-pair", 8, 9, 1, False)}, "off the grid"),
        ({"hint": Hint("cage-pair", 8, 1, 1, False, units=(("cage", 5),))}, "not there"),
        ({"hint": Hint("cage-pair", 8, 1, 4, False)}, "not in the puzzle"),
        ({"hint": Hint("cage-pair", 8, 1, 2, False)}, "untrue"),
        ({"hint": Hint("last-in-cage", 8, 1, 3, True)}, "untrue"),
    ],
)
def test_the_verifier_rejects(change, fault):
    verify(GOOD)
    with pytest.raises(BrokenPuzzle, match=fault):
        verify(replace(GOOD, **change))


def test_the_search_finds_every_solution():
    rows = [Cage(tuple(range(first, first + 4)), "+", 10) for first in range(0, 16, 4)]
    assert len(set(solutions(4, rows, most=1000))) == 576  # the Latin squares of order 4
    for first in permutations((1, 2, 3)):
        assert [found[:3] for found in solutions(3, ROWS, first + (0,) * 6, 9)] == [first] * 2


def keen_cages(line):
    """Keen lists the inner edges along the rows and then down the columns. A letter is so many
    open edges and then a wall, "_" is a wall, and a number repeats what it follows."""
    side, edges, clues = re.split("[:,]", line)
    size, walls = int(side), []
    for letter, times in re.findall(r"(\D)(\d*)", edges):
        walls += ([False] * "_abcdefghijklmnopqrstuvwxy".index(letter) + [True]) * int(times or 1)
    pairs = [(r * size + c, r * size + c + 1) for r in range(size) for c in range(size - 1)]
    pairs += [(r * size + c, (r + 1) * size + c) for c in range(size) for r in range(size - 1)]
    first = list(range(size * size))
    for (a, b), wall in zip(pairs, walls[:-1], strict=True):
        if not wall:
            low, high = sorted((first[a], first[b]))
            first = [low if each == high else each for each in first]
    groups = [tuple(c for c, each in enumerate(first) if each == f) for f in sorted(set(first))]
    return [
        Cage(cells, "+-*/"["asmd".index(letter)], int(target))
        for cells, (letter, target) in zip(groups, re.findall(r"(\D)(\d+)", clues), strict=True)
    ]


@pytest.mark.skipif(not KEEN, reason="needs Debian's sgt-puzzles")
def test_keens_puzzles_are_unique_and_our_ratings_rise_with_its_levels():
    means = []
    for level in "enhx":
        ratings = []
        for line in subprocess.check_output([KEEN, "--generate", "12", f"6d{level}#1"]).split():
            cages = keen_cages(line.decode())
            (answer,) = solutions(6, cages)
            if puzzle := graded(6, cages):
                assert puzzle.solution == answer
                verify(puzzle)
            ratings.append(puzzle.rating if puzzle else 6)
            assert puzzle or level == "x"
        means.append(mean(ratings))
    assert means == sorted(means)
    assert means[-1] - means[0] > 2
