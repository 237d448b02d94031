"""Taking in a puzzle that someone else made."""

from itertools import combinations, islice

from generator.errors import Impossible
from generator.sudoku.grade import grade
from generator.sudoku.model import Rules, Sudoku
from generator.sudoku.verify import houses, solutions


def adopt(rules: Rules, givens: tuple[int, ...]) -> Sudoku:
    """The puzzle, solved and graded; or `Impossible`, with what is wrong with it."""

    def name(cell: int) -> str:
        return f"row {cell // rules.size + 1}, column {cell % rules.size + 1}"

    def refuse(reason: str) -> Impossible:
        return Impossible("puzzles", reason)

    for house in houses(rules):
        for a, b in combinations(house, 2):
            if givens[a] and givens[a] == givens[b]:
                raise refuse(
                    f"two givens clash: {name(a)} and {name(b)} both hold {givens[a]}. "
                    "Correct one of them."
                )
    if all(givens):
        raise refuse("this grid is already full. Write a . for each square to be filled in.")
    found = list(islice(solutions(rules, givens), 2))
    if not found:
        raise refuse("this puzzle has no solution. Check it for a mistyped given.")
    if len(found) > 1:
        first, second = found
        a, b, *_ = (cell for cell in range(len(givens)) if first[cell] != second[cell])
        raise refuse(
            f"this puzzle has more than one solution: {name(a)} can be {first[a]} or {second[a]}, "
            f"and {name(b)} can be {first[b]} or {second[b]}. Add a given in one of them."
        )
    if (puzzle := grade(rules, givens)) is None:
        raise refuse(
            "this puzzle has one solution, but even expert techniques do not reach it, so readers "
            "would have to guess. Add a given or two."
        )
    return puzzle
