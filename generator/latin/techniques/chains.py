"""Short alternating chains: one line of "if not this, then that", which never branches.

Two candidates are partners if they are the last two of a cell, or of a digit in a line: one of
them is true. A chain joins pairs of partners through rivals, which cannot both be true. So one of
its two ends is true, and whatever is a rival of both is false.
"""

from collections.abc import Iterator, Sequence

from generator.bits import mask_of, members
from generator.latin.marks import MEMBERS, Marks, Step

MOST_PAIRS = 4


def chain(marks: Marks, rivals: Sequence[int] = ()) -> Iterator[Step]:
    """Shortest first. A kind whose clues make more rivals than the grid's may pass them all."""
    rivals = rivals or marks.grid.rivals
    partners = _partners(marks)
    linked = mask_of(partners)
    # For each first candidate: the chains from it, and the candidates that they have made false.
    chains: dict[int, list[tuple[int, ...]]] = {
        first: [(first, second) for second in others] for first, others in partners.items()
    }
    unused = {first: linked ^ 1 << first for first in partners}
    for _ in range(MOST_PAIRS - 1):
        for first, shorter in chains.items():
            chains[first] = longer = []
            exposed = marks.state & rivals[first]
            for path in shorter:
                fresh = rivals[path[-1]] & unused[first]
                unused[first] ^= fresh
                for false in members(fresh):
                    for true in partners[false]:
                        if true not in path and false not in path:
                            longer.append((*path, false, true))
                            if gone := exposed & rivals[true]:
                                yield _step(marks, longer[-1], gone)


def _partners(marks: Marks) -> dict[int, list[int]]:
    width = marks.grid.width
    pairs = [
        [cell * width + digit for digit in MEMBERS[options]]
        for cell, options in enumerate(marks.options)
        if options.bit_count() == 2
    ] + [
        [line[place] * width + digit for place in MEMBERS[places]]
        for line, by_digit in zip(marks.grid.lines, marks.places, strict=True)
        for digit, places in enumerate(by_digit)
        if places.bit_count() == 2
    ]
    partners: dict[int, list[int]] = {}
    for one, other in pairs:
        partners.setdefault(one, []).append(other)
        partners.setdefault(other, []).append(one)
    return partners


def _step(marks: Marks, path: tuple[int, ...], gone: int) -> Step:
    width = marks.grid.width
    cells, digits = tuple(bit // width for bit in path), tuple(bit % width for bit in path)
    return Step(marks.grid.pairs(gone), cells, digits)
