"""A digit that is in no way of making its cage's target goes."""

from collections.abc import Iterator, Sequence

from generator.calcudoku.techniques.ways import Ways
from generator.latin.marks import MEMBERS, Marks, Step


def last_in_cage(cages: Sequence[Ways], marks: Marks) -> Iterator[Step]:
    written = marks.grid.naked(marks.state)
    for index, cage in enumerate(cages):
        if (written & cage.mask).bit_count() == len(cage.cells) - 1:
            left = cage.left(marks.state)
            # In "2-", a 3 may go with a 1 or a 5: that takes pencil marks, and is not this step.
            if len(left.ways) == 1:
                yield _step(marks, index, cage, left.misfits)


def cage_pairs(cages: Sequence[Ways], marks: Marks) -> Iterator[Step]:
    for index, cage in enumerate(cages):
        if len(cage.cells) == 2 and (gone := marks.state & cage.unusable):
            usable = ~cage.unusable >> cage.cells[0] * marks.grid.width & marks.grid.digits
            yield Step(marks.grid.pairs(gone), cage.cells, MEMBERS[usable], (("cage", index),))


def misfits(cages: Sequence[Ways], marks: Marks) -> Iterator[Step]:
    """One step for each square."""
    grid = marks.grid
    for index, cage in enumerate(cages):
        if gone := cage.left(marks.state).misfits:
            for cell in cage.cells:
                if here := gone & grid.digits << cell * grid.width:
                    yield _step(marks, index, cage, here)


def sweep(cages: Sequence[Ways], state: int) -> int:
    for cage in cages:
        state ^= cage.left(state).misfits
    return state


def _step(marks: Marks, index: int, cage: Ways, gone: int) -> Step:
    removals = marks.grid.pairs(gone)
    cell = removals[0][0]
    kept = marks.options[cell] & ~(gone >> cell * marks.grid.width)
    return Step(removals, cage.cells, MEMBERS[kept], (("cage", index),))
