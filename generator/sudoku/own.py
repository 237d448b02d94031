"""Taking in a puzzle that someone else made."""

from itertools import combinations, islice

from generator.errors import Impossible
from generator.sudoku.grade import grade
from generator.sudoku.model import TRIAL_AND_ERROR, Rules, Sudoku
from generator.sudoku.verify import OutOfGuesses, houses, solutions

GUESSES = 20_000  # in counting one puzzle's solutions
TOP_RATING = 5.999  # expert, and above every puzzle that the techniques finish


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
    try:
        found = list(islice(solutions(rules, givens, GUESSES), 2))
    except OutOfGuesses:
        raise refuse(
            f"this puzzle has only {len(givens) - givens.count(0)} givens, and {GUESSES:,} trials "
            "did not show that it has just one solution. Check it for missing givens, or add some."
        ) from None
    if not found:
        raise refuse("this puzzle has no solution. Check it for a mistyped given.")
    if len(found) > 1:
        first, second = found
        a, b, *_ = (cell for cell in range(len(givens)) if first[cell] != second[cell])
        raise refuse(
            f"this puzzle has more than one solution: {name(a)} can be {first[a]} or {second[a]}, "
            f"and {name(b)} can be {first[b]} or {second[b]}. Add a given in one of them."
        )
    return grade(rules, givens) or Sudoku(rules, givens, found[0], TOP_RATING, (TRIAL_AND_ERROR,))
