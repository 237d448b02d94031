"""A cell that beats both its neighbours in a line needs two digits below it, and the reverse."""

from collections.abc import Iterator

from generator.futoshiki.techniques.signs import Signs
from generator.latin.marks import MEMBERS, Marks, Step


def forks(signs: Signs, marks: Marks) -> Iterator[Step]:
    options, less = marks.options, set(signs.less)
    for small, large in signs.less:
        if small > large:  # each fork is met once, at its sign that points forwards
            continue
        step = large - small
        if (large + step, large) in less:
            cell, ends = large, (small, large + step)
            room = MEMBERS[options[small] | options[large + step]]
            gone = options[cell] & (2 << room[1]) - 1
            if gone:
                yield _step(marks, cell, ends, gone)
        if (small, small - step) in less:
            cell, ends = small, (small - step, large)
            room = MEMBERS[options[small - step] | options[large]]
            gone = options[cell] >> room[-2] << room[-2]
            if gone:
                yield _step(marks, cell, ends, gone)


def _step(marks: Marks, cell: int, ends: tuple[int, int], gone: int) -> Step:
    row, column = divmod(cell, marks.size)
    unit = ("row", row) if ends[1] - ends[0] == 2 else ("column", column)
    return Step(tuple((cell, digit) for digit in MEMBERS[gone]), ends, units=(unit,))
