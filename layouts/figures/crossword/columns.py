"""Clues, or the words of a fill-in, in balanced columns.

Filling columns in turn to a height of (total / columns + the tallest block) leaves each but the
last with more than its share, so all blocks fit, in any order. That bounds the height before the
seed has said which clues go across.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from math import inf
from typing import NamedTuple

from layouts.drawing import Shape
from layouts.figures.crossword.listing import Heading, Listing, Scale, Setting
from layouts.style import Style
from layouts.text.typeset import RIGHT, Paragraph

_NARROWEST = 9  # ems of a column of clues
_PLEASANT = 15
_MOST_COLUMNS = 6

Item = tuple[int, str]  # its number, or 0, and its text


class _Block(NamedTuple):
    """What is never parted: an item, with its heading if it is the first, or a short group."""

    heading: Heading | None
    items: Sequence[tuple[int, Paragraph]]
    height: float  # with the space above its heading


@dataclass(frozen=True)
class Columns(Listing):
    groups: tuple[tuple[Heading, tuple[Item, ...]], ...]
    numbered: bool

    def unplaced(self) -> "Columns":
        if not self.numbered:
            return self
        texts = sorted(text for _, items in self.groups for _, text in items)
        (first, _), *others = self.groups
        rest = ((heading, ()) for heading, _ in others)
        return replace(self, groups=((first, tuple((0, text) for text in texts)), *rest))

    def least_width(self, scale: Scale) -> float:
        widths = [heading.width(scale) for heading, _ in self.groups]
        if self.numbered:
            return max(_NARROWEST * scale.body.size, *widths)
        widths += (scale.body.width(text) for _, items in self.groups for _, text in items)
        return max(widths) + 0.1

    def most_height(self, width: float, scale: Scale) -> float:
        if not self.numbered:
            return min((setting.height for setting in self.settings(width, scale)), default=inf)
        head, heights = Heading.height(scale) + _above(scale), []
        for count, column in self._measures(width, scale):
            each = [
                self._wrapped(text, column, scale).height + self._pad(scale)
                for _, items in self.groups
                for _, text in items
            ]
            total = sum(each) + head * len(self.groups)
            heights.append(min(total, total / count + max(each) + head))
        return min(heights, default=inf)

    def settings(self, width: float, scale: Scale) -> list[Setting]:
        found = []
        for count, column in self._measures(width, scale):
            merit = 0.9 if self.numbered and column < _PLEASANT * scale.body.size else 1
            groups = self._blocks(column, scale)
            flowing = _balanced([block for group in groups for block in group], count)
            ways = [(flowing, (0.9 if self.numbered else 0.75) * merit)]
            if not self.numbered:
                whole = [_joined(group) for group in groups]
                ways.append((_balanced(whole, count), merit))
            elif count == len(groups):
                ways.append((groups, merit))
            for columns, own in ways:
                heights = [sum(b.height for b in each) - _lead(each, scale) for each in columns]
                own *= 0.85 + 0.15 * sum(heights) / len(heights) / max(heights)
                own *= 0.97 if len(columns) == 1 else 1
                draw = partial(self._draw, columns, width, column, scale)
                found.append(Setting(max(heights), draw, own))
        return found

    def _measures(self, width: float, scale: Scale) -> list[tuple[int, float]]:
        """The counts of columns that are worth trying, each with its columns' width."""
        most = int((width + scale.gutter) / (self.least_width(scale) + scale.gutter) + 1e-9)
        most = min(most, 3 if self.numbered else _MOST_COLUMNS)
        counts = range(max(1, most - (1 if self.numbered else 3)), most + 1)
        return [(n, (width + scale.gutter) / n - scale.gutter) for n in counts]

    def _indent(self, scale: Scale) -> float:
        return scale.bold.width("88") + 0.55 * scale.body.size if self.numbered else 0

    def _pad(self, scale: Scale) -> float:
        return (0.3 if self.numbered else 0.12) * scale.body.size

    def _wrapped(self, text: str, column: float, scale: Scale) -> Paragraph:
        return scale.body.wrap(text, column - self._indent(scale))

    def _blocks(self, column: float, scale: Scale) -> list[list[_Block]]:
        groups = []
        for heading, items in self.groups:
            blocks: list[_Block] = []
            for number, text in items:
                lines = self._wrapped(text, column, scale)
                head = 0 if blocks else Heading.height(scale) + _above(scale)
                height = head + lines.height + self._pad(scale)
                blocks.append(_Block(None if blocks else heading, [(number, lines)], height))
            groups.append(blocks)
        return [group for group in groups if group]

    def _draw(
        self,
        columns: Sequence[Sequence[_Block]],
        width: float,
        column: float,
        scale: Scale,
        style: Style,
    ) -> list[Shape]:
        shapes: list[Shape] = []
        pitch, indent = column + scale.gutter, self._indent(scale)
        left = (width + scale.gutter - len(columns) * pitch) / 2
        for place, blocks in enumerate(columns):
            x, y = left + place * pitch, -_lead(blocks, scale)
            for heading, items, _ in blocks:
                if heading:
                    shapes += heading.draw(x, y + _above(scale), column, scale, style)
                    y += _above(scale) + Heading.height(scale)
                for number, lines in items:
                    if number:
                        end, middle = (
                            x + indent - 0.55 * scale.body.size,
                            y + lines.type.leading / 2,
                        )
                        shapes.append(scale.bold.at(str(number), end, middle, RIGHT))
                    shapes += lines.at(x + indent, y)
                    y += lines.height + self._pad(scale)
        return shapes


def _above(scale: Scale) -> float:
    return 0.6 * scale.body.size


def _lead(column: Sequence[_Block], scale: Scale) -> float:
    """The space that a heading does without at the top of a column."""
    return _above(scale) if column[0].heading else 0


def _joined(blocks: Sequence[_Block]) -> _Block:
    items = [item for block in blocks for item in block.items]
    return _Block(blocks[0].heading, items, sum(block.height for block in blocks))


def _balanced(blocks: Sequence[_Block], count: int) -> list[list[_Block]]:
    """In at most `count` columns, of which the tallest is as short as it can be."""
    ends = [0, *accumulate(block.height for block in blocks)]
    limit = max(ends[-1] / count, *(block.height for block in blocks))
    while True:
        starts, next_limit = [0], inf
        for at in range(1, len(blocks)):
            if (height := ends[at + 1] - ends[starts[-1]]) > limit + 1e-6:
                starts.append(at)
                next_limit = min(next_limit, height)
        if len(starts) <= count:
            return [list(blocks[a:b]) for a, b in zip(starts, [*starts[1:], len(blocks)])]
        limit = next_limit
