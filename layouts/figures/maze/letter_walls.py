"""Where walls stand between a maze's cells and the letters in its midst.

Letters cut the squares that they touch into scraps. Each scrap goes to one cell, as a bay of it,
and walls part the bays of different cells. Scraps are joined first where a wall would be long, or
run close beside a letter, so walls stand at the narrowest places and leave no slivers.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from generator.maze.islands import inked_cells, pixels_per_cell
from generator.maze.model import Cell, Letters, Passage
from layouts.figures.strokes import Piece

Scrap = tuple[Cell, int]  # a square, and which of its patches
SLIVER = 0.4  # cells; a wall this near to a letter looks like part of it
SLIVER_HARM = 4  # for each pixel of such a wall, where any other does 1


class Parting(NamedTuple):
    piece: Piece
    cells: Passage  # whose ground it parts, the lower number first


class _Contact(NamedTuple):
    scraps: tuple[Scrap, Scrap]
    piece: Piece
    harm: int  # that a wall here would do


@lru_cache(maxsize=32)
def partings(letters: Letters, cells: tuple[Cell, ...]) -> list[Parting]:
    """Every line between the ground of two cells, but for the side that they share."""
    owner: dict[Scrap, int] = {(cell, 0): number for number, cell in enumerate(cells)}
    contacts = list(_contacts(letters, cells))
    contacts.sort(key=lambda c: (-c.harm, not any(scrap in owner for scrap in c.scraps)))
    leader: dict[Scrap, Scrap] = {}

    def group(scrap: Scrap) -> Scrap:
        while scrap in leader:
            scrap = leader[scrap]
        return scrap

    found = []
    for contact in contacts:
        a, b = map(group, contact.scraps)
        if a != b and a in owner and b in owner:
            low, high = sorted((owner[a], owner[b]))
            found.append(Parting(contact.piece, (low, high)))
        elif a != b:
            leader.update({b: a} if a in owner else {a: b})
    return found


def _contacts(letters: Letters, cells: tuple[Cell, ...]) -> Iterator[_Contact]:
    """Each stretch of a grid line that has open ground on both sides, and not two cells."""
    side, inked, kept = pixels_per_cell(letters), inked_cells(letters), set(cells)
    scraps = {cell: _patches(ink, side) for cell, ink in inked.items()}
    whole = _patches(0, side)
    for here in product(range(cells[-1][0]), range(cells[-1][1])):
        for down, across in ((0, 1), (1, 0)):
            there = y, x = here[0] + down, here[1] + across
            if here in kept and there in kept:
                continue
            step, inward = (1, side) if down else (side, 1)
            far = inward * (side - 1)
            pairs = product(enumerate(scraps.get(here, whole)), enumerate(scraps.get(there, whole)))
            for (m, ours), (n, theirs) in pairs:
                facing = ours >> far & theirs
                clear = facing
                for depth in range(0, int(SLIVER * side) * inward, inward):
                    clear &= ours >> far - depth & theirs >> depth
                for first, after in _runs([facing >> at * step & 1 for at in range(side)]):
                    # Half a pixel on, so that a wall ends under the line round its letter.
                    ends = max(0, first - 0.5) / side, min(side, after + 0.5) / side
                    a, b = ((x + down * end, y + across * end) for end in ends)
                    harm = sum(
                        1 if clear >> at * step & 1 else SLIVER_HARM for at in range(first, after)
                    )
                    yield _Contact(((here, m), (there, n)), (a, b), harm)


def _runs(flags: list[int]) -> Iterator[tuple[int, int]]:
    changes = [at for at, (a, b) in enumerate(zip([0, *flags], [*flags, 0])) if a != b]
    return zip(changes[::2], changes[1::2])


def _patches(ink: int, side: int) -> list[int]:
    """The pixels of each connected part of a square that the ink leaves."""
    first_column = sum(1 << side * row for row in range(side))
    left, patches = (1 << side * side) - 1 & ~ink, []
    while left:
        patch, grown = 0, left & -left
        while grown != patch:
            patch = grown
            sideways = patch << 1 & ~first_column | (patch & ~first_column) >> 1
            grown = left & (patch | sideways | patch << side | patch >> side)
        left ^= patch
        patches.append(patch)
    return patches
