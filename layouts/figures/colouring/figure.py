"""The drawing of a picture to colour, and of its answer.

The puzzle keeps a box clear for each label, in proportion to the picture. So the figure's room is
the size at which the smallest of those boxes holds the smallest type that the theme allows.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from generator.colouring.model import (
    CRAYONS,
    LABEL_AIR,
    LABEL_HEIGHT,
    MINUS,
    PLUS,
    SIGN_WIDTH,
    TIMES,
    Colouring,
    KeyEntry,
    Label,
    Line,
    most_colours,
)
from generator.levels import level_of
from layouts.art.topic import Texts, in_language
from layouts.colours import readable_on
from layouts.drawing import WHITE, Drawing, Path, Segment, Shape, polyline
from layouts.figures.colouring.examples import house
from layouts.figures.colouring.hollow import hollow_name
from layouts.figures.colouring.key import Key
from layouts.figures.colouring.lesson import colouring_lesson
from layouts.figures.colouring.paints import answer_paints, given_paint
from layouts.figures.figure import Figure, Lesson, Room
from layouts.style import Style
from layouts.text.fonts import figure_height
from layouts.text.typeset import CENTRE

_PLAIN_LEAST = 100  # points, on its longer side
_NAME_BAND = 0.17  # of the picture's width
_ANSWER_SHARE = 0.45  # of the puzzle's least size
_LARGEST_LABEL = 20  # points


@dataclass(frozen=True)
class ColouringFigure(Figure):
    puzzle: Colouring
    names: Texts | None = None  # of the picture, to print under it
    is_example: bool = False  # its key is known, and needs no room for another

    @property
    def has_answer(self) -> bool:  # type: ignore[override]
        return self.puzzle.style != "plain"

    def name(self, style: Style) -> str:
        return style.say("colouring.name")

    def prompt(self, style: Style, answer: bool) -> str:
        return "" if answer else style.say(f"colouring.prompt_{self.puzzle.style}")

    def example(self) -> "ColouringFigure":
        return ColouringFigure(house(self.puzzle.style, level_of(self.puzzle.rating)), None, True)

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        shown = max(alike, key=lambda f: (f.puzzle.style == "numbers", f.has_answer)).example()
        return colouring_lesson([f.puzzle for f in alike], shown, shown.puzzle, style)

    def comfortable_zoom(self, answer: bool) -> float:
        return 1 if answer else 99  # it is made to fill a page

    def shortfall(self, width: float, height: float, style: Style, answer: bool) -> str:
        return "Its labels would not fit their areas." if self.has_answer and not answer else ""

    def room(self, style: Style, answer: bool) -> Room:
        across, down = size = self.puzzle.size
        if not self.has_answer:
            em = _PLAIN_LEAST / max(size)
            return Room(across * em, (down + _NAME_BAND * across * bool(self.names)) * em)
        em = style.sizes.smallest * _bulk(style)
        em *= _ANSWER_SHARE if answer and not self.is_example else 1
        widest = [KeyEntry(88 if self.puzzle.style == "sums" else 8, name) for name in CRAYONS]
        key = Key(self.puzzle.key if self.is_example else widest, style.sizes.smallest, style)
        em = max(em, key.least_width / across)
        count = most_colours(level_of(self.puzzle.rating), size)
        return Room(across * em, down * em, 0, key.most_height(count, across * em))

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        across, down = self.puzzle.size
        band = _NAME_BAND * across * bool(self.names)
        em = min(width / across, height / (down + band))
        key = None
        if self.has_answer:
            key, em = self._key_and_em(width, height, style, answer)
        side, right, bottom = em * max(across, down), em * across, em * down
        pen = max(style.hairline, self.puzzle.pen * side)
        shapes = self._picture(side, pen, style, answer)
        below = key.height(right) if key else band * em
        if key:
            shapes += self._labels(side, style, answer)
            coloured = answer or not style.black
            shapes += key.draw(
                bottom, right, answer_paints(self.puzzle, style) if coloured else None
            )
        elif self.names:
            name = in_language(self.names, style.language)
            letters = hollow_name(name, bottom + below / 7, right, below * 6 / 7, pen, style)
            shapes, below = shapes + letters, below * bool(letters)
        return Drawing(shapes, right, bottom + below, (0, 0, right, bottom))

    def _key_and_em(
        self, width: float, height: float, style: Style, answer: bool
    ) -> tuple[Key, float]:
        """The key in the largest type that takes little from the picture."""
        (across, down), smallest = self.puzzle.size, style.sizes.smallest
        least = self.room(style, answer).width / across

        def em_with(key: Key) -> float:
            em = width / across
            while em > 0 and em * down + key.height(em * across) > height + 1e-6:
                em = (height - key.height(em * across)) / down
            return em

        small = Key(self.puzzle.key, smallest, style)
        best = em_with(small)
        for size in () if answer and not self.is_example else (15, 13, 11, 9):
            key = Key(self.puzzle.key, size, style)
            if smallest < size <= width / 24 and (em := em_with(key)) >= max(least, 0.93 * best):
                return key, em
        return small, max(best, 0.01)

    def _picture(self, side: float, pen: float, style: Style, answer: bool) -> list[Shape]:
        def traced(lines: Iterable[Line], closed: bool = True) -> list[Segment]:
            scaled = ([(x * side, y * side) for x, y in line] for line in lines)
            return [segment for line in scaled for segment in polyline(line, closed)]

        puzzle, paints = self.puzzle, answer_paints(self.puzzle, style)
        shapes: list[Shape] = []
        for patch in puzzle.patches:
            fill = (
                paints[patch.colour]
                if answer
                else given_paint(patch, puzzle, style)
                if patch.given
                else WHITE
            )
            if fill != WHITE:
                shapes.append(Path(traced(patch.loops), fill=fill, even_odd=True))
        if puzzle.inked:
            shapes.append(Path(traced(puzzle.inked), fill=style.ink, even_odd=True))
        return [*shapes, Path(traced(puzzle.lines, False), style.ink, pen)]

    def _labels(self, side: float, style: Style, answer: bool) -> list[Shape]:
        """An answer is smaller, and has the results that are still large enough to read."""
        numbers = {entry.colour: str(entry.number) for entry in self.puzzle.key}
        paints, smallest = answer_paints(self.puzzle, style), style.sizes.smallest
        shapes: list[Shape] = []
        for area in self.puzzle.areas:
            text = numbers[area.colour] if answer else area.label
            size = min(area.size * side / _bulk(style), max(_LARGEST_LABEL, smallest))
            if answer and size < smallest <= _tightest(text, area, style) * side:
                size = smallest
            if size > smallest - 1e-3:
                size = max(size, smallest)
            elif answer:
                continue
            colour = readable_on(paints[area.colour]) if answer else None
            kind = style.type("digits", size, colour)
            shapes.append(kind.at(text, area.x * side, area.y * side, CENTRE))
        return shapes


def _bulk(style: Style) -> float:
    """How much larger this font's signs are than a label's box allows for."""
    kind = style.type("digits", 1)
    widest = max(map(kind.width, "0123456789" + PLUS + MINUS + TIMES))
    return max(1, widest / (SIGN_WIDTH + 0.02), figure_height(kind.face[0]) / (0.8 * LABEL_HEIGHT))


def _tightest(text: str, area: Label, style: Style) -> float:
    """The size of type at which this text would fill the label's box, air and all."""
    kind = style.type("digits", 1)
    across = (len(area.label) * SIGN_WIDTH + LABEL_AIR) / kind.width(text)
    return area.size * min(across, LABEL_HEIGHT / figure_height(kind.face[0]))
