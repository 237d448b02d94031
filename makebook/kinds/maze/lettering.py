"""A name as the mask of a maze."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import ceil

from generator.outlines.mask import Mask, cropped, filled, ink_span
from makebook.kinds.maze.glyphs import letters, outlines, width_of

EM = 100  # pixels
FATTEN = 3  # pixels on every side: a stroke must hold a corridor or two
GAP = 14  # pixels between letters
CELLS_PER_EM = 13
MOST_CELLS = 42  # either way; an A5 page holds no more
LONGEST_LINE = 3.7  # ems; a longer line would need corridors too fine for a small page
TALLEST_STRETCH = 2.2


@lru_cache(maxsize=32)
def from_text(text: str) -> Mask:
    """Fat capitals, broken into lines and stretched to suit an upright page."""
    lines = [_line(line) for line in _break(text.upper())]
    width = max(line.width for line in lines)
    rows: list[int] = []
    for line in lines:
        rows += [0] * (GAP if rows else 0)
        rows += [row << (width - line.width) // 2 for row in line.rows]
    stretch = min(TALLEST_STRETCH, max(1, width / len(rows)))
    tall = cropped([rows[int(y / stretch)] for y in range(int(len(rows) * stretch))])
    most = MOST_CELLS * min(1, tall.width / tall.height)
    return replace(tall, detail=round(min(most, CELLS_PER_EM * width / EM)))


def _break(text: str) -> list[str]:
    def ems(line: str) -> float:
        return width_of(line) + 0.1 * (len(letters(line)) - 1)

    lines: list[str] = []
    for word in text.split():
        if lines and ems(f"{lines[-1]} {word}") <= LONGEST_LINE:
            lines[-1] += f" {word}"
            continue
        signs = letters(word)
        parts = min(len(signs), ceil(ems(word) / (LONGEST_LINE * 1.1)))
        cuts = [len(signs) * part // parts for part in range(parts + 1)]
        lines += ["".join(signs[start:end]) for start, end in pairwise(cuts)]
    return lines


def _line(text: str) -> Mask:
    """Letters are spaced by their ink, so that a gap of one cell always keeps them apart."""
    rows, pen = [0] * (3 * EM), 0
    for letter in letters(text):
        if not any(ink := _fattened(filled(outlines(letter, EM, (1, 1.5)), 3 * EM))):
            pen += EM // 4
            continue
        left, width = ink_span(ink)
        rows = [row | (own >> left) << pen for row, own in zip(rows, ink)]
        pen += width + GAP
    return cropped(rows)


def _fattened(rows: list[int]) -> list[int]:
    for _ in range(2 * FATTEN):
        rows = [row | row << 1 for row in rows]
    for _ in range(FATTEN):  # less downwards, for stretching thickens the horizontal strokes
        rows = [a | b for a, b in pairwise([0, *rows])]
    return rows
