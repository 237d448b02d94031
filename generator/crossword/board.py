"""Words on squared paper, held as bit masks so that all of a word's places are found at once.

A word may lie where each of its squares either holds the same letter in a word of the other
direction, or is empty and has no neighbour at its sides, and where the squares before and after it
are empty. Laying it then makes no run of letters but itself.
"""

from collections.abc import Sequence
from typing import NamedTuple

Letters = tuple[str, ...]
Size = tuple[int, int]  # columns, rows


class Place(NamedTuple):
    word: int
    x: int
    y: int
    down: bool


Layout = tuple[Place, ...]


def bounds(words: Sequence[Letters], layout: Sequence[Place]) -> tuple[int, int, int, int]:
    """Left and top, and one past the right and the bottom."""
    return (
        min([x for _, x, _, _ in layout]),
        min([y for _, _, y, _ in layout]),
        max([x + (1 if down else len(words[word])) for word, x, _, down in layout]),
        max([y + (len(words[word]) if down else 1) for word, _, y, down in layout]),
    )


def size_of(words: Sequence[Letters], layout: Layout) -> Size:
    left, top, right, bottom = bounds(words, layout)
    return right - left, bottom - top


class Board:
    """The frame floats: it limits how far apart letters lie, so the paper is twice its size."""

    def __init__(self, words: Sequence[Letters], frame: Size, layout: Sequence[Place]) -> None:
        self.words = words
        self.columns, self.rows = frame
        self.stride = 2 * self.columns + 2
        self.paper = (1 << self.stride * (2 * self.rows + 2)) - 1
        self.first_column = self.paper // ((1 << self.stride) - 1)
        self.places: list[Place] = []
        self.masks: list[int] = []  # the squares of each place
        self.lying = [0, 0]  # the squares of across words, and of down words
        self.holding: dict[str, int] = {}
        left, top, right, bottom = bounds(words, layout)
        dx, dy = self.columns + 1 - right, self.rows + 1 - bottom
        self.box = left + dx, top + dy, right + dx, bottom + dy
        for word, x, y, down in layout:
            self._write(Place(word, x + dx, y + dy, down))

    def _write(self, place: Place) -> None:
        word, x, y, down = place
        square, step, mask = 1 << y * self.stride + x, self.stride if down else 1, 0
        holding = self.holding
        for letter in self.words[word]:
            holding[letter] = holding.get(letter, 0) | square
            mask |= square
            square <<= step
        self.lying[down] |= mask
        self.places.append(place)
        self.masks.append(mask)

    def lay(self, word: int, start: int, down: bool) -> None:
        y, x = divmod(start, self.stride)
        self._write(Place(word, x, y, down))
        self.box = self.box_with(word, start, down)

    def box_with(self, word: int, start: int, down: bool) -> tuple[int, int, int, int]:
        y, x = divmod(start, self.stride)
        left, top, right, bottom = self.box
        length = len(self.words[word])
        end_x, end_y = (x + 1, y + length) if down else (x + length, y + 1)
        return min(left, x), min(top, y), max(right, end_x), max(bottom, end_y)

    def free(self, down: bool, touching: bool = False) -> int:
        """The empty squares that a word may take. With `touching`, those beside a letter too."""
        _, _, right, bottom = self.box
        left, top = self.box[0] + self.columns, self.box[1] + self.rows
        window = self.first_column * ((1 << left) - (1 << right - self.columns))
        window &= (1 << top * self.stride) - (1 << (bottom - self.rows) * self.stride)
        filled, side = self.lying[0] | self.lying[1], 1 if down else self.stride
        return window & ~(filled if touching else filled | filled << side | filled >> side)

    def starts(self, word: int, down: bool, free: int) -> tuple[int, int, int]:
        """Where the word can start and cross at least one word, at least two, and three."""
        if len(self.words[word]) > (self.rows if down else self.columns):
            return 0, 0, 0
        step, filled = self.stride if down else 1, self.lying[0] | self.lying[1]
        uncrossed, holding = filled ^ self.lying[down], self.holding
        fits, shift = self.paper, 0
        one = two = three = 0
        for letter in self.words[word]:
            if crossing := holding.get(letter, 0) & uncrossed:
                fits &= (free | crossing) >> shift
                crossing >>= shift
                three |= two & crossing
                two |= one & crossing
                one |= crossing
            else:
                fits &= free >> shift
            shift += step
        fits &= ~(filled << step | filled >> shift)
        return one & fits, two & fits, three & fits
