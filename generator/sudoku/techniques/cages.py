"""Killer techniques. Each rests on one question: which different digits can make this total?"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from generator.bits import mask_of, members
from generator.sudoku.bitboard import Bitboard
from generator.sudoku.marks import Marks, Step
from generator.sudoku.model import Cage


def cage_sums(marks: Marks) -> Iterator[Step]:
    """A digit that is in no way of making the cage's total goes."""
    masks = marks.board.cell_masks(marks.state)
    for cage in marks.cages:
        if removals := _misfits(cage, masks):
            yield Step(removals, cage.cells)


def totals(marks: Marks, lines: int, most: int) -> Iterator[Step]:
    """The rule of 45: the total of a unit, or of up to `lines` lines side by side, is known. So is
    that of the few cells (`most`) that whole cages leave over there, or that stick out."""
    masks = marks.board.cell_masks(marks.state)
    for units, remainder in _remainders(marks.board, marks.cages, lines):
        if len(remainder.cells) <= most and (removals := _misfits(remainder, masks)):
            yield Step(removals, remainder.cells, units=units)


def locked_cages(marks: Marks) -> Iterator[Step]:
    """A digit that the cage cannot do without goes from the cells that see all its places."""
    masks = marks.board.cell_masks(marks.state)
    for cage in marks.cages:
        _, needed = _fillings(cage.total, tuple([masks[cell] for cell in cage.cells]))
        for digit in members(needed):
            holders = [cell for cell in cage.cells if masks[cell] >> digit & 1]
            if removals := marks.seen_by_all(digit, holders):
                yield Step(removals, cage.cells, [digit])


def _misfits(cage: Cage, masks: Sequence[int]) -> list[tuple[int, int]]:
    before = tuple([masks[cell] for cell in cage.cells])
    after, _ = _fillings(cage.total, before)
    if after == before:
        return []
    return [(c, d) for c, old, new in zip(cage.cells, before, after) for d in members(old ^ new)]


@lru_cache(maxsize=1 << 16)
def _fillings(total: int, masks: tuple[int, ...]) -> tuple[tuple[int, ...], int]:
    """The digits that each cell has in some filling, and those that every filling uses."""
    if len(masks) == 1:
        only = masks[0] & 1 << total - 1 if total > 0 else 0
        return (only,), only
    possible, needed = [0] * len(masks), -1
    for digit in members(masks[0]):
        bit = 1 << digit
        rest, rest_needed = _fillings(total - digit - 1, tuple([m & ~bit for m in masks[1:]]))
        if rest[0]:
            possible = [old | new for old, new in zip(possible, (bit, *rest))]
            needed &= bit | rest_needed
    return tuple(possible), max(needed, 0)


@lru_cache(maxsize=4)
def _remainders(board: Bitboard, cages: tuple[Cage, ...], lines: int) -> list[tuple[range, Cage]]:
    size = board.size
    areas = [range(unit, unit + 1) for unit in range(len(board.units))]
    areas += [
        range(first, first + count)
        for count in range(2, lines + 1)
        for first in (*range(size - count + 1), *range(size, 2 * size - count + 1))
    ]
    shapes = [(mask_of(cage.cells), cage.total) for cage in cages]
    found = []
    for units in areas:
        inside = sum(board.unit_masks[unit] for unit in units)
        whole = len(units) * size * (size + 1) // 2
        meeting = [shape for shape in shapes if shape[0] & inside]
        for chosen in ([shape for shape in meeting if not shape[0] & ~inside], meeting):
            rest = inside ^ sum(mask for mask, _ in chosen)
            cells = members(rest)
            # Only cells that all see each other are sure to differ, as a cage's do.
            if cells and all(rest & ~board.peers[cell] == 1 << cell for cell in cells):
                total = abs(whole - sum(total for _, total in chosen))
                found.append((units, Cage(tuple(cells), total)))
    return found
