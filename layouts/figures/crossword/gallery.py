"""Pictures as clues: numbered, in even rows under Across and Down."""

from dataclasses import dataclass, replace
from functools import partial
from math import ceil, inf

from layouts.art.art import Art
from layouts.drawing import Shape
from layouts.figures.crossword.listing import Heading, Listing, Scale, Setting
from layouts.style import Style
from layouts.text.typeset import RIGHT

Pictures = tuple[tuple[int, Art], ...]  # each with its number


@dataclass(frozen=True)
class Gallery(Listing):
    groups: tuple[tuple[Heading, Pictures], ...]  # across, then down
    count: int
    has_pictures = True

    def unplaced(self) -> "Gallery":
        return replace(self, groups=tuple((heading, ()) for heading, _ in self.groups))

    def least_width(self, scale: Scale) -> float:
        return max(_tile(scale), *(heading.width(scale) for heading, _ in self.groups))

    def most_height(self, width: float, scale: Scale) -> float:
        if width < self.least_width(scale):
            return inf
        splits = ((n, self.count - n) for n in range(1, self.count))
        return max(min(height for height, _ in self._ways(s, width, scale)) for s in splits)

    def settings(self, width: float, scale: Scale) -> list[Setting]:
        if width < self.least_width(scale):
            return []
        across, down = (len(pictures) for _, pictures in self.groups)
        return [
            Setting(height, partial(self._draw, boxes, scale))
            for height, boxes in self._ways((across, down), width, scale)
        ]

    def _ways(
        self, counts: tuple[int, int], width: float, scale: Scale
    ) -> list[tuple[float, list[tuple[float, float, float]]]]:
        """One group above the other, or side by side: the height, and each group's left, top and
        width."""
        drop = _height(counts[0], width, scale) + 0.3 * scale.body.size
        ways = [(drop + _height(counts[1], width, scale), [(0.0, 0.0, width), (0.0, drop, width)])]
        shared = width - scale.gutter
        places = int(shared / _tile(scale))
        for taken in sorted(
            range(1, places), key=lambda n: abs(n / places - counts[0] / self.count)
        ):
            left = shared * taken / places
            if min(left, shared - left) >= self.least_width(scale):
                height = max(_height(n, w, scale) for n, w in zip(counts, (left, shared - left)))
                ways.append((height, [(0, 0, left), (left + scale.gutter, 0, shared - left)]))
        return ways

    def _draw(
        self, boxes: list[tuple[float, float, float]], scale: Scale, style: Style
    ) -> list[Shape]:
        shapes: list[Shape] = []
        side, indent = scale.picture, _indent(scale)
        for (heading, pictures), (left, top, width) in zip(self.groups, boxes):
            shapes += heading.draw(left, top, width, scale, style)
            in_row = ceil(len(pictures) / _rows(len(pictures), width, scale))
            pitch = width / in_row
            for place, (number, art) in enumerate(pictures):
                row, column = divmod(place, in_row)
                x = left + column * pitch + (pitch - indent - side) / 2 + indent
                y = top + Heading.height(scale) + row * _row_height(scale) + 0.2 * scale.body.size
                size, start = scale.bold.size, x + side * (1 - art.extent[0]) / 2
                shapes.append(scale.bold.at(str(number), start - 0.4 * size, y + size / 2, RIGHT))
                shapes += art.draw(x + side / 2, y + side / 2, side, style)
        return shapes


def _indent(scale: Scale) -> float:
    return scale.bold.width("88") + 0.2 * scale.bold.size


def _tile(scale: Scale) -> float:
    return _indent(scale) + 1.1 * scale.picture


def _row_height(scale: Scale) -> float:
    return 1.08 * scale.picture + 0.3 * scale.body.size


def _rows(count: int, width: float, scale: Scale) -> int:
    return ceil(count / int(width / _tile(scale) + 1e-9))


def _height(count: int, width: float, scale: Scale) -> float:
    return Heading.height(scale) + _rows(count, width, scale) * _row_height(scale)
