"""Two cages in one line: a way to fill one goes if it takes a digit from every way of the other."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from generator.calcudoku.techniques.ways import Ways
from generator.latin.marks import Marks, Step

MOST_WAYS = 6  # as many as a reader would list beside a cage


def clashes(cages: Sequence[Ways], marks: Marks) -> Iterator[Step]:
    listed = [(index, cage, cage.left(marks.state).ways) for index, cage in enumerate(cages)]
    listed = [each for each in listed if 1 < len(each[2]) <= MOST_WAYS]
    for (index, cage, ways), (other_index, other, other_ways) in permutations(listed, 2):
        if cage.parts.keys().isdisjoint(other.parts):
            continue
        kept = [way for way in ways if not all(way & rival for rival in other_ways)]
        if gone := marks.state & cage.outside(kept):
            units = (("cage", index), ("cage", other_index))
            yield Step(marks.grid.pairs(gone), cage.cells + other.cells, units=units)
