"""A puzzle's heading, grid, words and blanks, arranged to suit their space.

Each arrangement has a `Room`, within which all of its parts can grow in step. The figure fits
wherever one of them does, and is drawn in the one that gives the largest letters and words.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

from generator.wordsearch.model import Wordsearch
from layouts.drawing import Drawing, Group, Shape
from layouts.figures.figure import Room
from layouts.figures.wordsearch.grid import LetterGrid, frame_width, span
from layouts.figures.wordsearch.measures import least_square, least_word, letter_size
from layouts.figures.wordsearch.word_list import BLANK_LINE, WordList, blank_rows, blanks
from layouts.style import Style
from layouts.text.typeset import CENTRE, Paragraph

LARGEST_SQUARE = 54.0  # points
# In ems of the words' type
_HEADING = 1.45
_BELOW, _BESIDE = 0.45, 1.5  # between the grid and the words


@dataclass(frozen=True)
class Rooms(Room):
    """Its own measures are those of the most compact arrangement, but any other will do."""

    others: tuple[Room, ...] = ()

    def zoom(self, width: float, height: float) -> float:
        return max([super().zoom(width, height), *(r.zoom(width, height) for r in self.others)])


class Form(NamedTuple):
    columns: int
    beside: bool


@dataclass(frozen=True)
class Sheet:
    puzzle: Wordsearch
    title: str
    words: WordList
    message: Sequence[int]  # the length of each of its words
    syllables: bool
    style: Style

    @cached_property
    def _forms(self) -> list[Form]:
        """Without those whose last column would add nothing."""
        count = len(self.puzzle.words)
        useful = [n for n in range(1, 7) if n == 1 or ceil(count / n) < ceil(count / (n - 1))]
        return [Form(n, beside) for beside in (False, True) for n in useful if n < 4 or not beside]

    def _blank(self, size: float) -> float:
        return size * (2.4 if self.syllables else 1.4)

    def _heading(self, size: float, width: float) -> Paragraph:
        kind = self.style.type("heading", _HEADING * size, self.style.accent)
        return kind.wrap(self.title, width + 0.01) if self.title else Paragraph(kind, ())

    def _head_and_foot(self, size: float, width: float) -> tuple[float, float]:
        rows = blank_rows(self.message, width / self._blank(size))
        head = self._heading(size, width).height + 0.3 * size * bool(self.title)
        return head, len(rows) * BLANK_LINE * size

    def _room(self, form: Form, square: float, size: float) -> Room:
        (across, down), edge = span(self.puzzle, False), frame_width(self.style, False)
        wide, tall = self.words.extent(form.columns)
        if form.beside:
            width = across * square + (_BESIDE + wide) * size
            height = max(down * square, tall * size)
        else:
            width, height = (
                max(across * square, wide * size),
                down * square + (_BELOW + tall) * size,
            )
        return Room(width, height + sum(self._head_and_foot(size, width)), edge, edge)

    def room(self, square: float, size: float) -> Rooms:
        rooms = [self._room(form, square, size) for form in self._forms]
        first = min(rooms, key=lambda room: max(room.width, 0.8 * room.height))
        return Rooms(first.width, first.height, first.extra_width, first.extra_height, tuple(rooms))

    def _square(self, form: Form, size: float, width: float, height: float) -> float:
        """The largest that these words leave; 0 if they do not fit themselves."""
        (across, down), edge = span(self.puzzle, False), frame_width(self.style, False)
        wide, tall = (ems * size for ems in self.words.extent(form.columns))
        height -= sum(self._head_and_foot(size, width))
        if wide > width + 0.001 or tall > height + 0.001:
            return 0
        if form.beside:
            width -= wide + _BESIDE * size
        else:
            height -= tall + _BELOW * size
        return min(LARGEST_SQUARE, (width - edge) / across, (height - edge) / down)

    def _best(self, width: float, height: float) -> tuple[Form, float, float]:
        """The form, the square and the size of the words."""
        style = self.style
        square, word = least_square(style, False, self.syllables), least_word(style)
        zoom = max(0.01, self.room(square, word).zoom(width, height))
        if zoom < 1:
            word = max(word * zoom, style.sizes.smallest)
            square *= zoom
        largest = max(word, 1.4 * style.sizes.body if style.sizes.body < 16 else 19)
        sizes = [word + step / 2 for step in range(int(2 * (largest - word)) + 1)]
        found = []
        for form in self._forms:
            for size in sizes:
                own = self._square(form, size, width, height)
                if size > word and size > 0.85 * letter_size(own, style, False, self.syllables):
                    break
                merit = max(0, own) ** 1.7 * size * (0.9 if form.beside else 1)
                found.append((own >= square - 0.001, merit, -form.columns, form, own, size))
        fits, merit, _, form, own, size = max(found)
        if fits or own > 0.7 * square:
            return form, own, size
        # Far too small to print, but a cover may try it.
        word = least_word(style) * zoom
        form = max(self._forms, key=lambda form: self._square(form, word, width, height))
        return form, max(0.1, self._square(form, word, width, height)), word

    def draw(self, width: float, height: float) -> Drawing:
        form, square, size = self._best(width, height)
        grid = LetterGrid(self.puzzle, square, self.style, False, self.syllables)
        (across, down), rows = grid.size, ceil(len(self.puzzle.words) / form.columns)
        wide, tall = (ems * size for ems in self.words.extent(form.columns))
        head, foot = self._head_and_foot(size, width)
        used = across + _BESIDE * size + wide if form.beside else max(across, wide)
        if self._head_and_foot(size, used) != (head, foot):
            used = width
        body = max(down, tall) if form.beside else down + _BELOW * size + tall
        spare = max(0, height - head - body - foot)
        air = min(spare / 5, 0.8 * size)  # under the heading, above the words, above the blanks
        top = head + air * bool(self.title) / 2
        shapes: list[Shape] = self._heading(size, used).at(used / 2, 0, CENTRE)
        if form.beside:
            left = (used - across - _BESIDE * size - wide) / 2
            pitch = max(tall / rows, min((down - square) / rows, 1.3 * tall / rows))
            corner = left + across + _BESIDE * size, top + max(0, down - rows * pitch - square) / 2
            bottom = top + body
        else:
            left, wide = (used - across) / 2, used
            pitch = tall / rows + min(0.3 * size, spare / 2 / rows)
            corner = 0, top + down + _BELOW * size + air
            bottom = corner[1] + rows * pitch
        shapes.append(Group(grid.shapes(), left, top))
        shapes.append(Group(self.words.draw(form.columns, size, wide, pitch), *corner))
        if foot:
            lines = blanks(self.message, used, self._blank(size), BLANK_LINE * size, self.style)
            shapes.append(Group(lines, 0, bottom + air))
            bottom += air + foot
        a, b, c, d = grid.box
        return Drawing(shapes, used, bottom, (left + a, top + b, left + c, top + d))
