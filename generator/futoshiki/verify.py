"""Prove a futoshiki: its answer keeps the rules, is the only one, and bears out the hint."""

from generator.errors import require
from generator.futoshiki.count import count_solutions
from generator.futoshiki.model import Futoshiki
from generator.latin.verify import verify_hint, verify_square
from generator.logic.model import Hint


def verify(puzzle: Futoshiki) -> None:
    size, solution = puzzle.size, puzzle.solution
    require(4 <= size <= 9, "the size is not from 4 to 9")
    verify_square(size, puzzle.givens, solution)
    require(len(set(puzzle.less)) == len(puzzle.less), "a sign is there twice")
    for small, large in puzzle.less:
        require(0 <= small < size * size and 0 <= large < size * size, "a sign is off the grid")
        apart = abs(small // size - large // size) + abs(small % size - large % size)
        require(apart == 1, "a sign is not between neighbours")
        require(solution[small] < solution[large], "the answer breaks a sign")
    require(count_solutions(size, puzzle.less, puzzle.givens) == 1, "there is a second solution")
    if puzzle.hint:
        verify_hint(puzzle.hint, size, puzzle.givens, solution)
        _verify_signs_of(puzzle.hint, puzzle)


def _verify_signs_of(hint: Hint, puzzle: Futoshiki) -> None:
    if hint.technique in ("sign", "sign-range"):
        there = hint.cells in puzzle.less and hint.target in hint.cells
        require(there, "the hint's sign is not there")
        small, large = (puzzle.solution[cell] for cell in hint.cells)
        if hint.target == hint.cells[0]:
            follows = large <= min(hint.digits, default=puzzle.size) <= hint.digit
        else:
            follows = small >= max(hint.digits, default=1) >= hint.digit
        require(follows, "the hint's limit is wrong")
    elif hint.technique == "sign-fork":
        peak = all((cell, hint.target) in puzzle.less for cell in hint.cells)
        dip = all((hint.target, cell) in puzzle.less for cell in hint.cells)
        require(len(hint.cells) == 2 and (peak or dip), "the hint's signs are not there")
    elif hint.technique == "sign-place":
        held = any(puzzle.solution[cell] in hint.digits for cell in hint.cells)
        require(held, "the hint's digit goes elsewhere")
