"""A chequered board placed in a space, and the things that stand on it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from generator.knight.board import Board, file_name
from generator.knight.model import Square
from layouts.art.art import Art
from layouts.art.sketch import sketch
from layouts.drawing import WHITE, Box, Path, Point, Segment, Shape, moved, rectangle
from layouts.figures.knight.piece import PIECE
from layouts.figures.strokes import borders
from layouts.style import Style
from layouts.text.typeset import CENTRE


def frame_width(style: Style) -> float:
    return style.line(1.6)


def coordinate_margin(style: Style) -> float:
    return 1.9 * style.sizes.small


@lru_cache(maxsize=32)
def _lines(size: tuple[int, int], holes: frozenset[Square]) -> tuple[list[Segment], list[Segment]]:
    """Those around each square, and those around the board."""
    return (
        borders(size, lambda *square: None if square in holes else square),
        borders(size, lambda *square: None if square in holes else True),
    )


@dataclass(frozen=True)
class Chessboard:
    board: Board
    cell: float
    style: Style
    coordinates: bool = False

    @cached_property
    def origin(self) -> Point:
        edge = frame_width(self.style) / 2
        return edge + self.coordinates * coordinate_margin(self.style), edge

    @property
    def box(self) -> Box:
        return *self.origin, *self.at((self.board.rows, self.board.columns), 0, 0)

    def at(self, square: Square, across: float = 0.5, down: float = 0.5) -> Point:
        left, top = self.origin
        return left + (square[1] + across) * self.cell, top + (square[0] + down) * self.cell

    def colour(self, square: Square) -> str:
        """As in chess, a1 is dark."""
        return self.style.tint if (self.board.rows - square[0] + square[1]) % 2 else WHITE

    def squares(self, ruled: bool = True) -> list[Shape]:
        """Under a tour the chequer alone parts them, since more lines would tangle with it."""
        board, style = self.board, self.style
        dark: list[Segment] = []
        for square in board.squares:
            if self.colour(square) != WHITE:
                dark += rectangle(*self.at(square, 0, 0), self.cell, self.cell)
        lines, outline = _lines((board.rows, board.columns), frozenset(board.holes))
        shapes: list[Shape] = [
            Path(dark, fill=style.tint),
            Path(self._hatching(), style.rule, style.hairline),
            Path(
                moved(lines if ruled else (), self.cell, *self.origin), style.rule, style.line(0.5)
            ),
            style.design.border(moved(outline, self.cell, *self.origin), frame_width(style), style),
        ]
        if self.coordinates:
            kind, away = (
                style.type("digits", style.sizes.small, style.muted),
                coordinate_margin(style) / 2,
            )
            for row in range(board.rows):
                x, y = self.at((row, 0), 0)
                shapes.append(kind.at(str(board.rows - row), x - away, y, CENTRE))
            for column in range(board.columns):
                x, y = self.at((board.rows, column), 0.5, 0)
                shapes.append(kind.at(file_name(column), x, y + 0.9 * away, CENTRE))
        return shapes

    def _hatching(self) -> list[Segment]:
        """Over holes that the board surrounds, which would otherwise look like white squares."""
        board = self.board
        enclosed = set(board.holes)
        open_air = [
            (r, c)
            for r, c in board.holes
            if r in (0, board.rows - 1) or c in (0, board.columns - 1)
        ]
        for row, column in open_air:
            if (row, column) in enclosed:
                enclosed.remove((row, column))
                open_air += [
                    (row - 1, column),
                    (row + 1, column),
                    (row, column - 1),
                    (row, column + 1),
                ]
        segments: list[Segment] = []
        for hole in sorted(enclosed):
            for share in (0.25, 0.5, 0.75, 1):
                segments += [("M", self.at(hole, share, 0)), ("L", self.at(hole, 0, share))]
                segments += [("M", self.at(hole, share, 1)), ("L", self.at(hole, 1, share))]
        return segments

    def knight(self, centre: Point, size: float, icon: Art | None) -> list[Shape]:
        if icon is None:
            return sketch(PIECE, *centre, size, self.style)
        return icon.draw(*centre, size, self.style)
