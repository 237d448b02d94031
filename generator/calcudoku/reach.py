"""Which sizes and operations reach which levels, and what is chosen when the user does not say."""

from typing import get_args

from generator.calcudoku.model import CalcudokuOptions, Operation
from generator.errors import Impossible
from generator.levels import LEVELS, Level

OPERATIONS: tuple[Operation, ...] = get_args(Operation)
SIZES = range(3, 10)
_USUAL_SIZE: dict[Level, int] = {"beginner": 4, "easy": 5, "medium": 6, "hard": 7, "expert": 8}
# How many levels, from beginner up, each of SIZES reaches: those found in under about half a second
# on average. Products say so much that a small grid of them is easy or ambiguous. Differences
# alone leave a large grid ambiguous, and few digits divide each other.
_USUAL_REACH = (2, 5, 5, 5, 5, 5, 5)
_REACH = {
    "-": (1, 3, 5, 5, 1, 1, 1),
    "*": (2, 3, 3, 5, 5, 5, 5),
    "/": (0, 1, 1, 1, 0, 0, 0),
    "+-": (3, 5, 5, 5, 5, 5, 5),
    "-*": (2, 4, 4, 5, 5, 5, 5),
    "-/": (1, 5, 5, 5, 5, 5, 5),
    "*/": (2, 3, 3, 5, 5, 5, 5),
    "-*/": (2, 4, 4, 5, 5, 5, 5),
}


def operations_for(options: CalcudokuOptions, level: Level) -> tuple[Operation, ...]:
    """In one order, however they were given."""
    chosen = tuple(op for op in OPERATIONS if op in options.operations)
    return chosen or (("+", "-") if level == "beginner" else OPERATIONS)


def sizes_reaching(operations: tuple[Operation, ...], level: Level) -> list[int]:
    reach = _REACH.get("".join(operations), _USUAL_REACH)
    return [size for size, count in zip(SIZES, reach) if level in LEVELS[:count]]


def size_for(options: CalcudokuOptions, level: Level) -> int:
    """By default the level's usual size, or the nearest at which the operations reach it."""
    if options.size is not None:
        return options.size
    usual, sizes = _USUAL_SIZE[level], sizes_reaching(operations_for(options, level), level)
    return min(sizes, key=lambda size: abs(size - usual), default=usual)


def check(options: CalcudokuOptions, level: Level) -> None:
    """Refuses what would not be found, and names a change that works."""
    if unknown := [op for op in options.operations if op not in OPERATIONS]:
        raise Impossible("operations", f"{unknown[0]!r} is no operation; choose among + - * /")
    size, operations = size_for(options, level), operations_for(options, level)
    if size not in SIZES:
        raise Impossible("size", f"a calcudoku has a size from 3 to 9, not {size}")
    sizes = sizes_reaching(operations, level)
    if size in sizes:
        return
    if not sizes:
        fix = 'add "+" to the operations'
        if size not in (wider := sizes_reaching(("+", *operations), level)):
            fix += f" and use size {wider[0]}"
        raise Impossible("operations", f"division alone makes no {level} calcudoku; {fix}")
    fix = f"use a size from {sizes[0]} to {sizes[-1]}"
    reached = [each for each in LEVELS if size in sizes_reaching(operations, each)]
    if reached:
        fix += f", or the level {reached[-1]}"
    signs = f" with only {' '.join(operations)}" if 0 < len(options.operations) < 4 else ""
    raise Impossible("size", f"a {size}x{size} calcudoku{signs} does not reach {level}; {fix}")
