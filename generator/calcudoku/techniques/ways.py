"""The ways to fill a cage, which every cage technique reads.

A way is an int. Its low bits are its candidates, laid out as in the solver's state. Above them it
has a bit for each digit that it uses in each line, so two ways clash just if they share a bit.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import and_, or_
from typing import NamedTuple

from generator.bits import members
from generator.calcudoku.model import Cage
from generator.latin.grid import grid_for


class Left(NamedTuple):
    """What follows from the candidates that a cage still has."""

    ways: list[int]
    misfits: int  # its candidates that are in no way
    barred: int  # candidates outside it, of the digits that it must put in their lines


class Ways:
    def __init__(self, size: int, cage: Cage) -> None:
        self.cells = cage.cells
        self.grid = grid = grid_for(size)
        self.mask = sum(grid.digits << cell * grid.width for cell in cage.cells)
        self.parts: dict[int, list[int]] = {}  # its cells, by line
        for cell in cage.cells:
            for line in (cell // size, size + cell % size):
                self.parts.setdefault(line, []).append(cell)
        self.every = self._list(cage)
        self.unusable = self.outside(self.every)
        self._known: dict[int, Left] = {}

    def shift(self, line: int) -> int:
        """Where a way keeps the digits that it uses in this line."""
        return (self.grid.area + line) * self.grid.width

    def outside(self, ways: Iterable[int]) -> int:
        """The cage's candidates that none of these ways has."""
        return self.mask & ~reduce(or_, ways, 0)

    def left(self, state: int) -> Left:
        own = state & self.mask
        if (found := self._known.get(own)) is None:
            gone = own ^ self.mask
            ways = [way for way in self.every if not way & gone]
            barred, in_lines = 0, _candidates_in_lines(self.grid.size)
            for used in members(reduce(and_, ways) >> self.shift(0)):
                barred |= in_lines[used]
            found = self._known[own] = Left(ways, own & self.outside(ways), barred & ~self.mask)
        return found

    def _list(self, cage: Cage) -> list[int]:
        size, target = self.grid.size, cage.target
        *firsts, last = [
            1 << cell * self.grid.width
            | 1 << self.shift(cell // size)
            | 1 << self.shift(size + cell % size)
            for cell in cage.cells
        ]
        digits = range(1, size + 1)
        if cage.op in "-/":
            pairs = [(low, low + target if cage.op == "-" else low * target) for low in digits]
            pairs += [pair[::-1] for pair in pairs]
            return [firsts[0] << a | last << b for a, b in pairs if a != b and max(a, b) <= size]
        starts = [(0, target)]  # each with what the other squares must still make
        for first in firsts:
            choices = [(first << digit, digit) for digit in digits]
            starts = [
                (way | bits, rest // digit if cage.op == "*" else rest - digit)
                for way, rest in starts
                for bits, digit in choices
                if (rest % digit == 0 if cage.op == "*" else rest > digit) and not way & bits
            ]
        return [
            way | last << rest for way, rest in starts if rest <= size and not way & last << rest
        ]


@lru_cache(maxsize=128)
def ways_of(size: int, cage: Cage) -> Ways:
    """Kept, since a repair leaves most cages as they were."""
    return Ways(size, cage)


@lru_cache
def _candidates_in_lines(size: int) -> list[int]:
    grid = grid_for(size)
    return [grid.bits((c, digit) for c in line) for line in grid.lines for digit in range(size + 1)]
