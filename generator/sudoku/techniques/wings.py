"""Wings: small patterns of two-digit cells in which one of the tips must hold a certain digit."""

from collections.abc import Iterator
from itertools import combinations

from generator.bits import mask_of, members
from generator.sudoku.marks import Marks, Step


def xy_wing(marks: Marks) -> Iterator[Step]:
    """A pivot xy sees xz and yz: one tip is z."""
    return _pivoted(marks, 2)


def xyz_wing(marks: Marks) -> Iterator[Step]:
    """A pivot xyz sees xz and yz: the pivot or one tip is z."""
    return _pivoted(marks, 3)


def w_wing(marks: Marks) -> Iterator[Step]:
    """Two cells xz cannot both be x, for that would leave a unit without x: one of them is z."""
    cells, peers = marks.cells, marks.board.peers
    for first, second in combinations(marks.two_digit_cells, 2):
        if cells[first] != cells[second]:
            continue
        pair = members(cells[first])
        for link, digit in (pair, pair[::-1]):
            if not (removals := marks.seen_by_all(digit, (first, second))):
                continue
            for unit, *ends in marks.layers[link].conjugates:
                for near, far in (ends, ends[::-1]):
                    if peers[first] >> near & 1 and peers[second] >> far & 1:
                        yield Step(removals, (first, near, far, second), pair, [unit])


def _pivoted(marks: Marks, pivot_digits: int) -> Iterator[Step]:
    cells, peers = marks.cells, marks.board.peers
    two_digit = mask_of(marks.two_digit_cells)
    for pivot, mask in enumerate(cells):
        if mask.bit_count() != pivot_digits:
            continue
        tips = [cell for cell in members(two_digit & peers[pivot]) if cells[cell] & mask]
        for first, second in combinations(tips, 2):
            shared = cells[first] & cells[second]
            if shared.bit_count() == 1 and cells[first] ^ cells[second] == mask & ~shared:
                holders = (first, second, pivot) if mask & shared else (first, second)
                if removals := marks.seen_by_all(shared.bit_length() - 1, holders):
                    yield Step(removals, (first, pivot, second), members(mask | shared))
