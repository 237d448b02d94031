"""A cage that needs a digit takes it from a line, and a line that needs one forces it on a cage."""

from collections.abc import Iterator, Sequence

from generator.calcudoku.techniques.ways import Ways
from generator.latin.marks import MEMBERS, Marks, Step


def locked(cages: Sequence[Ways], marks: Marks) -> Iterator[Step]:
    grid = marks.grid
    for index, cage in enumerate(cages):
        left = cage.left(marks.state)
        if not marks.state & left.barred:
            continue
        for line, part in cage.parts.items():
            needed = grid.digits
            for way in left.ways:
                needed &= way >> cage.shift(line)
            others = [cell for cell in grid.lines[line] if cell not in part]
            for digit in MEMBERS[needed]:
                if removals := tuple((c, digit) for c in others if marks.options[c] >> digit & 1):
                    cells = tuple(cell for cell in part if marks.options[cell] >> digit & 1)
                    yield Step(removals, cells, (digit,), (("cage", index), grid.line_names[line]))


def sweep(cages: Sequence[Ways], state: int) -> int:
    for cage in cages:
        state &= ~cage.left(state).barred
    return state


def claimed(cages: Sequence[Ways], marks: Marks) -> Iterator[Step]:
    grid = marks.grid
    for index, cage in enumerate(cages):
        ways = cage.left(marks.state).ways
        for line, part in cage.parts.items():
            if len(part) == 1 or len(ways) == 1:
                continue
            claims = grid.digits
            for cell in grid.lines[line]:
                if cell not in part:
                    claims &= ~marks.options[cell]
            for digit in MEMBERS[claims]:
                used = 1 << cage.shift(line) + digit
                if gone := marks.state & cage.outside(way for way in ways if way & used):
                    cells = tuple(cell for cell in part if marks.options[cell] >> digit & 1)
                    units = (("cage", index), grid.line_names[line])
                    yield Step(grid.pairs(gone), cells, (digit,), units)
