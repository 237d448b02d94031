"""The cards under a scatter: each has a picture, and a box for its number.

Frames that fill a page rest on `key_for`'s heights, and so do their puzzles: keep them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from layouts.art.art import Art
from layouts.drawing import WHITE, Path, Shape
from layouts.style import Style
from layouts.text.typeset import CENTRE

# Millimetres. A key of many cards is for older children, who write smaller.
_LEAST_BOX, _LEAST_OF_MANY, _LARGEST_BOX = 13.0, 10.5, 22.0
_MANY = 6
KEY_GAP = 3.0  # millimetres under the frame
NUMBER_SHARE = 0.6  # of a box
_PAD, _GAP = 0.11, 0.16  # within a card and between cards, in boxes


@dataclass(frozen=True)
class Key:
    cards: int
    columns: int
    stacked: bool  # the picture stands above its box, and not beside it
    box: float = 1  # the side of one

    @property
    def card(self) -> tuple[float, float]:
        long, short = (2 + 3 * _PAD) * self.box, (1 + 2 * _PAD) * self.box
        return (short, long) if self.stacked else (long, short)

    @property
    def width(self) -> float:
        return self.columns * (self.card[0] + self.gap) - self.gap

    @property
    def height(self) -> float:
        return -(-self.cards // self.columns) * (self.card[1] + self.gap) - self.gap

    @property
    def gap(self) -> float:
        return _GAP * self.box

    def scaled(self, scale: float) -> "Key":
        return Key(self.cards, self.columns, self.stacked, self.box * scale)


def key_for(cards: int, width: float, height: float) -> Key:
    """The lowest that fits under a frame of so many millimetres."""
    wanted = min(_LARGEST_BOX, max(_LEAST_BOX, height / 7))
    forms = [Key(cards, cards, False), Key(cards, cards, True)]
    forms += [Key(cards, -(-cards // rows), False) for rows in range(2, cards + 1)]
    least = max(_LEAST_OF_MANY if cards >= _MANY else _LEAST_BOX, 0.6 * wanted)
    key = next((key for key in forms if key.width * least <= width), forms[-1])
    return key.scaled(min(wanted, width / key.width))


def draw_key(
    key: Key, arts: Sequence[Art], numbers: Sequence[int], width: float, style: Style
) -> list[Shape]:
    """Centred in this width. The first boxes hold the `numbers`."""
    shapes: list[Shape] = []
    (across, down), box, pad = key.card, key.box, _PAD * key.box
    digits = style.type("givens", NUMBER_SHARE * box, style.ink if style.black else style.answer)
    for index, art in enumerate(arts):
        row, column = divmod(index, key.columns)
        in_row = min(key.columns, key.cards - row * key.columns)
        left = (width + key.gap) / 2 + (column - in_row / 2) * (across + key.gap)
        top = row * (down + key.gap)
        x, y = left + across - pad - box, top + down - pad - box
        blank = style.design.plate(x, y, box, box, box / 8)
        shapes += [
            Path(style.design.plate(left, top, across, down, box / 5), fill=style.tint),
            *art.draw(left + pad + box / 2, top + pad + box / 2, box, style),
            Path(blank, style.ink, style.line(0.8), WHITE),
        ]
        if index < len(numbers):
            shapes.append(digits.at(str(numbers[index]), x + box / 2, y + box / 2, CENTRE))
    return shapes
