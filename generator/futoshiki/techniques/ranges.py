"""Across one sign: the larger beats the least of the smaller, and the reverse."""

from collections.abc import Iterator

from generator.futoshiki.techniques.signs import Signs
from generator.latin.marks import MEMBERS, Marks, Step


def plain(signs: Signs, marks: Marks) -> Iterator[Step]:
    """Needs no pencil marks: the other side is a written digit, or might be any."""
    if signs.trim_plainly(marks.state) != marks.state:
        seen = Marks(marks.grid, signs.unmarked(marks.state)).options
        for sign, other, limit, removals in _limits(signs, marks, seen):
            yield Step(removals, sign, (limit,) if seen[other] == 1 << limit else ())


def ranges(signs: Signs, marks: Marks) -> Iterator[Step]:
    for sign, _, limit, removals in _limits(signs, marks, marks.options):
        yield Step(removals, sign, (limit,))


def _limits(
    signs: Signs, marks: Marks, seen: list[int]
) -> Iterator[tuple[tuple[int, int], int, int, tuple[tuple[int, int], ...]]]:
    """A sign, the side that sets a limit, that limit, and what the other side loses."""
    for sign in signs.less:
        small, large = sign
        least, most = MEMBERS[seen[small]][0], MEMBERS[seen[large]][-1]
        if gone := marks.options[large] & (2 << least) - 1:
            yield sign, small, least, tuple((large, digit) for digit in MEMBERS[gone])
        if gone := marks.options[small] >> most << most:
            yield sign, large, most, tuple((small, digit) for digit in MEMBERS[gone])
