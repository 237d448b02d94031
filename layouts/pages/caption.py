"""The text above and below one puzzle or answer."""

from layouts.art.symbols import MARK_PITCH, level_marks
from layouts.colours import readable_on
from layouts.drawing import Link, Path, Shape, rectangle
from layouts.pages.manuscript import Entry
from layouts.style import Style
from layouts.text.typeset import CENTRE, RIGHT, Type

GAP = 6.0  # between a caption and its figure
_WIDEST_PAGE = 888


def badge(number: int, size: float, style: Style) -> tuple[list[Shape], float]:
    """A number on a plate whose top left is the origin, and the plate's width."""
    kind = style.type("givens", size, readable_on(style.accent))
    height = 1.55 * size
    width = max(height, kind.width(str(number)) + 0.7 * size)
    plate = rectangle(0, 0, width, height, height / 2 if style.playful else 0)
    return [
        Path(plate, fill=style.accent),
        kind.at(str(number), width / 2, height / 2, CENTRE),
    ], width


class Caption:
    """Measured for a slot `limit` wide. It looks the same at any width from `least` up to that."""

    def __init__(self, entry: Entry, style: Style, answer: bool, limit: float) -> None:
        self.entry, self.style, self.answer = entry, style, answer
        sizes = style.sizes
        size = max(sizes.small, sizes.body * (0.8 if answer or limit < 200 else 1))
        self._small = style.type("body", sizes.small, style.muted)
        self._label = style.type("body", max(sizes.small, 0.85 * size))
        self._badge, self._badge_width = badge(entry.number, size, style)
        self._row = 1.55 * size
        self._mark = min(12, 0.9 * size)
        prompt = style.type("body", sizes.small if answer else self._label.size)
        self._prompt = prompt.wrap(entry.figure.prompt(style, answer), limit)

        beside = self._badge_width + size / 2
        self._pointer = "book.puzzle_on" if answer else "book.answer_on"
        pointer = self._small.width(style.say(self._pointer, page=_WIDEST_PAGE))
        if pointer > limit - answer * beside:
            self._pointer = "book.page" if answer else "book.answer_short"
            pointer = self._small.width(style.say(self._pointer, page=_WIDEST_PAGE))
        self._level = "" if answer else style.say(f"levels.{entry.level}")
        self._level_below = False
        self.below = 0.0
        if answer:
            widths = [beside + pointer]
        else:
            marks, level = beside + 5 * MARK_PITCH * self._mark, self._label.width(self._level)
            self._level_below = marks + level + GAP > limit
            self._code = style.type("digits", sizes.small, style.muted).wrap(entry.code, limit)
            self._stacked = self._code.width + pointer + 2 * GAP > limit
            widths = [max(marks, level) if self._level_below else marks + level + GAP]
            widths += (
                [self._code.width, pointer]
                if self._stacked
                else [self._code.width + pointer + 2 * GAP]
            )
            self.below = GAP / 2 + self._code.height + self._stacked * self._small.leading
        self.least = max(*widths, self._prompt.width)
        self._prompt_top = self._row + self._level_below * self._label.leading + 2
        self.above = self._prompt_top + self._prompt.height + (GAP / 2 if answer else GAP)

    def draw(self, width: float, bottom: float, other_page: int | None) -> list[Shape]:
        """From the origin, with the figure ending at the height `bottom`."""
        shapes = self._badge + self._prompt.at(0, self._prompt_top)
        middle = self._row / 2
        if not self.answer:
            left = width - (4 * MARK_PITCH + 1) * self._mark - 0.5
            shapes += level_marks(self.entry.level, left, middle, self._mark, self.style)
            if self._level_below:
                shapes.append(
                    self._label.at(self._level, 0, self._row + self._label.leading / 2 + 1)
                )
            else:
                shapes.append(self._label.at(self._level, left - GAP, middle, RIGHT))
            shapes += self._code.at(0, bottom + GAP / 2 + self._stacked * self._small.leading)
            middle = bottom + GAP / 2 + self._small.leading / 2
        if other_page is not None:
            text = self.style.say(self._pointer, page=other_page)
            left = width - self._small.width(text) if self.answer or not self._stacked else 0
            shapes += _linked(self._small, text, left, middle, other_page)
        return shapes


def _linked(kind: Type, text: str, left: float, middle: float, page: int) -> list[Shape]:
    box = (left, middle - kind.size / 2, left + kind.width(text), middle + kind.size / 2)
    return [kind.at(text, left, middle), Link(box, page)]
