"""So many rows that keep a digit in just so many columns use it up there, and the reverse."""

from collections.abc import Iterator

from generator.latin.marks import MEMBERS, Marks, Step
from generator.latin.techniques.subsets import closed_groups


def fish(marks: Marks, count: int) -> Iterator[Step]:
    size = marks.size
    for way, first in (("row", 0), ("column", size)):
        lines = marks.grid.lines[first : first + size]
        by_digit = zip(*marks.places[first : first + size], strict=True)
        for digit, places in enumerate(by_digit):
            for group, crossing in closed_groups(places, count):
                if removals := [
                    (line[place], digit)
                    for index, line in enumerate(lines)
                    if index not in group
                    for place in MEMBERS[places[index] & crossing]
                ]:
                    cells = tuple(lines[i][place] for i in group for place in MEMBERS[places[i]])
                    yield Step(tuple(removals), cells, (digit,), tuple((way, i) for i in group))
