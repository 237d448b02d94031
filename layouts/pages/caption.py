"""The text around one puzzle or answer: above and below it, or in a column at its side."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from generator.levels import LEVELS
from layouts.drawing import Shape
from layouts.pages import caption_parts as parts
from layouts.pages.caption_parts import WIDEST_PAGE, Measure, Piece, abreast, pattern
from layouts.pages.manuscript import Entry
from layouts.style import Style
from layouts.text.direction import is_rtl

GAP = 6.0  # between a caption and its figure
_TIGHT_GAP = 2.5  # and on a dense page
_LARGE_TASK = 1.15  # times the body size, for a child
_USUAL_SIGN = "B"  # a little wider than the mean of a code's signs


class Caption(ABC):
    """Measured for a space `limit` wide. It holds at any width from `least` up to that."""

    above = below = 0.0  # the heights that it takes from the figure
    least = height = 0.0  # the width and height that it needs

    def __init__(self, entry: Entry, style: Style, limit: float, scale: float, prompt: str) -> None:
        self.entry, self.style = entry, style
        sizes = style.sizes
        size = max(sizes.small, sizes.body * scale)
        self._small = style.type("body", sizes.small, style.muted)
        self._digits = style.type("digits", sizes.small, style.muted)
        self._label = style.type("body", max(sizes.small, min(0.85 * size, sizes.body)))
        self._badge = parts.badge(entry, size, style)
        self._indent = self._badge.width + size / 2
        self._row = self._badge.height
        self._mark = min(13, 0.9 * size)
        self._prompt = parts.lines(self._label.wrap(prompt, limit), self.style.rtl)
        self._prompt_at_end = is_rtl(prompt) and not self.style.rtl
        self._code = entry.code if style.shows("codes") else ""
        self._points = (
            style.shows("references") and style.shows("answers") and entry.figure.has_answer
        )
        self._pointer = ""

    @abstractmethod
    def draw(self, width: float, bottom: float, other_page: int | None) -> list[Shape]:
        """From the origin, with the figure ending at the height `bottom`."""

    def _level(self) -> Piece:
        shown = self.style.shows("levels")
        return parts.words(self._label, self.style.say(f"levels.{self.entry.level}") * shown)

    def _pointer_width(self, key: str) -> float:
        return self._small.width(self.style.say(key, page=WIDEST_PAGE)) if self._points else 0

    def _choose_pointer(self, long: str, short: str, limit: float) -> float:
        """Settle the words that point to the other page, and return their width."""
        self._pointer = long if self._pointer_width(long) <= limit else short
        return self._pointer_width(self._pointer)

    def _link(self, page: int | None) -> Piece:
        if page is None or not self._points:
            return Piece()
        return parts.link(self._small, self.style.say(self._pointer, page=page), page)

    def _put_prompt(self, measure: Measure, top: float) -> list[Shape]:
        start = measure.width - self._prompt.width if self._prompt_at_end else 0
        return measure.put(self._prompt, start, top)


class AnswerCaption(Caption):
    """In a class's key it says whose the answer is, and the level that their sheet hides."""

    def __init__(self, entry: Entry, style: Style, limit: float, tight: bool) -> None:
        super().__init__(entry, style, limit, 0 if tight else 0.8, entry.prompt(style, True))
        free = limit - self._indent
        self._owner = self._owners_level = Piece()
        if entry.pupil:
            name = style.type("bold", self._label.size).wrap(entry.pupil.name, max(free, 1))
            self._owner = parts.lines(name, self.style.rtl)
            self._owners_level = parts.words(self._small, style.say(f"levels.{entry.level}"))
        owner, level = self._owner, self._owners_level
        self._owner_top = (self._row - self._label.leading) / 2
        self._head = max(self._row, self._owner_top + owner.height)
        short = self._pointer_width("book.page")
        self._second_row = bool(entry.pupil) and (
            abreast(owner.width, level.width, short, gap=GAP) > free
        )
        self._inline = (
            not entry.pupil
            and 0 < self._prompt.height <= self._label.leading
            and abreast(self._prompt.width, short, gap=GAP) <= free
        )
        beside = self._prompt.width if self._inline else owner.width * (not self._second_row)
        rest = abreast(beside, level.width, gap=GAP)
        pointer = self._choose_pointer(
            "book.puzzle_on", "book.page", free - rest - GAP * bool(rest)
        )
        line = max(owner.width, abreast(rest, pointer, gap=GAP))
        self.least = max(self._indent + line, self._prompt.width)
        self._prompt_top = self._head + self._second_row * self._small.leading
        self.above = self._prompt_top + self._prompt.height * (not self._inline)
        self.above += _TIGHT_GAP if tight else GAP

    def draw(self, width: float, bottom: float, other_page: int | None) -> list[Shape]:
        measure, link = Measure(width, self.style.rtl), self._link(other_page)
        shapes = measure.put(self._badge, 0, 0)
        shapes += measure.put(self._owner, self._indent, self._owner_top)
        if self._second_row:
            shapes += measure.put(self._owners_level, self._indent, self._head)
            shapes += measure.row([], [link], self._head + self._small.leading / 2, GAP)
        else:
            shapes += measure.row([], [self._owners_level, link], self._row / 2, GAP)
        if self._inline:
            top = (self._row - self._prompt.height) / 2
            return shapes + measure.put(self._prompt, self._indent, top)
        return shapes + self._put_prompt(measure, self._prompt_top + 1)


class PuzzleCaption(Caption):
    """Number, task and level above; code and answer page below. Each takes one line if it can."""

    def __init__(self, entry: Entry, style: Style, limit: float, large: bool = False) -> None:
        task = entry.prompt(style, answer=False)
        super().__init__(entry, style, limit, 0.8 if limit < 200 else 1, task)
        kind = style.type("body", _LARGE_TASK * style.sizes.body) if large else self._label
        self._prompt = parts.lines(kind.wrap(task, limit), style.rtl)
        self._word, self._marks = self._level(), parts.marks(entry, self._mark, style)
        prompt, level = self._prompt, self._word.width
        head = self._indent + abreast(level, self._marks.width, gap=GAP)
        self._level_below = bool(level) and head > limit
        if self._level_below:
            head = max(self._indent + self._marks.width, level)
        self._prompt_top = self._row + self._level_below * self._label.leading + 2
        one_line = head + prompt.width + (3 * GAP if level and prompt.width else 0)
        self._inline = (
            one_line <= (min(limit, 420) if level and not large else limit)
            and prompt.height <= kind.leading
        )
        self.above = self._prompt_top + (0 if self._inline else prompt.height) + GAP

        pointer = self._choose_pointer("book.answer_on", "book.answer_short", limit)
        self._foot = parts.code_lines(self._digits, self._code, limit)
        widest = parts.code_lines(self._digits, pattern(self._code), limit)
        self._stacked = bool(self._code and pointer) and (
            self._digits.width(pattern(self._code)) + pointer + 2 * GAP > limit
        )
        heights = widest.height, self._small.leading * bool(pointer)
        self.below = sum(heights) if self._stacked else max(heights)
        self.below += GAP * bool(self.below)
        widths = self._foot.width, pointer
        self.least = max(
            one_line if self._inline else max(head, prompt.width),
            max(widths) if self._stacked else abreast(*widths, gap=2 * GAP),
        )

    def draw(self, width: float, bottom: float, other_page: int | None) -> list[Shape]:
        measure, link = Measure(width, self.style.rtl), self._link(other_page)
        level = [self._marks] if self._level_below else [self._word, self._marks]
        shapes = measure.put(self._badge, 0, 0)
        if self._inline:
            shapes += measure.put(self._prompt, self._indent, (self._row - self._prompt.height) / 2)
        shapes += measure.row([], level, self._row / 2, GAP)
        if self._level_below:
            shapes += measure.put(self._word, 0, self._row + 1)
        if not self._inline:
            shapes += self._put_prompt(measure, self._prompt_top)
        shapes += measure.put(self._foot, 0, bottom + GAP + self._stacked * link.height)
        return shapes + measure.put(link, 0 if self._stacked else width - link.width, bottom + GAP)


class _Line(NamedTuple):
    marks: bool
    code: bool  # or else it goes under the figure
    pointer: str


_LINES = [  # from the fullest
    _Line(marks, code, pointer)
    for code in (True, False)
    for marks, pointer in (
        (True, "book.answer_on"),
        (True, "book.answer_short"),
        (False, "book.answer_short"),
        (False, "book.page"),
    )
]


class LineCaption(Caption):
    """For a dense page: all in one line, worded so as to be no wider than `snug`."""

    def __init__(self, entry: Entry, style: Style, limit: float, snug: float, prompt: str) -> None:
        super().__init__(entry, style, max(snug, 0.6 * limit), 0, prompt)
        marks, self._word = parts.marks(entry, self._mark, style), self._level()
        # The longest level and a long number, so that all captions of a page choose alike.
        number = style.design.badge(max(WIDEST_PAGE, entry.label), self._small.size, style)[1]
        level = max(self._label.width(style.say(f"levels.{each}")) for each in LEVELS)
        level *= style.shows("levels")

        def width(line: _Line, code: str, number: float, level: float) -> float:
            code_width = self._digits.width(code) * line.code
            pointer = self._pointer_width(line.pointer)
            return abreast(number, level, marks.width * line.marks, code_width, pointer, gap=GAP)

        def holds(line: _Line) -> bool:
            usual, widest = pattern(self._code, _USUAL_SIGN), pattern(self._code)
            return (
                width(line, usual, number, level) <= snug
                and width(line, widest, number, level) <= limit
            )

        line = next(filter(holds, _LINES), _LINES[-1])
        self._marks, self._pointer = marks if line.marks else Piece(), line.pointer
        self._inline_code = parts.words(self._digits, self._code * line.code)
        self._foot = parts.code_lines(self._digits, self._code * (not line.code), limit)
        self.least = width(line, self._code, self._badge.width, self._word.width)
        self._inline = self._prompt.height <= self._label.leading and (
            width(line, pattern(self._code), number, level) + self._prompt.width + GAP <= snug
        )
        if self._inline:
            self.least = abreast(self.least, self._prompt.width, gap=GAP)
        self.least = max(self.least, self._prompt.width, self._foot.width)
        self.above = self._row + (0 if self._inline else self._prompt.height) + _TIGHT_GAP
        if self._foot.height:
            self.below = parts.code_lines(self._digits, pattern(self._code), limit).height + 1

    def draw(self, width: float, bottom: float, other_page: int | None) -> list[Shape]:
        measure = Measure(width, self.style.rtl)
        first = [self._badge, *[self._prompt] * self._inline, self._word, self._marks]
        last = [self._inline_code, self._link(other_page)]
        shapes = measure.row(first, last, self._row / 2, GAP)
        if not self._inline:
            shapes += self._put_prompt(measure, self._row + 1)
        return shapes + measure.put(self._foot, 0, bottom + 1)


class SideCaption(Caption):
    """For a wide slot, where the figure is then free to take all of its height."""

    def __init__(self, entry: Entry, style: Style, limit: float) -> None:
        scale = 1.45 if style.sizes.body < 15 else 1.1
        super().__init__(entry, style, limit, scale, entry.prompt(style, answer=False))
        self._word, self._marks = self._level(), parts.marks(entry, self._mark, style)
        self._foot = parts.code_lines(self._digits, self._code, limit)
        pointer = self._choose_pointer("book.answer_on", "book.answer_short", limit)
        self.least = max(pointer, self._marks.width, self._word.width, self._badge.width)
        self._prompt_top = self._row + GAP + 2.5 * self._word.height
        widest = parts.code_lines(self._digits, pattern(self._code), limit)
        foot = widest.height + self._small.leading * bool(pointer)
        self.height = self._prompt_top + self._prompt.height + GAP + foot

    def draw(self, width: float, bottom: float, other_page: int | None) -> list[Shape]:
        measure, link = Measure(width, self.style.rtl), self._link(other_page)
        top = self._row + GAP
        return [
            *measure.put(self._badge, 0, 0),
            *measure.put(self._word, 0, top),
            *measure.row([self._marks], [], top + 1.5 * self._word.height, GAP),
            *self._put_prompt(measure, self._prompt_top),
            *measure.put(link, 0, bottom - self._foot.height - link.height),
            *measure.put(self._foot, 0, bottom - self._foot.height),
        ]
