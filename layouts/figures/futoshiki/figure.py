"""A futoshiki as the pages see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

from generator.futoshiki.model import Futoshiki
from layouts.drawing import Drawing
from layouts.figures.figure import Figure, Lesson, Panel, Room
from layouts.figures.futoshiki.drawing import draw_futoshiki, futoshiki_room
from layouts.figures.futoshiki.examples import EXAMPLE, POSITIONS, STEPS
from layouts.figures.latin.hints import hint_text, square_names
from layouts.figures.latin.lesson import lesson_rules, taught
from layouts.figures.latin.positions import Position
from layouts.figures.latin.squares import written
from layouts.style import Style


@dataclass(frozen=True)
class FutoshikiFigure(Figure):
    puzzle: Futoshiki
    wants_hint: bool = False

    def name(self, style: Style) -> str:
        return style.say("futoshiki.name")

    def example(self) -> "FutoshikiFigure":
        return FutoshikiFigure(EXAMPLE)

    def comfortable_zoom(self, answer: bool) -> float:
        return 1.1 if answer else 1.25 * max(1, 6 / self.puzzle.size)

    def prompt(self, style: Style, answer: bool) -> str:
        reminder = style.say("futoshiki.prompt", size=self.puzzle.size)
        return "" if answer else style.design.reminder(reminder)

    def rule(self, style: Style) -> str:
        reminder = style.say("futoshiki.prompt", size=self.puzzle.size)
        return f"{reminder} {style.say('latin.rule_once')}"

    def hint(self, style: Style) -> str | None:
        hint, size = self.puzzle.hint, self.puzzle.size
        if not self.wants_hint or hint is None:
            return None
        return hint_text(
            "futoshiki",
            hint,
            size,
            style,
            smaller=square_names(hint.cells[:1], size, style),
            larger=square_names(hint.cells[1:2], size, style),
        )

    def room(self, style: Style, answer: bool) -> Room:
        return futoshiki_room(self.puzzle.size, self.puzzle.size, style, answer)

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        puzzle, size = self.puzzle, self.puzzle.size
        writing = written(puzzle.givens, puzzle.solution, range(size * size) if answer else ())
        return draw_futoshiki((size, size), puzzle.less, writing, width, height, style, answer)

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        puzzles = [figure.puzzle for figure in alike]
        return Lesson(
            self.name(style),
            lesson_rules(puzzles, [style.say("futoshiki.rule_signs")], style),
            _worked_example(style),
            style.say("futoshiki.tip"),
            taught("futoshiki", POSITIONS, puzzles, partial(_position_panel, style), style),
            style.say("latin.key"),
        )


def _worked_example(style: Style) -> list[Panel]:
    shape = (EXAMPLE.size, EXAMPLE.size)

    def panel(caption: str, filled: Sequence[int], shaded: Sequence[int] = ()) -> Panel:
        writing = written(EXAMPLE.givens, EXAMPLE.solution, filled, shaded)
        draw = partial(draw_futoshiki, shape, EXAMPLE.less, writing, style=style, answer=True)
        return Panel(style.say(caption), futoshiki_room(*shape, style, answer=True), draw)

    panels = [panel("sudoku.example", ())]
    filled: tuple[int, ...] = ()
    for caption, cells in STEPS:
        filled += cells
        panels.append(panel(f"futoshiki.{caption}", filled, cells))
    return [*panels, panel("sudoku.solved", range(len(EXAMPLE.solution)))]


def _position_panel(style: Style, caption: str, position: Position) -> Panel:
    shape, writing = position.shape, position.writing
    room = futoshiki_room(*shape, style, True, writing.marks_width * style.sizes.smallest)
    draw = partial(draw_futoshiki, shape, position.less, writing, style=style, answer=True)
    return Panel(caption, room, draw)
