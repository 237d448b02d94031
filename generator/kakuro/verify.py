"""Checking a kakuro with code that did not make it."""

from generator.errors import require
from generator.kakuro.count import count_solutions
from generator.kakuro.model import Kakuro

EASY = 2  # the lowest rating above beginner


def verify(puzzle: Kakuro) -> None:
    area = puzzle.rows * puzzle.columns
    require(len(puzzle.solution) == len(puzzle.givens) == area, "the grid has the wrong size")
    require(all(0 <= digit <= 9 for digit in puzzle.solution), "a digit is not from 1 to 9")
    white = {divmod(cell, puzzle.columns) for cell in range(area) if puzzle.solution[cell]}
    _verify_pattern(puzzle, white)
    _verify_runs(puzzle, white)
    pairs = zip(puzzle.givens, puzzle.solution, strict=True)
    require(all(given in (0, digit) for given, digit in pairs), "a given is not in the answer")
    require(puzzle.rating < EASY or not any(puzzle.givens), "a digit is given above beginner")
    require(count_solutions(puzzle.runs, puzzle.givens) == 1, "there is more than one solution")
    _verify_hint(puzzle)


def _verify_pattern(puzzle: Kakuro, white: set[tuple[int, int]]) -> None:
    require(white, "there are no white squares")
    require(all(row and column for row, column in white), "a white square has no room for a clue")
    turned = {(puzzle.rows - row, puzzle.columns - column) for row, column in white}
    require(turned == white, "the pattern is not symmetric")
    require(
        min(row for row, _ in white) == min(column for _, column in white) == 1,
        "the pattern does not reach every side",
    )
    reached = [min(white)]
    unreached = white - {reached[0]}
    for row, column in reached:
        beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        reached += beside & unreached
        unreached -= beside
    require(not unreached, "the white squares are not connected")


def _verify_runs(puzzle: Kakuro, white: set[tuple[int, int]]) -> None:
    lines = []
    for row, column in white:
        for down, right in ((0, 1), (1, 0)):
            if (row - down, column - right) not in white:
                line: list[int] = []
                while (at := (row + down * len(line), column + right * len(line))) in white:
                    line.append(at[0] * puzzle.columns + at[1])
                lines.append(tuple(line))
    require(all(2 <= len(line) <= 9 for line in lines), "a run is not 2 to 9 squares long")
    require(sorted(lines) == sorted(run.cells for run in puzzle.runs), "the clues miss the runs")
    for run in puzzle.runs:
        digits = [puzzle.solution[cell] for cell in run.cells]
        require(len(set(digits)) == len(digits), "a run repeats a digit")
        require(sum(digits) == run.sum, "a run does not make its sum")


def _verify_hint(puzzle: Kakuro) -> None:
    if (hint := puzzle.hint) is None:
        return
    named = [puzzle.runs[index] for _, index in hint.units if 0 <= index < len(puzzle.runs)]
    require(
        len(named) == len(hint.units) > 0
        and all(hint.target in run.cells for run in named)
        and set(hint.cells) <= set(named[0].cells),
        "the hint's squares are not in its run",
    )
    require(not puzzle.givens[hint.target], "the hint is about a given")
    require((puzzle.solution[hint.target] == hint.digit) == hint.placed, "the hint is false")
    if hint.technique in ("only-combination", "subset"):
        true = sorted(puzzle.solution[cell] for cell in hint.cells) == sorted(hint.digits)
    elif hint.technique in ("possible-digits", "combination-fit"):
        true = all(puzzle.solution[cell] in hint.digits for cell in hint.cells)
    else:
        true = puzzle.solution[hint.target] in hint.digits
    require(true, "the hint's digits are not the answer's")
