"""A kakuro as the pages see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from generator.kakuro.model import Kakuro
from layouts.drawing import Drawing
from layouts.figures.figure import Figure, Lesson, Room
from layouts.figures.kakuro.drawing import draw_kakuro, kakuro_room
from layouts.figures.kakuro.examples import KAKURO
from layouts.figures.kakuro.hints import hint_text
from layouts.figures.kakuro.lesson import kakuro_lesson
from layouts.style import Style


@dataclass(frozen=True)
class KakuroFigure(Figure):
    puzzle: Kakuro
    wants_hint: bool = False

    def name(self, style: Style) -> str:
        return style.say("kakuro.name")

    def example(self) -> "KakuroFigure":
        return KakuroFigure(KAKURO)

    def comfortable_zoom(self, answer: bool) -> float:
        return 1.1 if answer else 1.35 * max(1, 7 / max(self.puzzle.columns, self.puzzle.rows))

    def prompt(self, style: Style, answer: bool) -> str:
        return "" if answer else style.design.reminder(style.say("kakuro.prompt"))

    def rule(self, style: Style) -> str:
        return " ".join(map(style.say, ("kakuro.prompt", "kakuro.rule_sums")))

    def hint(self, style: Style) -> str | None:
        if not self.wants_hint or self.puzzle.hint is None:
            return None
        return hint_text(self.puzzle.hint, self.puzzle, style)

    def room(self, style: Style, answer: bool) -> Room:
        return kakuro_room(self.puzzle, style, answer)

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        filled = range(len(self.puzzle.solution)) if answer else ()
        return draw_kakuro(self.puzzle, width, height, style, filled)

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        hinted = any(figure.wants_hint for figure in alike)
        return kakuro_lesson([figure.puzzle for figure in alike], hinted, style)
