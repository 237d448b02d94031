"""A board as a graph of knight's moves."""

from dataclasses import dataclass
from functools import cached_property

from generator.knight.model import Square

JUMPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


@dataclass(frozen=True)
class Board:
    rows: int
    columns: int
    holes: tuple[Square, ...] = ()

    @cached_property
    def squares(self) -> list[Square]:
        holes = set(self.holes)
        every = ((row, column) for row in range(self.rows) for column in range(self.columns))
        return [square for square in every if square not in holes]

    @cached_property
    def moves(self) -> list[list[int]]:
        """For each square's index, the indexes that a knight reaches from it."""
        index = {square: number for number, square in enumerate(self.squares)}
        return [
            [index[to] for down, across in JUMPS if (to := (row + down, column + across)) in index]
            for row, column in self.squares
        ]

    @cached_property
    def outer_lines(self) -> list[bool] | None:
        """On a full board four wide, whether each square is on one of the two long edges."""
        if self.holes or 4 not in (self.rows, self.columns):
            return None
        return [square[self.rows != 4] in (0, 3) for square in self.squares]

    def name(self, square: Square) -> str:
        return f"{file_name(square[1])}{self.rows - square[0]}"


def file_name(column: int) -> str:
    """a to z, then aa, ab and so on."""
    return "a" * (column // 26) + chr(ord("a") + column % 26)


def drawn(rows: tuple[str, ...]) -> Board:
    """The board of rows in which # is a square."""
    width = max(map(len, rows))
    holes = [(r, c) for r, row in enumerate(rows) for c in range(width) if row[c : c + 1] != "#"]
    return Board(len(rows), width, tuple(holes))
