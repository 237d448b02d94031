"""A calcudoku as plain data. Cells count from 0 by rows, and 0 is an empty one."""

from dataclasses import dataclass
from typing import Literal

from generator.logic.model import Hint

Operation = Literal["+", "-", "*", "/"]


@dataclass(frozen=True)
class CalcudokuOptions:
    size: int | None = None  # by default the level picks it
    operations: tuple[Operation, ...] = ()  # and these


@dataclass(frozen=True)
class Cage:
    cells: tuple[int, ...]
    op: Literal["+", "-", "*", "/", "="]
    target: int


@dataclass(frozen=True)
class Calcudoku:
    size: int
    cages: tuple[Cage, ...]
    givens: tuple[int, ...]
    solution: tuple[int, ...]
    rating: float
    techniques: tuple[str, ...] = ()
    hint: Hint | None = None
