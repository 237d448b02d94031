"""A sudoku as the pages see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from generator.sudoku.model import Sudoku
from layouts.art.topic import Texts, in_language
from layouts.drawing import Drawing
from layouts.figures.figure import Figure, Lesson, Room
from layouts.figures.sudoku.drawing import Symbols, are_pictures, draw_sudoku, signs_of, sudoku_room
from layouts.figures.sudoku.examples import SUDOKU
from layouts.figures.sudoku.hints import hint_text
from layouts.figures.sudoku.lesson import limits, sudoku_lesson
from layouts.style import Style


@dataclass(frozen=True)
class SudokuFigure(Figure):
    puzzle: Sudoku
    symbols: Symbols = "digits"
    wants_hint: bool = False
    names: tuple[Texts, ...] = ()  # of its art, for the hint

    def name(self, style: Style) -> str:
        return style.say(f"sudoku.{self.puzzle.rules.variant}")

    def example(self) -> "SudokuFigure":
        is_word = isinstance(self.symbols, str) and self.symbols not in ("digits", "pictures")
        symbols = "letters" if is_word else self.symbols
        return SudokuFigure(SUDOKU[self.puzzle.rules.variant], symbols)

    def comfortable_zoom(self, answer: bool) -> float:
        return 1.1 if answer else 1.45 * max(1, 8 / self.puzzle.rules.size)

    def prompt(self, style: Style, answer: bool) -> str:
        if not answer and are_pictures(self.symbols):
            return style.say("sudoku.prompt_pictures")
        if answer or self.symbols != "digits":
            return ""
        return style.design.reminder(style.say("sudoku.prompt", size=self.puzzle.rules.size))

    def rule(self, style: Style) -> str:
        return " ".join(limits(self.puzzle.rules.variant, young=True, style=style))

    def hint(self, style: Style) -> str | None:
        if not self.wants_hint or self.puzzle.hint is None:
            return None
        signs = signs_of(self.symbols, self.puzzle.rules.size)
        if self.symbols == "pictures":
            signs = style.say("hints.pictures").split(", ")
        elif self.names:
            signs = [f"“{in_language(name, style.language)}”" for name in self.names]
        return hint_text(self.puzzle.hint, self.puzzle.rules, signs, style)

    def room(self, style: Style, answer: bool) -> Room:
        return sudoku_room(self.puzzle.rules, self.symbols, style, answer)

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        filled = range(len(self.puzzle.givens)) if answer else ()
        return draw_sudoku(self.puzzle, self.symbols, width, height, style, answer, filled)

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        example = self.example()
        sizes = sorted({figure.puzzle.rules.size for figure in alike if figure.symbols == "digits"})
        other_symbols = any(figure.symbols != "digits" for figure in alike)
        puzzles = [figure.puzzle for figure in alike]
        return sudoku_lesson(example.puzzle, example.symbols, sizes, other_symbols, puzzles, style)
