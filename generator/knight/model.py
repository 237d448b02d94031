"""A knight's-tour puzzle as plain data."""

from dataclasses import dataclass
from typing import Literal

Square = tuple[int, int]  # (row, column), from the top left, from 0
Style = Literal["clues", "free", "words"]


@dataclass(frozen=True)
class KnightOptions:
    size: tuple[int, int] | None = None  # columns, rows; None lets the level choose
    style: Style = "clues"
    closed: bool = False
    start: str | Square | None = None  # "a1", or a square
    shape: str | tuple[str, ...] | None = None  # a name, or rows of "#" and "."
    words: str | None = None


@dataclass(frozen=True)
class KnightPuzzle:
    rows: int
    columns: int
    holes: tuple[Square, ...]
    closed: bool
    clues: tuple[tuple[int, int, int], ...]  # (move from 1, row, column)
    tour: tuple[Square, ...]
    unique: bool
    rating: float
    style: Style = "clues"
    techniques: tuple[str, ...] = ()
    sentence: str = ""
    words: tuple[tuple[str, ...], ...] = ()  # the letters of each word, in the tour's order
