"""So many cells of a line that share just so many digits use those digits up, and the reverse."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from generator.latin.marks import MEMBERS, Marks, Step


def closed_groups(sets: Sequence[int], count: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """The indexes of `count` sets that have only `count` members between them, and those."""
    small = [index for index, each in enumerate(sets) if 1 < each.bit_count() <= count]
    for group in combinations(small, count):
        union = 0
        for index in group:
            union |= sets[index]
        if union.bit_count() == count:
            yield group, union


def naked(marks: Marks, count: int) -> Iterator[Step]:
    for line, name in zip(marks.grid.lines, marks.grid.line_names, strict=True):
        options = marks.options[line[0] : line[-1] + 1 : line[1] - line[0]]
        for group, digits in closed_groups(options, count):
            if removals := [
                (cell, digit)
                for place, cell in enumerate(line)
                if options[place] & digits and place not in group
                for digit in MEMBERS[options[place] & digits]
            ]:
                cells = tuple(line[place] for place in group)
                yield Step(tuple(removals), cells, MEMBERS[digits], (name,))


def hidden(marks: Marks, count: int) -> Iterator[Step]:
    for index, line in enumerate(marks.grid.lines):
        for digits, places in closed_groups(marks.places[index], count):
            cells = [line[place] for place in MEMBERS[places]]
            if removals := [
                (cell, digit)
                for cell in cells
                for digit in MEMBERS[marks.options[cell]]
                if digit not in digits
            ]:
                yield Step(tuple(removals), tuple(cells), digits, (marks.grid.line_names[index],))
