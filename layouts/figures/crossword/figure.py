"""A crossword as the pages see it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

from generator.crossword.model import Crossword
from layouts.art.art import Art
from layouts.drawing import MM, Drawing
from layouts.figures.crossword.examples import example_of
from layouts.figures.crossword.grid import (
    draw_grid,
    edge_width,
    least_numbered_square,
    least_square,
)
from layouts.figures.crossword.lesson import crossword_lesson
from layouts.figures.crossword.matter import matter_of
from layouts.figures.crossword.sheet import Matter, Squares, draw_sheet, plan_sheet, sheet_room
from layouts.figures.figure import Figure, Lesson, Room
from layouts.figures.readers import is_for_children, is_large_print
from layouts.style import Style

_LEAST_TO_WRITE_IN = 5 * MM


@dataclass(frozen=True)
class CrosswordFigure(Figure):
    puzzle: Crossword
    frame: tuple[int, int]  # the columns and rows that hold its grid for any seed
    lengths: tuple[str, ...]  # of each word, as a clue gives it
    title: str = ""
    word_bank: bool = False
    arts: tuple[Art, ...] = ()  # one for each word, where pictures are the clues

    def name(self, style: Style) -> str:
        return style.say(f"crossword.name_{self._sort}")

    def prompt(self, style: Style, answer: bool) -> str:
        return "" if answer else style.design.reminder(style.say(f"crossword.prompt_{self._sort}"))

    def example(self) -> "CrosswordFigure":
        return self._example(self.puzzle.language)

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        rules = ["bank"] * any(figure.word_bank for figure in alike)
        rules += ["givens"] * any(figure.puzzle.givens for figure in alike)
        return crossword_lesson(self._example(style.language), rules, style)

    def comfortable_zoom(self, answer: bool) -> float:
        return 1.1 if answer else 1.3

    def room(self, style: Style, answer: bool) -> Room:
        return self._answer_room(style) if answer else self.sheet_room(style, least=False)

    def least_room(self, style: Style, answer: bool) -> Room:
        return self._answer_room(style) if answer else self.sheet_room(style, least=True)

    def sheet_room(self, style: Style, least: bool, narrow: bool = False) -> Room:
        squares = self._squares(style)
        side = squares.least if least else squares.roomy
        grid = self.frame[0] * side, self.frame[1] * side
        return sheet_room(self._matter(style), grid, squares.edge, style, least, narrow)

    def shortfall(self, width: float, height: float, style: Style, answer: bool) -> str:
        grid = f"a grid of up to {self.frame[0]}x{self.frame[1]} squares"
        if answer:
            return f"It needs room for {grid}."
        listed = {"clues": "clues", "pictures": "pictures", "fill-in": "words"}[self.puzzle.style]
        return f"It needs room for {grid} and {len(self.puzzle.words)} {listed}."

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        if answer:
            return self._grid_alone(width, height, style, answer)
        return self.draw_worked(width, height, style, ())

    def draw_worked(
        self, width: float, height: float, style: Style, filled: Collection[int]
    ) -> Drawing:
        """With the letters of these squares written in."""
        matter = self._matter(style)
        if sheet := plan_sheet(matter, self._squares(style), width, height, style):
            grid = draw_grid(self.puzzle, sheet.square, style, filled, self._numbered)
            return draw_sheet(sheet, matter, grid, width, height, style)
        # No page gives less than the least room, so this is a sample on a cover's card.
        return self._grid_alone(width, height, style, answer=False)

    @property
    def _sort(self) -> str:
        return self.puzzle.style.replace("-", "_")

    @property
    def _numbered(self) -> bool:
        return self.puzzle.style != "fill-in"

    def _example(self, language: str) -> "CrosswordFigure":
        puzzle, arts = example_of(language, self.puzzle.style)
        lengths = tuple(str(len(word.cells)) for word in puzzle.words)
        return CrosswordFigure(puzzle, (puzzle.columns, puzzle.rows), lengths, arts=arts)

    def _matter(self, style: Style) -> Matter:
        return matter_of(self.puzzle, self.title, self.word_bank, self.arts, self.lengths, style)

    def _squares(self, style: Style) -> Squares:
        least = max(_LEAST_TO_WRITE_IN, least_square(self.puzzle, style))
        least = max(least, least_numbered_square(style) * self._numbered)
        roomy = max(least, style.pencil["square"])
        best = (16 if is_for_children(style) or is_large_print(style) else 13.5) * MM
        size = self.puzzle.columns, self.puzzle.rows
        return Squares(*size, edge_width(style), least, roomy, max(best, roomy))

    def _answer_room(self, style: Style) -> Room:
        side, edge = least_square(self.puzzle, style), edge_width(style)
        return Room(self.frame[0] * side, self.frame[1] * side, edge, edge)

    def _grid_alone(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        puzzle, squares = self.puzzle, self._squares(style)
        fitting = min(
            (width - squares.edge) / puzzle.columns, (height - squares.edge) / puzzle.rows
        )
        filled = [cell for cell, letter in enumerate(puzzle.letters) if letter and answer]
        numbered = self._numbered and not answer
        largest = max(squares.least, squares.best * (0.7 if answer else 1))
        return draw_grid(puzzle, min(fitting, largest), style, filled, numbered)
