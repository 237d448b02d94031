"""All the candidates of a square in one integer, the state, so that one operation serves all cells.

Candidate `cell * width + digit` is a bit, where width is size + 1. Bit 0 of each cell stays clear,
and stops the carries and borrows of the cell before it.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from generator.bits import mask_of, members
from generator.logic.model import Unit


class Grid:
    def __init__(self, size: int) -> None:
        self.size = size
        self.area = area = size * size
        self.width = width = size + 1
        self.digits = (1 << width) - 2  # every digit of one cell
        self.lines = [tuple(range(row * size, (row + 1) * size)) for row in range(size)]
        self.lines += [tuple(range(column, area, size)) for column in range(size)]
        self.line_names: list[Unit] = [(way, i) for way in ("row", "column") for i in range(size)]
        self.floors = mask_of(cell * width for cell in range(area))  # bit 0 of every cell
        self.everything = self.floors * self.digits
        self._along = mask_of(cell * width for cell in self.lines[0])
        self._down = mask_of(cell * width for cell in self.lines[size])
        self._ways = (
            (range(width, size * width, width), self._down * self.digits, self._along),
            (
                range(size * width, area * width, size * width),
                self._along * self.digits,
                self._down,
            ),
        )
        # For each candidate, those that cannot be true with it.
        self.rivals = [
            (self.digits << cell * width | self._cross(cell) << digit) ^ 1 << cell * width + digit
            for cell in range(area)
            for digit in range(width)
        ]

    def _cross(self, cell: int) -> int:
        row, column = divmod(cell, self.size)
        return self._along << row * self.size * self.width | self._down << column * self.width

    def bits(self, candidates: Iterable[tuple[int, int]]) -> int:
        """The bits of these (cell, digit) pairs."""
        return mask_of(cell * self.width + digit for cell, digit in candidates)

    def pairs(self, bits: int) -> tuple[tuple[int, int], ...]:
        return tuple(divmod(bit, self.width) for bit in members(bits))

    def start(self, givens: Sequence[int]) -> int:
        state = self.everything
        for cell, digit in enumerate(givens):
            if digit:
                state &= ~self.rivals[cell * self.width + digit]
        return state

    def is_solved(self, state: int) -> bool:
        return state.bit_count() == self.area

    def whole_cells(self, bits: int) -> int:
        """Every digit of each cell that has one of these bits."""
        return ((bits + self.everything) >> self.width & self.floors) * self.digits

    def naked(self, state: int) -> int:
        """The candidates that are alone in their cell."""
        return state & ~self.whole_cells(state & state - (self.floors << 1))

    def hidden(self, state: int) -> int:
        """The candidates that are their digit's only place in a row or a column."""
        alone = 0
        for shifts, firsts, line in self._ways:
            once, twice = state, 0
            for shift in shifts:
                moved = state >> shift
                twice |= once & moved
                once |= moved
            alone |= (firsts & ~twice) * line
        return state & alone

    def write(self, state: int, sure: int) -> int:
        """The state without the rivals of these true candidates."""
        gone = self.whole_cells(sure)
        for shifts, firsts, line in self._ways:
            used = sure
            for shift in shifts:
                used |= sure >> shift
            gone |= (used & firsts) * line
        return state & ~gone | sure


@cache
def grid_for(size: int) -> Grid:
    return Grid(size)
