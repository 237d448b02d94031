"""Several puzzles, or several answers, on one page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from layouts.drawing import Drawing, Group, Point, Shape
from layouts.pages.arrangement import Arrangement
from layouts.pages.caption_parts import Measure, lines
from layouts.pages.manuscript import Entry
from layouts.style import Style


@dataclass(frozen=True)
class Grid:
    """Its entries fill the arrangement's places from the top, and may leave some empty."""

    entries: Sequence[Entry]
    arrangement: Arrangement

    @property
    def answer(self) -> bool:
        return self.arrangement.answer

    def spaces(self, style: Style) -> list[Point]:
        """For each figure."""
        return [self.arrangement.space] * len(self.entries)

    def draw(
        self, style: Style, other_pages: Mapping[int, int]
    ) -> tuple[list[Shape], list[tuple[Drawing, Point]]]:
        """The page's shapes, and each figure's own drawing with the place that it was put."""
        plan, from_right = self.arrangement, style.rtl
        captions = [plan.caption(entry, style) for entry in self.entries]
        arts = [c.entry.figure.draw(*plan.space, c.style, self.answer) for c in captions]
        (width, _), columns, side, gap = plan.size, plan.columns, plan.side, plan.gap
        rows = [range(len(arts))[n : n + columns] for n in range(0, len(arts), columns)]
        heights = [max(max(arts[n].height, captions[n].height) for n in row) for row in rows]
        widest = max(art.width for art in arts)
        column = side + gap + widest if side else max(widest, *(c.least for c in captions))
        # Spare width goes evenly between the columns and beside them.
        pitch = min(
            plan.slot[0] + gap, column + max(gap, (width - columns * column) / (columns + 1))
        )
        # Spare height goes between the rows and under them, so that the eye starts near the head.
        spare = plan.space[1] - sum(heights) / len(rows)
        top = plan.top + min(0.35 * spare, gap)
        way = -1 if from_right else 1
        shapes: list[Shape] = []
        if plan.task:
            task = lines(plan.task, from_right)
            start = min((width - (columns - 1) * pitch - column) / 2, width - task.width)
            shapes += Measure(width, from_right).put(task, start, -2)
        placed = []
        for row, height in zip(rows, heights):
            across = len(row) if len(arts) == plan.places else columns
            for place, index in enumerate(row):
                art, caption = arts[index], captions[index]
                centre = width / 2 + way * (place - (across - 1) / 2) * pitch
                span = side or max(art.width, caption.least)
                left = centre - span / 2
                if side:
                    left -= way * (gap + widest) / 2
                    centre += way * (side + gap) / 2
                other_page = other_pages.get(caption.entry.number)
                # A caption that is shorter than its neighbours stays with its figure.
                drop = plan.above - caption.above if plan.tight else 0
                text = caption.draw(span, plan.above + height - drop, other_page)
                corner = (centre - art.width / 2, top + plan.above + (height - art.height) / 2)
                shapes += [Group(text, left, top + drop), Group(art.shapes, *corner)]
                placed.append((art, corner))
            top += plan.above + height + plan.below + plan.row_gap + spare
        return shapes, placed
