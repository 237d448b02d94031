"""The key under a picture: for each colour its number, a swatch and its name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import ceil

from generator.colouring.model import KeyEntry
from layouts.drawing import Path, Shape, rectangle
from layouts.style import Style
from layouts.text.typeset import RIGHT

# In ems.
_SWATCH, _GAP, _BETWEEN, _ROW, _ABOVE, _BELOW = 1.5, 0.35, 0.9, 1.9, 0.6, 0.5


def colour_name(colour: str, style: Style) -> str:
    return style.say(f"colouring.colour_{colour.replace('-', '_')}")


@dataclass(frozen=True)
class Key:
    entries: Sequence[KeyEntry]
    size: float  # of its type
    style: Style

    @cached_property
    def _number_width(self) -> float:
        kind = self.style.type("givens", self.size)
        return max(kind.width(str(entry.number)) for entry in self.entries)

    @cached_property
    def _widths(self) -> list[float]:
        kind = self.style.type("body", self.size)
        before = self._number_width + (_SWATCH + 2 * _GAP) * self.size
        return [before + kind.width(colour_name(e.colour, self.style)) for e in self.entries]

    @property
    def least_width(self) -> float:
        return max(self._widths)

    def _columns(self, width: float) -> list[float]:
        """Their widths: as few as give the fewest rows."""
        count = len(self.entries)
        for rows in range(1, count):
            across = ceil(count / rows)
            widths = [max(self._widths[column::across]) for column in range(across)]
            if sum(widths) + (across - 1) * _BETWEEN * self.size <= width:
                return widths
        return [self.least_width]

    def height(self, width: float) -> float:
        return (
            _ABOVE + _BELOW + _ROW * ceil(len(self.entries) / len(self._columns(width)))
        ) * self.size

    def most_height(self, count: int, width: float) -> float:
        """Of a key with any `count` of these entries."""
        gap = _BETWEEN * self.size
        spans = accumulate(own + gap for own in sorted(self._widths, reverse=True))
        across = max(1, sum(span - gap <= width for span in spans))
        return (_ABOVE + _BELOW + _ROW * ceil(count / across)) * self.size

    def draw(self, top: float, width: float, paints: Mapping[str, str] | None) -> list[Shape]:
        """Without `paints` the swatches are empty, to be coloured in."""
        style, em, columns = self.style, self.size, self._columns(width)
        gap = min(2.5 * em, (width - sum(columns)) / max(1, len(columns) - 1))
        start = (width - sum(columns) - gap * (len(columns) - 1)) / 2
        shapes: list[Shape] = []
        for index, entry in enumerate(self.entries):
            row, column = divmod(index, len(columns))
            x = start + sum(columns[:column]) + gap * column + self._number_width
            y = top + (_ABOVE + (row + 0.5) * _ROW) * em
            swatch = rectangle(
                x + _GAP * em, y - _SWATCH * em / 2, _SWATCH * em, _SWATCH * em, em / 3
            )
            name = colour_name(entry.colour, style)
            shapes += [
                style.type("givens", em).at(str(entry.number), x, y, RIGHT),
                Path(
                    swatch, style.ink, style.line(em / 14), paints[entry.colour] if paints else None
                ),
                style.type("body", em).at(name, x + (_SWATCH + 2 * _GAP) * em, y),
            ]
        return shapes
