"""A sudoku as plain data. Cells count from 0 by rows; digits count from 1, and 0 is empty."""

from dataclasses import dataclass
from typing import Literal

Variant = Literal["classic", "diagonal", "jigsaw", "killer"]
Symmetry = Literal["rotational", "mirror", "diagonal", "none"]
Unit = tuple[str, int]  # ("row" | "column" | "box" | "diagonal", index from 0)

BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}  # rows, columns
TRIAL_AND_ERROR = "trial-and-error"  # stands for the techniques of a puzzle that they cannot finish


@dataclass(frozen=True)
class SudokuOptions:
    size: int = 9
    symmetry: Symmetry = "rotational"
    variant: Variant = "classic"


@dataclass(frozen=True)
class Cage:
    cells: tuple[int, ...]
    total: int


@dataclass(frozen=True)
class Rules:
    size: int
    variant: Variant = "classic"
    regions: tuple[int, ...] = ()  # jigsaw only
    cages: tuple[Cage, ...] = ()  # killer only

    def region_map(self) -> tuple[int, ...]:
        """The number of each cell's box, or of its jigsaw piece."""
        size = self.size
        rows, columns = BOXES[size]
        return self.regions or tuple(
            cell // size // rows * rows + cell % size // columns for cell in range(size * size)
        )


@dataclass(frozen=True)
class Hint:
    """The step at which a solver gets stuck: `digit` goes in `target`, or is ruled out there."""

    technique: str
    empty: int  # cells still empty at that moment
    target: int
    digit: int
    cells: tuple[int, ...] = ()
    digits: tuple[int, ...] = ()
    units: tuple[Unit, ...] = ()


@dataclass(frozen=True)
class Sudoku:
    rules: Rules
    givens: tuple[int, ...]
    solution: tuple[int, ...]
    rating: float = 1.0
    techniques: tuple[str, ...] = ()
    hint: Hint | None = None

    @property
    def needs_a_guess(self) -> bool:
        """Only a user's own puzzle can."""
        return TRIAL_AND_ERROR in self.techniques


def touching(cell: int, size: int) -> list[int]:
    """The cells that share a side with this one."""
    row, column = divmod(cell, size)
    around = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
    return [r * size + c for r, c in around if 0 <= r < size and 0 <= c < size]
