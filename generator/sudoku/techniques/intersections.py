"""Locked candidates: if a unit's places for a digit all lie in a second unit, the rest of the
second unit loses that digit."""

from collections.abc import Iterator
from functools import lru_cache

from generator.bits import mask_of, members
from generator.sudoku.bitboard import Bitboard
from generator.sudoku.marks import Marks, Step


def locked_candidates(marks: Marks) -> Iterator[Step]:
    places, units = marks.places, marks.board.units
    for first, second, beyond_first, beyond_second in _overlaps(marks.board):
        for digit, mask in enumerate(places[first]):
            if mask and not mask & beyond_first and (rest := places[second][digit] & beyond_second):
                removals = [(units[second][at], digit) for at in members(rest)]
                cells = [units[first][at] for at in members(mask)]
                yield Step(removals, cells, [digit], [first, second])


@lru_cache(maxsize=4)
def _overlaps(board: Bitboard) -> list[tuple[int, int, int, int]]:
    """Units that share several cells, and the positions in each that are not shared."""

    def beyond(unit: int, other: int) -> int:
        inside = board.unit_masks[other]
        return mask_of(at for at, cell in enumerate(board.units[unit]) if not inside >> cell & 1)

    indexes = range(len(board.units))
    return [
        (first, second, beyond(first, second), beyond(second, first))
        for first in reversed(indexes)  # boxes first: pointing is easier to see than claiming
        for second in indexes
        if first != second and (board.unit_masks[first] & board.unit_masks[second]).bit_count() > 1
    ]
