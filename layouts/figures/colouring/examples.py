"""The small picture of the how-to-play page. The tests verify it like any other."""

from generator.colouring.model import (
    Colouring,
    KeyEntry,
    Label,
    Line,
    Patch,
    Style,
)
from generator.levels import LEVELS, Level
from layouts.drawing import ellipse, points_of

_SIZE = (15, 11)
_SUN = points_of(ellipse(12.4, 2.6, 1.7), 8)[:-1]
_WALL = [(2.5, 5), (9.5, 5), (9.5, 9), (8.8, 9), (8.8, 6), (6.1, 6), (6.1, 9), (2.5, 9)]
_SKY = [(0.2, 0.2), (14.8, 0.2), (14.8, 9), (9.5, 9), (9.5, 5), (10.4, 5), (6, 1.2), (1.6, 5)]
_SKY += [(2.5, 5), (2.5, 9), (0.2, 9)]
_COLOURS = ("yellow", "red", "green", "light-blue")
# Loops, the place of the colour in the key, and of the label.
_PARTS = (
    ([_SUN], 0, (12.4, 2.6)),
    ([[(1.6, 5), (6, 1.2), (10.4, 5)]], 1, (6, 3.6)),
    ([[(0.2, 9), (14.8, 9), (14.8, 10.8), (0.2, 10.8)]], 2, (7.5, 9.9)),
    ([_SKY, _SUN], 3, (12.2, 6.7)),
    ([_WALL], 0, (4.3, 7)),
    ([[(6.1, 6), (8.8, 6), (8.8, 9), (6.1, 9)]], 1, (7.45, 7.5)),
)
_ADDED = (2, 3, 4, 5), "1+1 2+1 2+2 3+2 2+0 1+2"
_TAKEN = (2, 3, 4, 5), "5−3 4−1 6−2 3+2 1+1 7−4"
_TABLES = (6, 8, 12, 20), "2×3 4×2 3×4 4×5 3×2 2×4"
_SUMS = {"beginner": _ADDED, "easy": _ADDED, "medium": _TAKEN, "hard": _TAKEN, "expert": _TABLES}


def house(style: Style, level: Level) -> Colouring:
    """Its first label is the sun's, and yellow is first in its key."""
    side = max(_SIZE)

    def scaled(loop: list[tuple[float, float]]) -> Line:
        return tuple((x / side, y / side) for x, y in loop)

    numbers, labels = _SUMS[level] if style == "sums" else ((1, 2, 3, 4), "1 2 3 4 1 2")
    patches = [Patch(tuple(map(scaled, loops)), _COLOURS[colour]) for loops, colour, _ in _PARTS]  # type: ignore[arg-type]
    areas = [
        Label(x / side, y / side, 1 / side, labels.split()[number], _COLOURS[colour], number)
        for number, (_, colour, (x, y)) in enumerate(_PARTS)
    ]
    key = [KeyEntry(*entry) for entry in zip(numbers, _COLOURS)]
    if style == "plain":
        areas, key = [], []
    rating = LEVELS.index(level) + 1
    lines = tuple((*loop, loop[0]) for patch in patches for loop in patch.loops)
    return Colouring(
        "", style, _SIZE, 0.011, tuple(patches), lines, (), tuple(areas), tuple(key), rating
    )
