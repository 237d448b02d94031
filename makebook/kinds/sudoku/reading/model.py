"""What is found in the user's text, and where."""

from dataclasses import dataclass
from math import isqrt

from generator.sudoku.model import BOXES

AREAS = {size * size for size in BOXES}


@dataclass(frozen=True)
class Place:
    line: int | None = None  # from 1
    within: str = ""  # a sheet's row or a JSON key
    item: int = 0  # of the list under `puzzles`


@dataclass(frozen=True)
class Line:
    place: Place
    text: str


@dataclass(frozen=True)
class Cells:
    """A row's cells or a whole puzzle's."""

    place: Place
    cells: tuple[int, ...]
    may_be_a_gap: bool = False  # a spreadsheet's empty row, which may be blanks or a separator
    may_be_a_title: bool = False  # such as "12.", unless it stands among rows of its width
    is_pencilled: bool = False  # a game in progress, with 0 for each cell that has marks

    @property
    def size(self) -> int:
        return isqrt(len(self.cells))


@dataclass(frozen=True)
class Note:
    """A warning. Those with one reason can be said together."""

    place: Place
    reason: str
    detail: str = ""  # tells it from others in the same place


class BadGrid(ValueError):
    def __init__(self, place: Place, reason: str) -> None:
        super().__init__(place, reason)
        self.place = place
        self.reason = reason


def miscounted(place: Place, count: int, size: int | None, what: str = "line") -> BadGrid:
    side = size or min(BOXES, key=lambda n: (min(abs(n - count), abs(n * n - count)), n != 9))
    off = min(count - side, count - side * side, key=abs)
    verdict = {-1: ", so a cell is missing", 1: ", which is one too many"}.get(off, "")
    return BadGrid(
        place,
        f"this {what} has {count} cells{verdict}. A {side}x{side} puzzle needs {side} in each row, "
        f"or {side * side} on one line. Write a . for every blank.",
    )
