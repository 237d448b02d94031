"""The words to find, in columns, and the blanks for a hidden message."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil

from generator.wordsearch.model import Hidden
from layouts.art.art import Art
from layouts.drawing import Path, Point, Shape, line
from layouts.figures.readers import is_for_children
from layouts.style import Style

# All in ems of the words' type
GUTTER = 1.1
BLANK_LINE = 1.9
_PICTURE = 2.5
_TICK_BOX = 0.72


def _sort_key(word: Hidden) -> tuple[str, str]:
    """An accent does not move a word, but Ñ and Й are letters of their own."""
    text = word.text.casefold().replace("ñ", "n~").replace("й", "и\uffff").replace("ł", "l~")
    signs = unicodedata.normalize("NFD", text)
    plain = (s for s in signs if not "\u0300" <= s <= "\u036f" and s not in " -'’.")
    return "".join(plain), word.text


@dataclass(frozen=True)
class WordList:
    words: Sequence[Hidden]
    pool: Sequence[str]  # any of these might have been among them
    pictures: Mapping[str, Art]
    pictured: bool
    style: Style

    @property
    def _indent(self) -> float:
        return (_TICK_BOX + 0.45) * is_for_children(self.style) + (_PICTURE + 0.4) * self.pictured

    @property
    def line(self) -> float:
        return _PICTURE + 0.3 if self.pictured else 1.55 if is_for_children(self.style) else 1.35

    @cached_property
    def _widest(self) -> float:
        texts = [*self.pool, *(word.text for word in self.words)]
        return self._indent + max(map(self.style.type("body", 1).width, texts), default=0)

    def extent(self, columns: int) -> Point:
        """In ems."""
        rows = ceil(len(self.words) / columns)
        return columns * (self._widest + GUTTER) - GUTTER, rows * self.line

    def draw(self, columns: int, size: float, width: float, pitch: float) -> list[Shape]:
        """Down each column in turn, `pitch` apart. No two columns differ by more than a word."""
        words, kind = sorted(self.words, key=_sort_key), self.style.type("body", size)
        short, long = divmod(len(words), columns)
        starts = [n * short + min(n, long) for n in range(columns + 1)]
        piles = [words[start:end] for start, end in pairwise(starts)]
        widths = [self._indent * size + max(kind.width(w.text) for w in pile) for pile in piles]
        spare = width - sum(widths)
        gap = max(GUTTER * size, spare / (columns + 0.2))
        left = (spare - gap * (columns - 1)) / 2
        shapes: list[Shape] = []
        for pile, own in zip(piles, widths):
            for row, word in enumerate(pile):
                shapes += self._item(word, left, (row + 0.5) * pitch, size)
            left += own + gap
        return shapes

    def _item(self, word: Hidden, left: float, middle: float, size: float) -> list[Shape]:
        style, side = self.style, _TICK_BOX * size
        shapes: list[Shape] = []
        if is_for_children(style):
            box = style.design.plate(left + 0.5, middle - side / 2, side, side, side / 5)
            shapes.append(Path(box, style.accent, style.line(0.6)))
        start = left + self._indent * size
        if self.pictured and (art := self.pictures.get(word.picture)):
            shapes += art.draw(start - (0.4 + _PICTURE / 2) * size, middle, _PICTURE * size, style)
        return [*shapes, style.type("body", size).at(word.text, start, middle)]


def blank_rows(lengths: Sequence[int], capacity: float) -> list[list[float]]:
    """Where each letter's blank starts, counted in blanks. Words stay whole where they can."""
    rows: list[list[float]] = []
    used = float("inf")
    for length in lengths:
        for at in range(length):
            if used + (1 if at else length) > capacity + 1e-6:
                rows.append([])
                used = 0
            rows[-1].append(used)
            used += 1
        used += 0.7
    return rows


def blanks(
    lengths: Sequence[int], width: float, blank: float, pitch: float, style: Style
) -> list[Shape]:
    segments = []
    for number, row in enumerate(blank_rows(lengths, width / blank), 1):
        left, y = (width - (row[-1] + 1) * blank) / 2, number * pitch - 1
        for start in row:
            segments += line(left + (start + 0.12) * blank, y, left + (start + 0.88) * blank, y)
    return [Path(segments, style.ink, style.line(0.7))] if segments else []
