"""The word bank: the answers on a plate, for a child to choose from."""

from collections.abc import Sequence
from math import ceil, inf

from layouts.drawing import Path, Shape
from layouts.figures.crossword.listing import Scale, Setting
from layouts.style import Style

_APART = 1.5  # ems between words, which is well over the space within a phrase


def least_bank_width(words: Sequence[str], scale: Scale) -> float:
    return max(map(scale.body.width, words), default=0) + 1.5 * scale.body.size


def set_bank(words: Sequence[str], width: float, scale: Scale) -> Setting:
    """Its height includes the space above it."""
    if not words:
        return Setting(0, lambda style: [])
    if width < least_bank_width(words, scale):
        return Setting(inf, lambda style: [])
    kind = scale.body
    pad, apart = 0.45 * kind.size, _APART * kind.size
    rows = _rows(words, width - 3 * pad, scale, len(words))
    even = _rows(words, width - 3 * pad, scale, ceil(len(words) / len(rows)))
    rows = even if len(even) == len(rows) else rows
    plate = len(rows) * 1.1 * kind.leading + 2 * pad

    def draw(style: Style) -> list[Shape]:
        shapes: list[Shape] = [
            Path(style.design.plate(0, pad, width, plate, kind.size), fill=style.tint)
        ]
        for place, row in enumerate(rows):
            x = (width - sum(map(kind.width, row)) - apart * (len(row) - 1)) / 2
            for word in row:
                shapes.append(kind.at(word, x, 2 * pad + (place + 0.5) * 1.1 * kind.leading))
                x += kind.width(word) + apart
        return shapes

    return Setting(pad + plate, draw)


def _rows(words: Sequence[str], width: float, scale: Scale, most: int) -> list[list[str]]:
    rows: list[list[str]] = []
    used = inf
    for word in words:
        used += _APART * scale.body.size + scale.body.width(word)
        if used > width or len(rows[-1]) == most:
            rows.append([])
            used = scale.body.width(word)
        rows[-1].append(word)
    return rows
