"""Several puzzles, or several answers, on one page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from layouts.drawing import Drawing, Group, Point, Shape
from layouts.pages.caption import AnswerCaption, Caption, PuzzleCaption, SideCaption
from layouts.pages.manuscript import Entry
from layouts.style import Style

SIDE_COLUMN = 14.5  # ems of small type


@dataclass(frozen=True)
class Grid:
    entries: Sequence[Entry]
    answer: bool
    columns: int
    size: Point  # of the area that it fills
    beside: bool = False  # captions stand in a column at the left of their figures

    @property
    def rows(self) -> int:
        return ceil(len(self.entries) / self.columns)

    @property
    def gap(self) -> float:
        return min(24, self.size[0] / 20) * (0.8 if self.answer else 1)

    @property
    def slot(self) -> Point:
        (width, height), gap = self.size, self.gap
        return (width + gap) / self.columns - gap, (height + gap) / self.rows - gap

    def _side(self, style: Style) -> float:
        return min(SIDE_COLUMN * style.sizes.small, 0.36 * self.slot[0]) if self.beside else 0

    def _captions(self, style: Style) -> tuple[list[Caption], Point]:
        """The captions, and the space that they leave for every figure alike."""
        (width, height), side = self.slot, self._side(style)
        kind = AnswerCaption if self.answer else SideCaption if side else PuzzleCaption
        captions = [kind(e, style.for_section(e.section), side or width) for e in self.entries]
        taken = max(c.above for c in captions) + max(c.below for c in captions)
        return [*captions], (width - (side + self.gap if side else 0), height - taken)

    def spaces(self, style: Style) -> list[Point]:
        """For each figure. One whose caption does not fit has none."""
        captions, space = self._captions(style)
        limit, height = self._side(style) or self.slot[0], self.slot[1]
        return [space if c.least <= limit and c.height <= height else (0, 0) for c in captions]

    def draw(
        self, style: Style, other_pages: Mapping[int, int]
    ) -> tuple[list[Shape], list[tuple[Drawing, Point]]]:
        """The page's shapes, and each figure's own drawing with the place that it was put."""
        captions, space = self._captions(style)
        arts = [c.entry.figure.draw(*space, c.style, self.answer) for c in captions]
        above, below = max(c.above for c in captions), max(c.below for c in captions)
        side, widest = self._side(style), max(art.width for art in arts)
        rows = [range(len(arts))[n : n + self.columns] for n in range(0, len(arts), self.columns)]
        heights = [max(max(arts[n].height, captions[n].height) for n in row) for row in rows]
        # Spare height goes between the rows and under them, so that the eye starts near the head.
        spare = space[1] - sum(heights) / len(rows)
        shapes: list[Shape] = []
        placed = []
        top = 0.35 * spare
        for row, height in zip(rows, heights):
            for index in row:
                art, caption = arts[index], captions[index]
                offset = index - (row[0] + row[-1]) / 2
                centre = self.size[0] / 2 + offset * (self.slot[0] + self.gap)
                span = side or max(art.width, caption.least)
                left = centre - span / 2
                if side:
                    left = centre - (side + self.gap + widest) / 2
                    centre += (side + self.gap) / 2
                text = caption.draw(span, above + height, other_pages.get(caption.entry.number))
                corner = (centre - art.width / 2, top + above + (height - art.height) / 2)
                shapes += [Group(text, left, top), Group(art.shapes, *corner)]
                placed.append((art, corner))
            top += above + height + below + self.gap + spare
        return shapes, placed
