"""The drawing of a counting puzzle and of its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from generator.count.model import SMALLEST, CountPuzzle
from layouts.art.art import Art
from layouts.drawing import MM, Drawing, Group, Shape
from layouts.figures.count.examples import EXAMPLE, example_arts
from layouts.figures.count.key import KEY_GAP, NUMBER_SHARE, Key, draw_key, key_for
from layouts.figures.count.lesson import count_lesson
from layouts.figures.figure import Figure, Lesson, Room
from layouts.style import Style

_GOOD_SCALE, _LEAST_SCALE = 0.96, 0.75  # between them it is printed with a warning
_ANSWER_SCALE = 0.6  # below which an answer leaves out the scatter
_ANSWER_BOX, _LARGEST_ANSWER_BOX = 6.5 * MM, 16 * MM


@dataclass(frozen=True)
class CountFigure(Figure):
    puzzle: CountPuzzle
    arts: tuple[Art, ...]  # of its sorts

    @property
    def key(self) -> Key:
        return key_for(len(self.arts), self.puzzle.width, self.puzzle.height)

    @property
    def numbers(self) -> list[int]:
        return [self.puzzle.answers[sort.picture] for sort in self.puzzle.sorts]

    def name(self, style: Style) -> str:
        return style.say("count.name")

    def prompt(self, style: Style, answer: bool) -> str:
        return "" if answer else style.say("count.prompt")

    def whole_room(self, style: Style, scale: float = 1) -> Room:
        """For the frame and the key, at this share of the size that they were made for."""
        height, line = self.puzzle.height + KEY_GAP + self.key.height, _frame_line(style)
        return Room(scale * self.puzzle.width * MM, scale * height * MM, line, line)

    def room(self, style: Style, answer: bool) -> Room:
        if not answer:
            return self.whole_room(style, _GOOD_SCALE)
        box = max(_ANSWER_BOX, style.sizes.smallest / NUMBER_SHARE)
        return _framed(Key(len(self.arts), min(2, len(self.arts)), False, box), style)

    def least_room(self, style: Style, answer: bool) -> Room:
        return self.room(style, answer) if answer else self.whole_room(style, _LEAST_SCALE)

    def comfortable_zoom(self, answer: bool) -> float:
        return 1

    def shortfall(self, width: float, height: float, style: Style, answer: bool) -> str:
        if answer:
            return ""
        side = int(SMALLEST * max(0, self.whole_room(style).zoom(width, height)))
        return f"Its pictures could be as small as {side} mm, and a child needs {SMALLEST:g} mm."

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        if not answer:
            return self.sheet(width, height, style, ())
        scale = self.whole_room(style).zoom(width, height)
        type_size = scale * self.key.box * MM * NUMBER_SHARE
        if scale >= _ANSWER_SCALE and type_size >= style.sizes.smallest:
            return self.sheet(width, height, style, self.numbers)
        return self._cards(width, height, style)

    def sheet(self, width: float, height: float, style: Style, numbers: Sequence[int]) -> Drawing:
        """The scatter and its key, with these numbers written in."""
        puzzle, line = self.puzzle, _frame_line(style)
        scale = self.whole_room(style).zoom(width, height) * MM
        across, down, key = scale * puzzle.width, scale * puzzle.height, self.key.scaled(scale)
        longer = max(across, down)
        sorts = {sort.picture: (sort, art) for sort, art in zip(puzzle.sorts, self.arts)}
        top = down + scale * KEY_GAP
        outline = style.design.plate(0, 0, across, down, 4 * scale)
        shapes: list[Shape] = [style.design.border(outline, line, style)]
        for item in puzzle.items:
            sort, art = sorts[item.picture]
            side = longer * item.size / sort.width
            shapes += art.draw(longer * item.x, longer * item.y, side, style, angle=item.angle)
        shapes.append(Group(draw_key(key, self.arts, numbers, across, style), 0, top))
        edge = line / 2
        box = edge, edge, edge + across, edge + down
        return Drawing([Group(shapes, edge, edge)], across + line, top + key.height + line, box)

    def _cards(self, width: float, height: float, style: Style) -> Drawing:
        """Framed, so that they are not read with those of the next answer."""
        cards, line = len(self.arts), style.line(0.8)

        def fitted(columns: int) -> Key:
            key = Key(cards, columns, False)
            return key.scaled(min(_framed(key, style).zoom(width, height), _LARGEST_ANSWER_BOX))

        key = max(map(fitted, range(1, min(4, cards) + 1)), key=lambda key: key.box)
        room, edge = _framed(key, style), line / 2
        outline = style.design.plate(edge, edge, room.width, room.height, key.box / 3)
        inside = Group(
            draw_key(key, self.arts, self.numbers, room.width, style), edge, edge + key.gap
        )
        box = edge, edge, edge + room.width, edge + room.height
        shapes: list[Shape] = [style.design.border(outline, line, style), inside]
        return Drawing(shapes, room.width + line, room.height + line, box)

    def example(self) -> "CountFigure":
        return CountFigure(EXAMPLE, example_arts(self.arts))

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        turned = any(item.angle for figure in alike for item in figure.puzzle.items)
        return count_lesson(self.example(), turned, style)


def _framed(key: Key, style: Style) -> Room:
    return Room(key.width + 2 * key.gap, key.height + 2 * key.gap, style.line(0.8), style.line(0.8))


def _frame_line(style: Style) -> float:
    return style.line(1.4)
