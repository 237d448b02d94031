"""The worked example, a 3x3 that can be written with any choice of operations."""

from collections.abc import Sequence
from math import prod

from generator.calcudoku.model import Cage, Calcudoku, Operation
from layouts.figures.calcudoku.drawing import SIGNS

_SOLUTION = (2, 1, 3, 1, 3, 2, 3, 2, 1)
FIRST_CAGE = (1, 2)  # holds 1 and 3, which no other pair can replace under any operation


def example(operations: Sequence[Operation]) -> Calcudoku:
    long = [op for op in operations if op in "+*"][-1:]
    others = [op for op in operations if op not in long] or long
    groups: list[tuple[tuple[int, ...], Operation]] = [
        (FIRST_CAGE, others[0]),
        ((3, 6), others[-1]),
        ((5, 7, 8), long[0]) if long else ((5, 8), others[-1]),
    ]
    cages = [Cage(cells, op, result(op, [_SOLUTION[c] for c in cells])) for cells, op in groups]
    caged = {cell for cage in cages for cell in cage.cells}
    cages += [
        Cage((cell,), "=", digit) for cell, digit in enumerate(_SOLUTION) if cell not in caged
    ]
    return Calcudoku(3, tuple(cages), (0,) * 9, _SOLUTION, 1)


def result(op: str, digits: Sequence[int]) -> int:
    high, low = max(digits), min(digits)
    return {"+": sum(digits), "-": high - low, "*": prod(digits), "/": high // low}[op]


def equation(op: str, digits: Sequence[int]) -> str:
    """Such as 3 − 1 = 2, which no line break parts."""
    terms = f" {SIGNS[op]} ".join(map(str, sorted(digits, reverse=op in "-/")))
    return f"{terms} = {result(op, digits)}".replace(" ", "\u00a0")
