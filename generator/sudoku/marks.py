"""Pencil marks: the view of a position that the techniques read, and the steps that they find."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from generator.bits import members
from generator.sudoku.bitboard import Bitboard
from generator.sudoku.model import Cage

Masks = tuple[int, ...]
Conjugate = tuple[int, int, int]  # a unit, and its only two cells for a digit


@dataclass(frozen=True)
class Step:
    """One deduction. Digits count from 0 and units index the bitboard's."""

    removals: Sequence[tuple[int, int]]  # (cell, digit)
    cells: Sequence[int] = ()
    digits: Sequence[int] = ()
    units: Sequence[int] = ()


class Layer:
    """Where one digit may go. A step leaves most layers alone, so work on them is cached."""

    def __init__(self, board: Bitboard, places: Masks) -> None:
        size = board.size
        self.board = board
        self.rows, self.columns = places[:size], places[size : 2 * size]
        self.spots = 0  # the empty cells that may take the digit
        for columns in reversed(self.rows):
            self.spots = self.spots << size | columns
        self.conjugates: list[Conjugate] = [
            (index, unit[(mask & -mask).bit_length() - 1], unit[mask.bit_length() - 1])
            for index, (unit, mask) in enumerate(zip(board.units, places))
            if mask.bit_count() == 2
        ]


_layer = lru_cache(maxsize=256)(Layer)


class Marks:
    def __init__(self, board: Bitboard, state: int, cages: tuple[Cage, ...] = ()) -> None:
        self.board = board
        self.size = board.size
        self.state = state
        self.cages = cages

    @cached_property
    def _runs(self) -> list[Masks]:
        return self.board.open_fields(self.state)

    @cached_property
    def cells(self) -> Masks:
        """The candidate digits of each empty cell; 0 for a filled one."""
        return sum(self._runs[: self.size], ())

    @cached_property
    def places(self) -> list[Masks]:
        """[unit][digit]: the positions within the unit that are open to the digit."""
        return self._runs[self.size :]

    @cached_property
    def layers(self) -> list[Layer]:
        """The marks of each digit alone."""
        return [_layer(self.board, places) for places in zip(*self.places)]

    @cached_property
    def two_digit_cells(self) -> list[int]:
        return [cell for cell, mask in enumerate(self.cells) if mask.bit_count() == 2]

    def seen_by_all(self, digit: int, cells: Iterable[int]) -> list[tuple[int, int]]:
        """The removals that follow when one of `cells` must hold `digit`."""
        targets = self.layers[digit].spots
        for cell in cells:
            targets &= self.board.peers[cell]
        return [(cell, digit) for cell in members(targets)] if targets else []


@lru_cache(maxsize=2048)  # a step leaves most units alone
def tight_groups(masks: Masks, count: int) -> Sequence[tuple[tuple[int, ...], int]]:
    """Groups of `count` masks that have only `count` bits between them, and share some with others.

    Naked subsets, hidden subsets and fish are all this one pigeonhole argument.
    """
    if len(masks) - masks.count(0) < 2 * count:
        return ()  # the others would form a smaller group, which an easier technique finds
    small = [index for index, mask in enumerate(masks) if 0 < mask.bit_count() <= count]
    if len(small) < count:
        return ()
    groups: list[tuple[tuple[int, ...], int]] = [
        ((index,), masks[index]) for index in small[: 1 - count]
    ]
    for _ in range(count - 1):
        groups = [
            ((*group, index), wider)
            for group, union in groups
            for index in small
            if index > group[-1] and (wider := union | masks[index]).bit_count() <= count
        ]
    return [
        (group, union)
        for group, union in groups
        if len([mask for mask in masks if mask & union]) > count
    ]
