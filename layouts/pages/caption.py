"""The text around one puzzle or answer: above and below it, or in a column at its side."""

import re
from abc import ABC, abstractmethod
from functools import cached_property

from layouts.art.symbols import MARK_PITCH
from layouts.drawing import Link, Shape
from layouts.pages.manuscript import Entry
from layouts.style import Style
from layouts.text.typeset import LEFT, RIGHT, Paragraph

GAP = 6.0  # between a caption and its figure
_WIDEST_PAGE = 888
_WIDEST_SIGN = "W"


class Caption(ABC):
    """Measured for a space `limit` wide. It holds at any width from `least` up to that."""

    above = below = 0.0  # the heights that it takes from the figure
    least = height = 0.0  # the width and height that it needs

    def __init__(self, entry: Entry, style: Style, limit: float, scale: float) -> None:
        self.entry, self.style = entry, style
        size = max(style.sizes.small, style.sizes.body * scale)
        self._small = style.type("body", style.sizes.small, style.muted)
        self._label = style.type("body", max(style.sizes.small, min(0.85 * size, style.sizes.body)))
        self._badge, badge_width = style.design.badge(entry.number, size, style)
        self._indent = badge_width + size / 2
        self._row = 1.55 * size
        self._mark = min(13, 0.9 * size)
        self._marks_width = (4 * MARK_PITCH + 1) * self._mark + 1
        self._level = style.say(f"levels.{entry.level}")
        self._limit = limit

    @cached_property
    def _code(self) -> Paragraph:
        return self._wrapped(self.entry.code)

    @cached_property
    def _widest_code(self) -> Paragraph:
        """Space is kept for this, so that the figure has the same whatever the seed."""
        return self._wrapped(re.sub("[^-]", _WIDEST_SIGN, self.entry.code))

    def _wrapped(self, code: str) -> Paragraph:
        return self.style.type("digits", self._small.size, self.style.muted).wrap(code, self._limit)

    @abstractmethod
    def draw(self, width: float, bottom: float, other_page: int | None) -> list[Shape]:
        """From the origin, with the figure ending at the height `bottom`."""

    def _choose_pointer(self, long: str, short: str, limit: float) -> float:
        """Settle the words that point to the other page, and return their width."""
        widths = {
            key: self._small.width(self.style.say(key, page=_WIDEST_PAGE)) for key in (long, short)
        }
        self._pointer = long if widths[long] <= limit else short
        return widths[self._pointer]

    def _marks(self, left: float, middle: float) -> list[Shape]:
        style = self.style
        return style.design.level_marks(self.entry.level, left + 0.5, middle, self._mark, style)

    def _link(self, page: int | None, x: float, middle: float, align: float) -> list[Shape]:
        if page is None:
            return []
        text = self._small.at(self.style.say(self._pointer, page=page), x, middle, align)
        right = text.x + self._small.width(text.text)
        return [text, Link((text.x, middle - text.size / 2, right, middle + text.size / 2), page)]


class AnswerCaption(Caption):
    def __init__(self, entry: Entry, style: Style, limit: float) -> None:
        super().__init__(entry, style, limit, scale=0.8)
        pointer = self._choose_pointer("book.puzzle_on", "book.page", limit - self._indent)
        self._prompt = self._label.wrap(entry.prompt(style, answer=True), limit)
        self.least = max(self._indent + pointer, self._prompt.width)
        self.above = self._row + self._prompt.height + GAP

    def draw(self, width: float, bottom: float, other_page: int | None) -> list[Shape]:
        link = self._link(other_page, width, self._row / 2, RIGHT)
        return self._badge + link + self._prompt.at(0, self._row + 2)


class PuzzleCaption(Caption):
    """Number, task and level above; code and answer page below. Each takes one line if it can."""

    def __init__(self, entry: Entry, style: Style, limit: float) -> None:
        super().__init__(entry, style, limit, scale=0.8 if limit < 200 else 1)
        self._prompt = self._label.wrap(entry.prompt(style, answer=False), limit)
        marks, level = self._indent + self._marks_width, self._label.width(self._level)
        self._level_below = marks + level + GAP > limit
        head = max(marks, level) if self._level_below else marks + level + GAP
        self._prompt_top = self._row + self._level_below * self._label.leading + 2
        self._inline = head + self._prompt.width + 3 * GAP <= min(limit, 420)
        self.above = self._prompt_top + (0 if self._inline else self._prompt.height) + GAP

        pointer = self._choose_pointer("book.answer_on", "book.answer_short", limit)
        foot = self._code.width + pointer + 2 * GAP
        self._stacked = self._widest_code.width + pointer + 2 * GAP > limit
        self.below = GAP + self._widest_code.height + self._stacked * self._small.leading
        self.least = max(
            head + self._prompt.width + 3 * GAP if self._inline else max(head, self._prompt.width),
            max(self._code.width, pointer) if self._stacked else foot,
        )

    def draw(self, width: float, bottom: float, other_page: int | None) -> list[Shape]:
        middle, left = self._row / 2, width - self._marks_width
        shapes = self._badge + self._marks(left, middle)
        if self._inline:
            shapes += self._prompt.at(self._indent, middle - self._prompt.height / 2)
        else:
            shapes += self._prompt.at(0, self._prompt_top)
        if self._level_below:
            shapes.append(self._label.at(self._level, 0, self._row + self._label.leading / 2 + 1))
        else:
            shapes.append(self._label.at(self._level, left - GAP, middle, RIGHT))
        shapes += self._code.at(0, bottom + GAP + self._stacked * self._small.leading)
        align = LEFT if self._stacked else RIGHT
        middle = bottom + GAP + self._small.leading / 2
        return shapes + self._link(other_page, align * width, middle, align)


class SideCaption(Caption):
    """For a wide slot, where the figure is then free to take all of its height."""

    def __init__(self, entry: Entry, style: Style, limit: float) -> None:
        super().__init__(entry, style, limit, scale=1.45 if style.sizes.body < 15 else 1.1)
        self._prompt = self._label.wrap(entry.prompt(style, answer=False), limit)
        pointer = self._choose_pointer("book.answer_on", "book.answer_short", limit)
        self.least = max(pointer, self._marks_width, self._label.width(self._level))
        self._prompt_top = self._row + GAP + 2.5 * self._label.leading
        self._foot = self._code.height + self._small.leading
        widest_foot = self._widest_code.height + self._small.leading
        self.height = self._prompt_top + self._prompt.height + GAP + widest_foot

    def draw(self, width: float, bottom: float, other_page: int | None) -> list[Shape]:
        top, leading = self._row + GAP, self._label.leading
        return [
            *self._badge,
            self._label.at(self._level, 0, top + leading / 2),
            *self._marks(0, top + 1.5 * leading),
            *self._prompt.at(0, self._prompt_top),
            *self._link(other_page, 0, bottom - self._foot + self._small.leading / 2, LEFT),
            *self._code.at(0, bottom - self._code.height),
        ]
