"""Pencil marks: the view of a position that the techniques read, and the steps that they find."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.bits import members
from generator.sudoku.bitboard import Bitboard
from generator.sudoku.model import Cage


@dataclass(frozen=True)
class Step:
    """One deduction. Digits count from 0 and units index the bitboard's."""

    removals: Sequence[tuple[int, int]]  # (cell, digit)
    cells: Sequence[int] = ()
    digits: Sequence[int] = ()
    units: Sequence[int] = ()


class Marks:
    def __init__(self, board: Bitboard, state: int, cages: tuple[Cage, ...] = ()) -> None:
        self.board = board
        self.size = board.size
        self.state = state
        self.cages = cages

    @cached_property
    def fields(self) -> list[int]:
        return self.board.open_fields(self.state)

    @cached_property
    def cells(self) -> list[int]:
        """The candidate digits of each empty cell; 0 for a filled one."""
        return self.fields[: self.board.area]

    @cached_property
    def places(self) -> list[list[int]]:
        """[unit][digit]: the positions within the unit that are open to the digit."""
        fields, size = self.fields, self.size
        return [fields[at : at + size] for at in range(self.board.area, len(fields), size)]

    @cached_property
    def spots(self) -> list[int]:
        """For each digit, the empty cells that may take it."""
        size = self.size
        spots = [0] * size
        for row in range(size):
            for digit, columns in enumerate(self.places[row]):
                spots[digit] |= columns << row * size
        return spots

    @cached_property
    def conjugates(self) -> list[list[tuple[int, int, int]]]:
        """For each digit, (unit, cell, cell) wherever a unit has just two places for it."""
        found: list[list[tuple[int, int, int]]] = [[] for _ in range(self.size)]
        for index, (unit, places) in enumerate(zip(self.board.units, self.places)):
            for digit, mask in enumerate(places):
                if mask.bit_count() == 2:
                    first, second = (mask & -mask).bit_length() - 1, mask.bit_length() - 1
                    found[digit].append((index, unit[first], unit[second]))
        return found

    def seen_by_all(self, digit: int, cells: Iterable[int]) -> list[tuple[int, int]]:
        """The removals that follow when one of `cells` must hold `digit`."""
        targets = self.spots[digit]
        for cell in cells:
            targets &= self.board.peers[cell]
        return [(cell, digit) for cell in members(targets)] if targets else []


def tight_groups(masks: Sequence[int], count: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Groups of `count` masks that have only `count` bits between them, while others are open.

    Naked subsets, hidden subsets and fish are all this one pigeonhole argument.
    """
    if len(masks) - masks.count(0) < 2 * count:
        return  # the others would form a smaller group, which an easier technique finds
    small = [index for index, mask in enumerate(masks) if 0 < mask.bit_count() <= count]
    if len(small) < count:
        return
    groups: list[tuple[tuple[int, ...], int]] = [((index,), masks[index]) for index in small]
    for _ in range(count - 1):
        groups = [
            ((*group, index), wider)
            for group, union in groups
            for index in small
            if index > group[-1] and (wider := union | masks[index]).bit_count() <= count
        ]
    yield from groups
