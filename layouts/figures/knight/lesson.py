"""The two teaching diagrams: the knight's eight moves, and the degree map."""

from collections.abc import Callable

from generator.knight.board import JUMPS, Board
from layouts.drawing import Drawing, Path, Shape, arrow, between, ellipse
from layouts.figures.figure import Panel, Room
from layouts.figures.knight.chessboard import Chessboard, frame_width
from layouts.style import Style
from layouts.text.typeset import CENTRE

_BOARD = Board(5, 5)
_MIDDLE = (2, 2)
_NUMBER_SHARE = 0.6


def moves_panel(style: Style, icon: bytes | None) -> Panel:
    def marks(board: Chessboard) -> list[Shape]:
        shapes: list[Shape] = []
        centre = board.at(_MIDDLE)
        for down, across in JUMPS:
            target = board.at((2 + down, 2 + across))
            tail, tip = between(centre, target, 0.24), between(centre, target, 0.88)
            shapes += arrow(tail, tip, style.line(board.cell / 28), board.cell / 4, style.accent)
            shapes.append(Path(ellipse(*target, 0.19 * board.cell), fill=style.answer))
        return shapes + board.knight(centre, 0.85 * board.cell, _MIDDLE, icon)

    return _panel(style.say("knight.moves"), style, marks)


def degree_panel(style: Style) -> Panel:
    def marks(board: Chessboard) -> list[Shape]:
        size = max(style.sizes.smallest, 0.45 * board.cell)
        kind = style.type("digits", size, style.muted)
        counts = zip(_BOARD.squares, map(len, _BOARD.moves))
        return [kind.at(str(count), *board.at(square), CENTRE) for square, count in counts]

    return _panel(style.say("knight.degrees"), style, marks)


def _panel(caption: str, style: Style, marks: Callable[[Chessboard], list[Shape]]) -> Panel:
    frame = frame_width(style)

    def draw(width: float, height: float) -> Drawing:
        side = min(width, height)
        board = Chessboard(_BOARD, (side - frame) / 5, style)
        return Drawing(board.squares() + marks(board), side, side)

    least = 5 * max(16, style.sizes.smallest / _NUMBER_SHARE)
    return Panel(caption, Room(least, least, frame, frame), draw)
