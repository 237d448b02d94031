"""A line's sum and product are known, and so is what its cages leave of them."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from generator.calcudoku.techniques.ways import Ways
from generator.latin.marks import MEMBERS, Marks, Step

# By set of digits.
SUMS = [sum(digits) for digits in MEMBERS]
PRODUCTS = [prod(digits) for digits in MEMBERS]
MOST_CELLS = 3


def totals(cages: Sequence[Ways], value: Sequence[int], marks: Marks) -> Iterator[Step]:
    grid, options = marks.grid, marks.options
    known: list[list[int]] = [[] for _ in grid.lines]  # the totals of the parts that have but one
    unknown: list[list[int]] = [[] for _ in grid.lines]  # the empty cells of the other parts
    for cage in cages:
        ways = cage.left(marks.state).ways
        for line, part in cage.parts.items():
            shift = cage.shift(line)
            first = ways[0] >> shift & grid.digits
            if len(part) > 1 and all(value[w >> shift & grid.digits] == value[first] for w in ways):
                known[line].append(value[first])
                continue
            for cell in part:
                if options[cell].bit_count() == 1:
                    known[line].append(value[options[cell]])
                else:
                    unknown[line].append(cell)
    for line, cells in enumerate(unknown):
        if not 1 < len(cells) <= MOST_CELLS:
            continue
        whole = value[grid.digits]
        rest = whole - sum(known[line]) if value is SUMS else whole // prod(known[line])
        fitting: set[tuple[int, int]] = set()
        for digits in product(*(MEMBERS[options[cell]] for cell in cells)):
            if len(set(digits)) == len(cells) and value[sum(1 << d for d in digits)] == rest:
                fitting.update(zip(cells, digits))
        cells.sort()
        candidates = [(cell, digit) for cell in cells for digit in MEMBERS[options[cell]]]
        if removals := tuple(pair for pair in candidates if pair not in fitting):
            yield Step(removals, tuple(cells), units=(grid.line_names[line],))
