"""The Latin-square solver, without any kind's own techniques."""

from dataclasses import replace

import pytest

from generator.errors import BrokenPuzzle
from generator.latin.grade import grade
from generator.latin.grid import grid_for
from generator.latin.marks import MEMBERS, Marks
from generator.latin.solver import deduce
from generator.latin.squares import random_square, symmetries
from generator.latin.techniques import LATIN, ladder
from generator.latin.verify import verify_hint, verify_square
from generator.logic.model import Hint
from generator.rng import Rng

SQUARE = (1, 2, 3, 4, 2, 1, 4, 3, 3, 4, 1, 2, 4, 3, 2, 1)
EMPTY = (0,) * 16


def scattered(grid, solution, rng):
    """The true candidates, and a random part of the others."""
    others = [(cell, 1 + rng.below(grid.size)) for cell in range(grid.area) for _ in range(3)]
    return grid.bits([*enumerate(solution), *others])


@pytest.mark.parametrize("size", range(3, 10))
def test_random_squares_are_latin_and_vary(size):
    squares = {random_square(size, Rng(seed)) for seed in range(12)}
    assert len(squares) > 5
    for square in squares:
        verify_square(size, square, square)


def test_a_square_has_eight_symmetries_that_keep_it_latin():
    square = random_square(5, Rng(1))
    copies = {tuple(square[cell] for cell in to) for to in symmetries(5)}
    assert len(copies) == 8
    for copy in copies:
        verify_square(5, copy, copy)


@pytest.mark.parametrize("size", range(3, 10))
def test_the_singles_found_all_at_once_are_those_found_one_by_one(size):
    grid, rng = grid_for(size), Rng("singles")
    state = scattered(grid, random_square(size, rng), rng)
    options = [MEMBERS[each] for each in Marks(grid, state).options]
    naked = [(cell, digits[0]) for cell, digits in enumerate(options) if len(digits) == 1]
    hidden = [
        (cell, digit)
        for line in grid.lines
        for cell in line
        for digit in options[cell]
        if sum(digit in options[other] for other in line) == 1
    ]
    assert grid.naked(state) == grid.bits(naked)
    assert grid.hidden(state) == grid.bits(hidden)
    givens = [dict(naked + hidden).get(cell, 0) for cell in range(grid.area)]
    assert grid.write(state, grid.bits(naked + hidden)) == state & grid.start(givens)


def test_every_technique_fires_and_none_removes_a_true_candidate():
    fired = set()
    for seed in range(240):
        grid, rng = grid_for(7 + seed % 3), Rng("sound", seed)
        solution = random_square(grid.size, rng)
        state = grid.start([digit * rng.chance(0.4) for digit in solution])
        marks = Marks(grid, deduce(grid, state, ()))
        for technique in LATIN:
            for step in technique.find(marks):
                fired.add(technique.name)
                assert step.removals
                for cell, digit in step.removals:
                    assert digit != solution[cell]
                    assert digit in MEMBERS[marks.options[cell]]
                hint = Hint(
                    technique.name, 1, cell, digit, False, step.cells, step.digits, step.units
                )
                verify_hint(hint, grid.size, (0,) * grid.area, solution)
    assert fired == {technique.name for technique in LATIN}


def test_a_ladder_stops_at_its_level_and_starts_with_the_easiest():
    assert [each.name for each in ladder(reversed(LATIN), "medium")] == [
        "naked-pair",
        "hidden-pair",
    ]


def test_a_grade_names_the_single_to_write_and_never_guesses():
    found = grade(4, (0, *SQUARE[1:]), LATIN)
    assert (found.solution, found.level) == (SQUARE, "beginner")
    assert found.hint == Hint("naked-single", 1, 0, 1, True)
    assert grade(4, (0, 0, 3, 4, 0, 0, *SQUARE[6:]), LATIN) is None


@pytest.mark.parametrize(
    ("givens", "solution", "fault"),
    [
        (EMPTY[1:], SQUARE, "number of squares"),
        (EMPTY, (2, *SQUARE[1:]), "row 1"),
        (EMPTY, (2, 1, *SQUARE[2:]), "column 1"),
        ((2, *EMPTY[1:]), SQUARE, "given digit"),
    ],
)
def test_a_broken_square_is_rejected(givens, solution, fault):
    with pytest.raises(BrokenPuzzle, match=fault):
        verify_square(4, givens, solution)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"target": 16}, "off the grid"),
        ({"digit": 5}, "digit too many"),
        ({"target": 15}, "given square"),
        ({"empty": 16}, "miscounts"),
        ({"digit": 3}, "false"),
        ({"placed": True}, "false"),
        ({"digits": (1, 4)}, "other digits"),
        ({"technique": "x-wing", "units": (("row", 0), ("row", 1))}, "elsewhere"),
        ({"technique": "chain", "digits": (3, 3)}, "chain"),
    ],
)
def test_a_broken_hint_is_rejected(change, fault):
    hint = Hint("naked-pair", 9, 2, 1, False, (0, 1), (1, 2), (("row", 0),))
    givens = (*EMPTY[1:], 1)
    verify_hint(hint, 4, givens, SQUARE)
    with pytest.raises(BrokenPuzzle, match=fault):
        verify_hint(replace(hint, **change), 4, givens, SQUARE)
