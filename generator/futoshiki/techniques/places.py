"""A digit must go somewhere in each line, so what all of its places forbid is false."""

from collections.abc import Iterator

from generator.futoshiki.techniques.signs import Signs
from generator.latin.marks import MEMBERS, Marks, Step

MOST_PLACES = 3


def places(signs: Signs, marks: Marks) -> Iterator[Step]:
    grid, rivals = marks.grid, signs.rivals()
    for index, line in enumerate(grid.lines):
        for digit, where in enumerate(marks.places[index]):
            if 1 < where.bit_count() <= MOST_PLACES:
                gone = marks.state
                for place in MEMBERS[where]:
                    gone &= rivals[line[place] * grid.width + digit]
                if gone:
                    cells = tuple(line[place] for place in MEMBERS[where])
                    yield Step(grid.pairs(gone), cells, (digit,), (grid.line_names[index],))
