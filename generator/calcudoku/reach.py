"""Which sizes and operations reach which levels, and what is chosen when the user does not say."""

from typing import get_args

from generator.calcudoku.model import CalcudokuOptions, Operation
from generator.errors import Impossible
from generator.levels import Level

OPERATIONS: tuple[Operation, ...] = get_args(Operation)
SIZES = range(3, 10)
_USUAL_SIZE: dict[Level, int] = {"beginner": 4, "easy": 5, "medium": 6, "hard": 7, "expert": 8}


def operations_for(options: CalcudokuOptions, level: Level) -> tuple[Operation, ...]:
    """In one order, however they were given."""
    chosen = tuple(op for op in OPERATIONS if op in options.operations)
    return chosen or (("+", "-") if level == "beginner" else OPERATIONS)


def size_for(options: CalcudokuOptions, level: Level) -> int:
    return options.size or _USUAL_SIZE[level]


def check(options: CalcudokuOptions, level: Level) -> None:
    if size_for(options, level) not in SIZES:
        raise Impossible("size", "a calcudoku has a size from 3 to 9")
