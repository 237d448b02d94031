"""The figure of a word search and of its answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from generator.wordsearch.model import Wordsearch
from layouts.art.art import Art
from layouts.drawing import Drawing, Group
from layouts.figures.figure import Figure, Lesson, Panel, Room
from layouts.figures.readers import all_easy, is_for_children, is_large_print
from layouts.figures.wordsearch.examples import example_in
from layouts.figures.wordsearch.grid import LetterGrid, frame_width, span
from layouts.figures.wordsearch.measures import (
    has_syllables,
    least_letter,
    least_square,
    least_word,
)
from layouts.figures.wordsearch.sheet import LARGEST_SQUARE, Sheet
from layouts.figures.wordsearch.word_list import WordList
from layouts.style import Style
from layouts.text.typeset import CENTRE, Paragraph

_STRAIGHT = {"right", "down"}
_FORWARDS = {*_STRAIGHT, "down-right", "up-right"}


@dataclass(frozen=True)
class WordsearchFigure(Figure):
    puzzle: Wordsearch
    title: str = ""
    pool: tuple[str, ...] = ()  # the words from which the seed picked: room is kept for any
    pictures: Mapping[str, Art] | None = None  # by name, if they are shown
    blanks: tuple[int, ...] = ()  # the squares that each word of the message takes

    @cached_property
    def _syllables(self) -> bool:
        return has_syllables(self.pool or [word.text for word in self.puzzle.words])

    def _sheet(self, style: Style) -> Sheet:
        words = WordList(
            self.puzzle.words, self.pool, self.pictures or {}, self.pictures is not None, style
        )
        return Sheet(self.puzzle, self.title, words, self.blanks, self._syllables, style)

    def name(self, style: Style) -> str:
        return style.say("wordsearch.name")

    def example(self) -> "WordsearchFigure":
        return WordsearchFigure(example_in(self.puzzle.language, diagonal=True))

    def comfortable_zoom(self, answer: bool) -> float:
        return 1.0 if answer else 1.5

    def prompt(self, style: Style, answer: bool) -> str:
        if answer:
            return self.title
        if self.puzzle.message:
            return style.say("wordsearch.prompt_message")
        task = style.say("wordsearch.prompt")
        return style.design.reminder(task) if self.title else task

    def room(self, style: Style, answer: bool) -> Room:
        square = least_square(style, answer, self._syllables)
        if not answer:
            return self._sheet(style).room(square, least_word(style))
        (across, down), edge = span(self.puzzle, True), frame_width(style, True)
        message = self._message(style, across * square)
        return Room(across * square, down * square, edge, edge + _height(message))

    def least_room(self, style: Style, answer: bool) -> Room:
        if answer or is_large_print(style):
            return self.room(style, answer)
        square = least_square(style, True, self._syllables)
        return self._sheet(style).room(square, style.sizes.smallest)

    def shortfall(self, width: float, height: float, style: Style, answer: bool) -> str:
        least = least_letter(style, answer)
        return (
            f"Its grid{'' if answer else ' and its words'} would need letters under {least:g} pt."
        )

    def _message(self, style: Style, width: float) -> Paragraph:
        kind = style.type("bold", style.sizes.small)
        return kind.wrap(self.puzzle.message, width) if self.puzzle.message else Paragraph(kind, ())

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        if not answer:
            return self._sheet(style).draw(width, height)
        least = least_square(style, True, self._syllables)
        square = min(LARGEST_SQUARE, least * self.room(style, True).zoom(width, height))
        grid = LetterGrid(self.puzzle, square, style, True, self._syllables)
        across, down = grid.size
        message = self._message(style, across)
        shapes = [*grid.shapes(), *message.at(across / 2, down + 2, CENTRE)]
        return Drawing(shapes, across, down + _height(message), grid.box)

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        ways = {way for figure in alike for way in figure.puzzle.directions}
        young = is_for_children(style) and all_easy(figure.puzzle.rating for figure in alike)
        rules = ["young_find" if young else "rule_find"]
        rules.append(
            "rule_straight"
            if ways == _STRAIGHT
            else "rule_forwards"
            if ways == _FORWARDS
            else "rule_any"
            if ways - _FORWARDS
            else "rule_arrows"
        )
        rules.append("young_share" if young else "rule_share")
        texts = (word.text for figure in alike for word in figure.puzzle.words)
        rules += ["rule_spaces"] * any(sign in text for text in texts for sign in " -'’")
        rules += ["rule_message"] * any(figure.puzzle.message for figure in alike)
        example = WordsearchFigure(example_in(style.language, "down-right" in ways))
        panels = [example._panel(style, answer) for answer in (False, True)]
        tip = style.say("wordsearch.young_tip" if young else "wordsearch.tip")
        sentences = [style.say(f"wordsearch.{rule}") for rule in rules]
        return Lesson(self.name(style), sentences, panels, tip)

    def _panel(self, style: Style, answer: bool) -> Panel:
        """Both have the same grid in the same place; the caption lists the words."""
        (across, down), edge = span(self.puzzle, False), frame_width(style, False)
        least = least_square(style, False, self._syllables)
        room = Room(across * least, down * least, edge, edge)

        def draw(width: float, height: float) -> Drawing:
            square = min(40, least * room.zoom(width, height))
            whole = LetterGrid(self.puzzle, square, style, False, self._syllables)
            grid = LetterGrid(self.puzzle, square, style, answer, self._syllables)
            shift = whole.box[0] - grid.box[0]
            return Drawing([Group(grid.shapes(), shift, shift)], *whole.size)

        words = ", ".join(word.text for word in self.puzzle.words)
        key = "wordsearch.solved" if answer else "wordsearch.example"
        return Panel(style.say(key, words=words), room, draw)


def _height(message: Paragraph) -> float:
    return message.height + 2 if message.lines else 0
