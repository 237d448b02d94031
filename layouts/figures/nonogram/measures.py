"""How large a nonogram's squares, clues and clue bands are.

The bands' depth depends on the picture, and so on the seed. The room is therefore that of the
deepest bands that a grid of this size can have: a line of n squares holds (n + 1) // 2 runs at
most. A real picture has fewer, and its drawing gives what they leave to the squares.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from generator.nonogram.model import Clue
from layouts.drawing import MM
from layouts.figures.figure import Room
from layouts.style import Style
from layouts.text.typeset import Type

PENCIL = 3.9 * MM  # a square is only shaded, so it may be smaller than one that takes a digit
LEAST_PENCIL = 3.3 * MM
LARGEST_SQUARE = 17 * MM
# In ems of the clues:
LEAST_SQUARE = 1.28  # holds two digits between its guides
GAP = 0.5  # between the numbers of a row: twice a word space, so that 1 1 is never 11
WIDE_GAP = 0.72
LEADING = 1.2  # of a column's numbers
PAD = 0.15  # between a band's numbers and its ends
_SHARE = 0.6  # of a square: the clues' size, within the theme's range of type


@dataclass(frozen=True)
class Measures:
    square: float
    em: float
    left: float  # the depth of the rows' band
    top: float
    ends: Sequence[Sequence[float]]  # of each row's numbers, last first, in ems left of the grid


def clue_type(style: Style, size: float) -> Type:
    return style.design.given_type(size, style)


def frame_width(style: Style) -> float:
    """The most that the bold lines take."""
    return max(2.2 * style.hairline, style.line(1.7))


def grid_room(columns: int, rows: int, square: float, style: Style) -> Room:
    """For any picture of this size."""
    return clued_room(
        [(1,) * ((columns + 1) // 2)] * rows, [(1,) * ((rows + 1) // 2)] * columns, square, style
    )


def clued_room(
    row_clues: Sequence[Clue], column_clues: Sequence[Clue], square: float, style: Style
) -> Room:
    em, frame = style.sizes.smallest, frame_width(style)
    square = max(square, LEAST_SQUARE * em)
    width = len(column_clues) * square + em * _row_ends(row_clues, GAP, style)[1]
    return Room(width, len(row_clues) * square + em * _column_depth(column_clues), frame, frame)


def measured(
    row_clues: Sequence[Clue],
    column_clues: Sequence[Clue],
    width: float,
    height: float,
    style: Style,
) -> Measures:
    """The largest that fit. The rows' numbers stand well apart unless space is short."""
    rows, columns, frame = len(row_clues), len(column_clues), frame_width(style)
    width, height, top = width - frame, height - frame, _column_depth(column_clues)
    smallest = style.sizes.smallest

    def at_share(share: float, left: float) -> float:
        return min(width / (columns + share * left), height / (rows + share * top), LARGEST_SQUARE)

    for gap in (WIDE_GAP, GAP):
        ends, left = _row_ends(row_clues, gap, style)
        square = at_share(_SHARE, left)
        em = min(max(_SHARE * square, smallest), 1.35 * style.sizes.body)
        square = min((width - em * left) / columns, (height - em * top) / rows, LARGEST_SQUARE)
        if square >= max(PENCIL, LEAST_SQUARE * em):
            break
    if square < LEAST_SQUARE * em - 1e-6:  # less than its room, as a cover may try
        square = at_share(1 / LEAST_SQUARE, left)
        em = square / LEAST_SQUARE
    return Measures(square, em, em * left, em * top, ends)


def _column_depth(clues: Sequence[Clue]) -> float:
    most = max(map(len, clues))
    return most * LEADING + 2 * PAD if most else 0


def _row_ends(clues: Sequence[Clue], gap: float, style: Style) -> tuple[list[list[float]], float]:
    """Where each number ends, and the depth of the band."""
    digit = max(map(clue_type(style, 1).width, "0123456789"))
    widths = [[digit * len(str(run)) + gap for run in reversed(clue)] for clue in clues]
    ends = [list(accumulate(row, initial=PAD + GAP / 2)) for row in widths]
    return ends, max(row[-1] for row in ends) + PAD + GAP / 2 - gap
