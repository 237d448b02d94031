"""How a page is divided among its figures. All pages of a section share one arrangement."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from layouts.drawing import Point
from layouts.figures.readers import is_for_children
from layouts.pages.caption import AnswerCaption, Caption, LineCaption, PuzzleCaption, SideCaption
from layouts.pages.frame import Frame, Head
from layouts.pages.manuscript import Entry
from layouts.style import Style
from layouts.text.typeset import Paragraph

_WIDE = 26  # ems of a slot, from which a large task does not break into many lines


@dataclass(frozen=True)
class Arrangement:
    answer: bool
    places: int
    columns: int
    size: Point  # of the area that it fills
    heading: Head = "full"
    name_line: bool = False
    tight: bool = False  # captions take one line, and rows stand close
    side: float = 0  # the width of a column for captions, beside their figures
    air: float = 0  # kept clear at the left and the right
    task: Paragraph | None = None  # that all its puzzles share, and that is printed once
    large_task: bool = False  # each puzzle's is set for a child to read
    above: float = 0  # the heights that captions take
    below: float = 0

    @property
    def rows(self) -> int:
        return ceil(self.places / self.columns)

    @property
    def gap(self) -> float:
        return min(24, self.size[0] / 20) * (0.75 if self.answer or self.air else 1)

    @property
    def row_gap(self) -> float:
        return min(self.gap, 8 if self.task else 12) if self.tight else self.gap

    @property
    def top(self) -> float:
        return self.task.height + 1 if self.task else 0

    @property
    def slot(self) -> Point:
        width, height = self.size[0] - 2 * self.air, self.size[1] - self.top
        return (
            (width + self.gap) / self.columns - self.gap,
            (height + self.row_gap) / self.rows - self.row_gap,
        )

    @property
    def space(self) -> Point:
        """What the captions leave for every figure alike."""
        width, height = self.slot
        return width - (self.side + self.gap if self.side else 0), height - self.above - self.below

    def frame(self, width: float, height: float, style: Style) -> Frame:
        return Frame(width, height, style, self.heading, style.shows("page-numbers"))

    def within(self, size: Point, style: Style) -> "Arrangement":
        """On a page that would have this much room with an ordinary head and foot."""
        ordinary = Frame(*size, style).room(style.shows("name-lines") and not self.answer)
        gain = self.frame(*size, style).room(self.name_line) - ordinary
        return replace(self, size=(size[0], size[1] + gain))

    def caption(self, entry: Entry, style: Style) -> Caption:
        (width, height), style = self.slot, style.for_section(entry.section)
        if self.answer:
            return AnswerCaption(entry, style, width, self.tight)
        if self.side:
            return SideCaption(entry, style, self.side)
        if self.tight:
            prompt = "" if self.task else entry.prompt(style, answer=False)
            return LineCaption(entry, style, width, min(width, height - 16), prompt)
        return PuzzleCaption(entry, style, width, self.large_task)

    def measured(self, entries: Sequence[Entry], style: Style) -> tuple["Arrangement", list[Point]]:
        """With room for the captions of all these, and the space for each one's figure. One whose
        caption does not fit has none. A child's task is large, unless a figure needs the room."""
        roomy = self.places <= 2 and self.slot[0] >= _WIDE * style.sizes.body
        if roomy and is_for_children(style) and not (self.answer or self.side):
            found, spaces = replace(self, large_task=True)._measured(entries, style)
            if all(e.rooms[False].zoom(*space) >= 1 for e, space in zip(entries, spaces)):
                return found, spaces
        return self._measured(entries, style)

    def _measured(
        self, entries: Sequence[Entry], style: Style
    ) -> tuple["Arrangement", list[Point]]:
        captions = [self.caption(entry, style) for entry in entries]
        above, below = max(c.above for c in captions), max(c.below for c in captions)
        found = replace(self, above=above, below=below)
        limit, height = (self.side or self.slot[0]) + 0.01, self.slot[1]
        fitting = (c.least <= limit and c.height <= height for c in captions)
        return found, [found.space if fits else (0, 0) for fits in fitting]
