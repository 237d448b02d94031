"""The knight verifier. It shares no logic with the tour search or the deducer."""

from itertools import pairwise, product

from generator.errors import require
from generator.knight.count import count_tours
from generator.knight.model import KnightPuzzle


def verify(puzzle: KnightPuzzle) -> None:
    tour = puzzle.tour
    squares = set(product(range(puzzle.rows), range(puzzle.columns))) - set(puzzle.holes)
    require(sorted(tour) == sorted(squares), "the tour misses or repeats a square")
    for (row, column), (to_row, to_column) in pairwise(tour + tour[: puzzle.closed]):
        jump = sorted((abs(row - to_row), abs(column - to_column)))
        require(jump == [1, 2], "the tour has a move that no knight can make")
    clues = {move: (row, column) for move, row, column in puzzle.clues}
    require(1 in clues and len(clues) == len(puzzle.clues), "the start is missing")
    for move, square in clues.items():
        require(0 < move <= len(tour) and tour[move - 1] == square, "a clue is not on the tour")
    if puzzle.style == "words":
        letters = [letter for word in puzzle.words for letter in word]
        require(len(letters) == len(tour), "the letters do not fill the board")
        rest = iter(puzzle.sentence)
        require(all(sign in rest for sign in "".join(letters)), "the letters spell something else")
    if puzzle.unique or puzzle.style != "free":
        found = count_tours(squares, clues, puzzle.closed, limit=2)
        require(puzzle.unique and found == 1, "more than one tour fits the clues")
