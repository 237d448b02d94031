"""The how-to-play page: the knight's eight moves, the degree map and a worked example."""

from collections.abc import Callable, Sequence

from generator.knight.board import JUMPS, Board
from layouts.art.art import Art
from layouts.drawing import Drawing, Path, Shape, ellipse
from layouts.figures.figure import Figure, Lesson, Panel, Room
from layouts.figures.knight.chessboard import Chessboard, frame_width
from layouts.figures.knight.jumps import jump_arrow, ways
from layouts.style import Style
from layouts.text.typeset import CENTRE

_BOARD = Board(5, 5)
_MIDDLE = (2, 2)
_NUMBER_SHARE = 0.6
_SIMPLER = ("tour", "clues", "free", "words", "closed")  # rules that have words for the young


def knight_lesson(
    rules: Sequence[str],
    example: Figure,
    icon: Art | None,
    young: bool,
    counting: bool,
    style: Style,
) -> Lesson:
    """`young` readers get shorter words; `counting` teaches the count of each square's jumps."""

    def worked(caption: str, answer: bool) -> Panel:
        room = example.room(style, answer=True)
        return Panel(style.say(caption), room, lambda w, h: example.draw(w, h, style, answer))

    panels = [_moves_panel(style, icon)]
    if counting:
        panels.append(_degree_panel(style))
    panels += [
        worked("knight.young_example" if young else "knight.example", False),
        worked("knight.solved", True),
    ]
    sentences = [
        style.say(f"knight.{'young' if young and rule in _SIMPLER else 'rule'}_{rule}")
        for rule in rules
    ]
    if icon is not None:
        sentences[0] = f"{style.say('knight.piece')} {sentences[0]}"
    tip = "young_tip" if young else "tip" if counting else "tip_gaps"
    return Lesson(example.name(style), sentences, panels, style.say(f"knight.{tip}"))


def _moves_panel(style: Style, icon: Art | None) -> Panel:
    def marks(board: Chessboard) -> list[Shape]:
        shapes: list[Shape] = []
        centre = board.at(_MIDDLE)
        for down, across in JUMPS:
            target = board.at((2 + down, 2 + across))
            way = ways(_MIDDLE, (2 + down, 2 + across))[0]
            shapes += jump_arrow(board, way, 1 / 22, style.accent)
            shapes.append(Path(ellipse(*target, 0.19 * board.cell), fill=style.answer))
        return shapes + board.knight(centre, 0.85 * board.cell, icon)

    return _panel(style.say("knight.moves"), style, marks)


def _degree_panel(style: Style) -> Panel:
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
