"""X-wing and swordfish: if n rows keep a digit within n columns, those columns' other cells lose
it. The same holds with rows and columns swapped."""

from collections.abc import Iterator

from generator.bits import members
from generator.sudoku.marks import Marks, Step, tight_groups


def fish(marks: Marks, count: int) -> Iterator[Step]:
    size, units = marks.size, marks.board.units
    for digit, layer in enumerate(marks.layers):
        for lines, base, cover in ((layer.rows, 0, size), (layer.columns, size, 0)):
            for chosen, crossing in tight_groups(lines, count):
                removals = [
                    (units[base + line][at], digit)
                    for line, mask in enumerate(lines)
                    if line not in chosen
                    for at in members(mask & crossing)
                ]
                cells = [units[base + n][at] for n in chosen for at in members(lines[n])]
                used = [base + n for n in chosen] + [cover + n for n in members(crossing)]
                yield Step(removals, cells, [digit], used)
