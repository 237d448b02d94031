"""Sets of cells in which a second solution differs. Every puzzle needs a clue in each such set.

This is only a short cut: what has two solutions cannot be deduced, so a set that is missed costs
time and decides nothing.
"""

from bisect import insort
from itertools import combinations

from generator.bits import members
from generator.sudoku.bitboard import Bitboard

GUESSES = 60
LARGEST_SWAP = 14  # cells; a larger set nearly always holds a clue


class Ambiguities:
    """The sets that are known for one full grid without cages."""

    def __init__(self, board: Bitboard, solution: tuple[int, ...]) -> None:
        self.board = board
        self.solution = solution
        self.known: list[int] = []
        self._solved = board.position(enumerate(solution))
        self._true = [cell * board.size + digit - 1 for cell, digit in enumerate(solution)]
        self._is_true = set(self._true).__contains__

    def are_settled_by(self, given: int) -> bool:
        for cells in self.known:  # noqa: SIM110 (twice as fast as `all`)
            if not cells & given:
                return False
        return True

    def add_swaps(self) -> None:
        """Two digits can trade places in any group of their cells that sees none of the others."""
        peers = self.board.peers
        holders = [0] * self.board.size
        for cell, digit in enumerate(self.solution):
            holders[digit - 1] |= 1 << cell
        for first, second in combinations(holders, 2):
            left = first | second
            while left:
                before, edge = left, left & -left
                while edge:
                    left ^= 1 << (cell := edge.bit_length() - 1)
                    edge = (edge | peers[cell]) & left
                if (before ^ left).bit_count() <= LARGEST_SWAP:
                    self._remember(before ^ left)

    def find(self, state: int, removed: int) -> bool:
        """Look for a solution that differs in the `removed` cells, and remember where it does."""
        board = self.board
        for cell in members(removed):
            if not board.is_empty(state, cell):
                continue
            otherwise = board.remove(state, self._true[cell])
            for other in board.search(otherwise, self._true_first, GUESSES):
                self._remember(board.differences(self._solved, other))
                return True
            state = board.place(state, self._true[cell])
        return False

    def _remember(self, cells: int) -> None:
        """Smallest first, for those are the likeliest to lack a clue."""
        insort(self.known, cells, key=int.bit_count)

    def _true_first(self, guesses: list[int]) -> list[int]:
        """Staying near the grid gives a small set, which rules out more trials."""
        return sorted(guesses, key=self._is_true, reverse=True)
