"""A dot-to-dot on the page. Its grid is exactly the frame that its coordinates refer to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from generator.dots.model import LEAST_GAP, DotsPuzzle
from layouts.art.topic import Texts, in_language
from layouts.drawing import MM, Drawing, Group
from layouts.figures.dots import drawing
from layouts.figures.dots.examples import house
from layouts.figures.dots.lesson import dots_lesson
from layouts.figures.figure import Figure, Lesson, Room
from layouts.style import Style
from layouts.text.typeset import CENTRE, Type

_LEAST_ANSWER = 30 * MM
_NAME_LINES = 2


@dataclass(frozen=True)
class DotsFigure(Figure):
    puzzle: DotsPuzzle
    names: Texts | None = None  # of the picture, for the answer alone

    def name(self, style: Style) -> str:
        return style.say("dots.name")

    def prompt(self, style: Style, answer: bool) -> str:
        if answer:
            return ""
        first, second, *_, last = self.puzzle.labels
        if self.puzzle.counting in ("twos", "fives", "tens"):
            return style.say("dots.prompt_steps", first=first, second=second, last=last)
        return style.say("dots.prompt", first=first, last=last)

    def room(self, style: Style, answer: bool) -> Room:
        puzzle = self.puzzle
        if answer:
            side = max(_LEAST_ANSWER, 7 * style.sizes.smallest)
            return Room(side, side, 0, _NAME_LINES * _name_type(style).leading)
        side = max(puzzle.size * MM, style.sizes.smallest / drawing.label_em(puzzle, style))
        return Room(puzzle.width * side, puzzle.height * side)

    def comfortable_zoom(self, answer: bool) -> float:
        return 1.3 if answer else 1.6

    def shortfall(self, width: float, height: float, style: Style, answer: bool) -> str:
        if answer:
            return ""
        return (
            f"Its {len(self.puzzle.dots)} dots must stand {LEAST_GAP:g} mm apart, with labels of "
            f"{style.sizes.smallest:g} pt or more."
        )

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        if answer:
            return self._answer(width, height, style)
        puzzle = self.puzzle
        side = min(width / puzzle.width, height / puzzle.height)
        shapes = [*drawing.details(puzzle, side, style), *drawing.dots(puzzle, side, style)]
        shapes += drawing.labels(puzzle, side, style)
        # It takes all the height, so that a wide picture stands in the middle of its page.
        across, top = puzzle.width * side, (height - puzzle.height * side) / 2
        return Drawing([Group(shapes, 0, top)], across, height, (0, top, across, height - top))

    def _answer(self, width: float, height: float, style: Style) -> Drawing:
        """In a square, so that the names in a row stand level."""
        puzzle, kind = self.puzzle, _name_type(style)
        below = _NAME_LINES * kind.leading
        side = min(width, height - below)
        x, y = (1 - puzzle.width) * side / 2, (1 - puzzle.height) * side / 2
        picture = [*drawing.details(puzzle, side, style), drawing.joined(puzzle, side, style)]
        name = in_language(self.names, style.language) if self.names else ""
        words = kind.fit(name[:1].upper() + name[1:], side, below + 0.01, style.sizes.smallest)
        shapes = [Group(picture, x, y), *words.at(side / 2, side, CENTRE)]
        return Drawing(shapes, side, side + below, (x, y, side - x, side - y))

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        return dots_lesson([figure.puzzle for figure in alike], style)

    def example(self) -> "DotsFigure":
        return DotsFigure(house(self.puzzle))


def _name_type(style: Style) -> Type:
    return style.type("bold", max(style.sizes.smallest, 0.9 * style.sizes.body))
