"""A calcudoku as the pages see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import factorial
from typing import Self

from generator.calcudoku.model import Calcudoku, Operation
from layouts.drawing import Drawing
from layouts.figures.calcudoku.drawing import answer_room, calcudoku_room, draw_calcudoku
from layouts.figures.calcudoku.examples import example
from layouts.figures.calcudoku.lesson import WORDS, calcudoku_lesson
from layouts.figures.figure import Figure, Lesson, Room
from layouts.figures.latin.hints import hint_text
from layouts.figures.latin.squares import written
from layouts.style import Style


@dataclass(frozen=True)
class CalcudokuFigure(Figure):
    puzzle: Calcudoku
    operations: tuple[Operation, ...]  # that its clues may have, whatever the seed
    wants_hint: bool = False

    @property
    def figures(self) -> int:
        """The most that a clue of such a puzzle has."""
        usual = 3 if "*" in self.operations and self.puzzle.size > 3 else 2
        return max([usual, *(len(str(cage.target)) for cage in self.puzzle.cages)])

    def name(self, style: Style) -> str:
        return style.say("calcudoku.name")

    def example(self) -> "CalcudokuFigure":
        return CalcudokuFigure(example(self.operations), self.operations)

    def comfortable_zoom(self, answer: bool) -> float:
        return 1.3 if answer else 1.25 * max(1, 6 / self.puzzle.size)

    def prompt(self, style: Style, answer: bool) -> str:
        return "" if answer else style.design.reminder(self._reminder(style))

    def _reminder(self, style: Style) -> str:
        parts = [style.say("sudoku.prompt", size=self.puzzle.size)]
        if len(self.operations) == 1:
            parts.append(style.say(f"calcudoku.prompt_{WORDS[self.operations[0]]}"))
        return " ".join(parts)

    def rule(self, style: Style) -> str:
        rules = map(style.say, ("latin.rule_once", "calcudoku.rule_cages"))
        return " ".join([self._reminder(style), *rules])

    def hint(self, style: Style) -> str | None:
        if not self.wants_hint or self.puzzle.hint is None:
            return None
        size = self.puzzle.size
        totals = {"sum": size * (size + 1) // 2, "product": factorial(size)}
        return hint_text("calcudoku", self.puzzle.hint, size, style, **totals)

    def room(self, style: Style, answer: bool) -> Room:
        size = self.puzzle.size
        return (
            answer_room(size, style) if answer else calcudoku_room(size, size, self.figures, style)
        )

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        puzzle, size = self.puzzle, self.puzzle.size
        writing = written(puzzle.givens, puzzle.solution, range(size * size) if answer else ())
        figures = self.figures if answer else 0
        return draw_calcudoku((size, size), puzzle.cages, writing, width, height, style, figures)

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        return calcudoku_lesson([figure.puzzle for figure in alike], style)
