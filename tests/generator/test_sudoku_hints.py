from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from generator.errors import BrokenPuzzle
from generator.sudoku.grade import _step_hint
from generator.sudoku.model import Hint
from generator.sudoku.techniques import TECHNIQUES
from generator.sudoku.verify import verify
from generator.sudoku.verify_hint import verify_hint
from tests.generator.test_sudoku import VARIANTS, make, positions

NAMES = ["naked-single", "hidden-single", *(technique.name for technique in TECHNIQUES)]


def with_every_hint(puzzle):
    """The puzzle with a hint for each of the first steps that any technique finds in it."""
    for marks in islice(positions(puzzle), 10):
        for technique in TECHNIQUES:
            for step in islice(technique.find(marks), 3):
                yield replace(puzzle, hint=_step_hint(marks.board, technique, step, marks.state))


@cache
def examples():
    puzzles = [make(level, seed) for level in ("beginner", "easy") for seed in range(10)]
    for variant in VARIANTS:
        for seed in range(2):
            puzzles += with_every_hint(make("expert", seed, variant=variant))
    for seed in (1, 3):  # quads need room
        puzzles += with_every_hint(make("expert", seed, size=12))
    return {name: [p for p in puzzles if p.hint.technique == name] for name in NAMES}


def fault_of(puzzle, **changes):
    try:
        verify_hint(replace(puzzle, hint=replace(puzzle.hint, **changes)))
    except BrokenPuzzle as error:
        return str(error)
    return ""


@pytest.mark.parametrize("name", NAMES)
def test_true_hints_pass(name):
    assert {fault_of(puzzle) for puzzle in examples()[name]} == {""}


def test_the_verifier_reads_the_hint():
    puzzle = make("easy")
    with pytest.raises(BrokenPuzzle, match="the hint contradicts the answer"):
        verify(replace(puzzle, hint=replace(puzzle.hint, digit=puzzle.hint.digit % 9 + 1)))


@pytest.mark.parametrize("name", NAMES)
def test_faults_that_any_hint_can_have(name):
    puzzle = examples()[name][0]
    hint, size = puzzle.hint, puzzle.rules.size
    answer = puzzle.solution[hint.target]
    for changes, fault in [
        ({"technique": "guess"}, "unknown technique"),
        ({"digit": answer % size + 1 if hint.digit == answer else answer}, "contradicts"),
        ({"digit": 0}, "unknown digit"),
        ({"digits": (*hint.digits, size + 1)}, "unknown digit"),
        ({"target": -1}, "outside the grid"),
        ({"cells": (*hint.cells, size * size)}, "outside the grid"),
        ({"units": (("row", size),)}, "unknown unit"),
        ({"units": (("diagonal", 2),)}, "unknown unit"),
        ({"units": (("row", 0), ("row", 0))}, "twice"),
        ({"empty": 0}, "miscounts"),
        ({"empty": puzzle.givens.count(0) + 1}, "miscounts"),
        ({"cells": () if hint.cells else (hint.target,)}, "does not fit"),
    ]:
        assert fault in fault_of(puzzle, **changes), changes


def test_a_hint_respects_the_givens():
    puzzle = examples()["naked-pair"][0]
    hint, givens = puzzle.hint, puzzle.givens
    given = next(cell for cell in range(81) if givens[cell])
    assert "about a given" in fault_of(puzzle, target=given)
    assert "takes a given" in fault_of(puzzle, cells=(hint.cells[0], given))
    assert "miscounts" in fault_of(puzzle, empty=2)
    row = hint.target // 9 * 9
    assert "a given rules out" in fault_of(puzzle, digit=max(givens[row : row + 9]))


@pytest.mark.parametrize("name", NAMES[2:])
def test_a_removal_far_from_its_reason_is_rejected(name):
    tried = 0
    for puzzle in examples()[name][:4]:
        hint, size, boxes = puzzle.hint, puzzle.rules.size, puzzle.rules.region_map()
        for cell in range(size * size) if puzzle.rules.variant != "diagonal" else ():
            if not any(
                cell // size == c // size or cell % size == c % size or boxes[cell] == boxes[c]
                for c in hint.cells
            ):
                assert fault_of(puzzle, target=cell)
                tried += 1
    assert tried


def other_unit(puzzle):
    """The hint's units, with the first swapped for one of its sort that misses the pattern."""
    hint, size = puzzle.hint, puzzle.rules.size
    (kind, _), *rest = hint.units
    number = {
        "row": lambda cell: cell // size,
        "column": lambda cell: cell % size,
        "box": puzzle.rules.region_map().__getitem__,
    }[kind]
    used = {number(cell) for cell in (hint.target, *hint.cells)}
    return ((kind, min(set(range(size)) - used)), *rest)


@pytest.mark.parametrize("name", NAMES)
def test_a_wrong_unit_is_rejected(name):
    puzzle = examples()[name][0]
    if not puzzle.hint.units:
        assert "does not fit" in fault_of(puzzle, units=(("row", 0),))
    else:
        fault = "wrong squares" if "total" in name else "outside its unit"
        assert fault in fault_of(puzzle, units=other_unit(puzzle))


@pytest.mark.parametrize("name", NAMES)
def test_wrong_digits_are_rejected(name):
    puzzle = examples()[name][0]
    digits = puzzle.hint.digits
    others = [digit for digit in range(1, puzzle.rules.size + 1) if digit not in digits]
    fault = fault_of(puzzle, digits=tuple(others[: len(digits) or 1]))
    assert ("mixes up" if digits else "does not fit") in fault


@pytest.mark.parametrize("name", ["locked-candidates", "x-wing", "swordfish"])
def test_places_that_leave_out_the_true_one_are_rejected(name):
    puzzle = examples()[name][0]
    cells = tuple(c for c in puzzle.hint.cells if puzzle.solution[c] != puzzle.hint.digit)
    assert "true place" in fault_of(puzzle, cells=cells)


@pytest.mark.parametrize("name", ["cage-sum", "locked-cage"])
def test_a_cage_must_be_there(name):
    puzzle = examples()[name][0]
    stranger = min(set(range(81)) - set(puzzle.hint.cells))
    assert "cage that is not there" in fault_of(puzzle, cells=(*puzzle.hint.cells, stranger))


@pytest.mark.parametrize("name", ["xy-chain", "alternating-chain", "xy-wing"])
def test_a_chain_must_hang_together(name):
    def with_stray_links(puzzle):
        first, _, *rest = puzzle.hint.cells
        return (fault_of(puzzle, cells=(first, cell, *rest)) for cell in range(81))

    assert any("broken chain" in fault for fault in with_stray_links(examples()[name][0]))


@pytest.mark.parametrize("name", NAMES[:2])
def test_a_first_move_must_follow_from_the_givens(name):
    puzzle = make("easy")
    blanks = [cell for cell in range(81) if not puzzle.givens[cell]]

    def passes(cell):
        units = (("row", cell // 9),) if name == "hidden-single" else ()
        hint = Hint(name, len(blanks), cell, puzzle.solution[cell], units=units)
        return not fault_of(replace(puzzle, hint=hint))

    assert sum(map(passes, blanks)) < len(blanks) / 3
