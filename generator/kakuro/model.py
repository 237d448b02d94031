"""A kakuro as plain data. Cells count from 0 by rows, the row and column of clues included."""

from dataclasses import dataclass

from generator.logic.model import Hint


@dataclass(frozen=True)
class KakuroOptions:
    size: tuple[int, int] | None = None  # columns and rows; by default the level picks it


@dataclass(frozen=True)
class Run:
    cells: tuple[int, ...]
    sum: int


@dataclass(frozen=True)
class Kakuro:
    rows: int
    columns: int
    runs: tuple[Run, ...]
    givens: tuple[int, ...]  # 0 for none
    solution: tuple[int, ...]  # 0 in a shaded square
    rating: float
    techniques: tuple[str, ...] = ()
    hint: Hint | None = None
