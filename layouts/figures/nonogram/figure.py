"""A nonogram as the pages see it. Only the answer names its picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from generator.nonogram.model import Nonogram
from layouts.art.topic import Texts, in_language
from layouts.drawing import MM, Drawing
from layouts.figures.figure import Figure, Lesson, Room
from layouts.figures.nonogram.drawing import board_of, draw_board, draw_picture
from layouts.figures.nonogram.examples import EXAMPLE
from layouts.figures.nonogram.hints import hint_text
from layouts.figures.nonogram.lesson import nonogram_lesson
from layouts.figures.nonogram.measures import LEAST_PENCIL, PENCIL, grid_room
from layouts.style import Style
from layouts.text.typeset import CENTRE, Type

_ANSWER_SQUARE = 0.9 * MM
_NAME_WIDTH = 7.5  # ems of the smallest type, which hold the longest word of a name
_NAME_LINES = 2
_SMALL_GRID = 12  # squares a side: it may be a child's, who likes larger squares


@dataclass(frozen=True)
class NonogramFigure(Figure):
    puzzle: Nonogram
    names: Texts | None = None  # of the picture
    wants_hint: bool = False

    most_answers = 12

    def name(self, style: Style) -> str:
        return style.say("nonogram.name")

    def prompt(self, style: Style, answer: bool) -> str:
        return "" if answer else style.design.reminder(style.say("nonogram.prompt"))

    def rule(self, style: Style) -> str:
        return style.say("nonogram.rule_runs")

    def hint(self, style: Style) -> str | None:
        hint = self.puzzle.hint
        return hint_text(hint, self.puzzle.columns, style) if hint and self.wants_hint else None

    def room(self, style: Style, answer: bool) -> Room:
        columns, rows = self.puzzle.columns, self.puzzle.rows
        if not answer:
            return grid_room(columns, rows, PENCIL, style)
        longer, frame = max(columns, rows), style.line(1)
        side = max(longer * _ANSWER_SQUARE, _NAME_WIDTH * style.sizes.smallest)
        return Room(side, side * rows / longer, frame, frame + _name_height(style))

    def least_room(self, style: Style, answer: bool) -> Room:
        if answer:
            return self.room(style, answer)
        return grid_room(self.puzzle.columns, self.puzzle.rows, LEAST_PENCIL, style)

    def comfortable_zoom(self, answer: bool) -> float:
        is_small = max(self.puzzle.columns, self.puzzle.rows) <= _SMALL_GRID
        return 1.1 if answer else 1.55 if is_small else 1.3

    def shortfall(self, width: float, height: float, style: Style, answer: bool) -> str:
        if answer:
            return ""
        return (
            f"Its {self.puzzle.columns}x{self.puzzle.rows} squares must take a pencil, beside "
            f"clues of {style.sizes.smallest:g} pt or more."
        )

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        puzzle = self.puzzle
        if not answer:
            return draw_board(board_of(puzzle), width, height, style)
        frame, below = style.line(1), _name_height(style)
        square = min((width - frame) / puzzle.columns, (height - frame - below) / puzzle.rows)
        across, down = square * puzzle.columns, square * puzzle.rows
        name = in_language(self.names, style.language) if self.names else ""
        kind = _name_type(style)
        words = kind.fit(
            name[:1].upper() + name[1:],
            width,
            _NAME_LINES * kind.leading + 0.01,
            style.sizes.smallest,
        )
        whole = max(across + frame, words.width)
        x, y = (whole - across) / 2, frame / 2
        shapes = draw_picture(puzzle, square, x, y, style)
        shapes += words.at(whole / 2, down + frame + kind.size / 4, CENTRE)
        return Drawing(shapes, whole, down + frame + below, (x, y, x + across, y + down))

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        return nonogram_lesson([figure.puzzle for figure in alike], style)

    def example(self) -> "NonogramFigure":
        return NonogramFigure(EXAMPLE)


def _name_type(style: Style) -> Type:
    return style.type("bold", max(style.sizes.smallest, 0.8 * style.sizes.body))


def _name_height(style: Style) -> float:
    kind = _name_type(style)
    return _NAME_LINES * kind.leading + kind.size / 4
