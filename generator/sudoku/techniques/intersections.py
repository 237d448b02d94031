"""Locked candidates: if a unit's places for a digit all lie in a second unit, the rest of the
second unit loses that digit."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from generator.bits import mask_of, members
from generator.sudoku.bitboard import Bitboard
from generator.sudoku.marks import Marks, Step


def locked_candidates(marks: Marks) -> Iterator[Step]:
    places, units = marks.places, marks.board.units
    # Boxes come first, for pointing is easier to see than claiming.
    for first, confining in reversed(list(enumerate(_overlaps(marks.board)))):
        for digit, mask in enumerate(places[first]):
            if mask not in confining:
                continue
            for second, beyond in confining[mask]:
                if rest := places[second][digit] & beyond:
                    removals = [(units[second][at], digit) for at in members(rest)]
                    cells = [units[first][at] for at in members(mask)]
                    yield Step(removals, cells, [digit], [first, second])


@lru_cache(maxsize=4)
def _overlaps(board: Bitboard) -> list[dict[int, list[tuple[int, int]]]]:
    """For each unit, {positions that lie within a second unit: [(that unit, its other
    positions)]}."""

    def shared(unit: int, other: int) -> list[int]:
        inside = board.unit_masks[other]
        return [at for at, cell in enumerate(board.units[unit]) if inside >> cell & 1]

    tables: list[dict[int, list[tuple[int, int]]]] = [{} for _ in board.units]
    for first, second in permutations(range(len(tables)), 2):
        if (board.unit_masks[first] & board.unit_masks[second]).bit_count() > 1:
            beyond, subsets = ~mask_of(shared(second, first)), [0]
            for at in shared(first, second):
                subsets += [subset | 1 << at for subset in subsets]
            for subset in subsets[1:]:
                tables[first].setdefault(subset, []).append((second, beyond))
    return tables
