"""Separate squares, with signs in the gaps between them.

A sign is one bold open chevron, the same in all four directions. It is drawn, not set in type: it
is wider than it is deep, as no letter v is, and has no shaft, as an arrow has.
"""

from collections.abc import Sequence

from layouts.drawing import Drawing, Path, Segment, between, polyline, rectangle
from layouts.figures.figure import Room
from layouts.figures.latin.squares import Squares, Writing
from layouts.style import Style

# As shares of a square's side:
GAP = 0.52
_DEPTH, _SPREAD = 0.23, 0.4  # of a sign
_MARGIN = 0.24  # inside the frame, without which grids side by side would run together
_DIGIT, _ANSWER_DIGIT = 0.64, 0.74
_LEAST_SIDE = 10.5  # points: under this, a sign's arms run together


def futoshiki_room(rows: int, columns: int, style: Style, answer: bool, least: float = 0) -> Room:
    """`least` is a side that its squares need for another reason."""
    side = max(least, _LEAST_SIDE, style.sizes.smallest / (_ANSWER_DIGIT if answer else _DIGIT))
    if not answer:
        side = max(side, style.pencil["square"])
    frame = _frame(side, style)
    return Room(side * _span(columns), side * _span(rows), frame, frame)


def draw_futoshiki(
    shape: tuple[int, int],
    less: Sequence[tuple[int, int]],
    writing: Writing,
    width: float,
    height: float,
    style: Style,
    answer: bool,
) -> Drawing:
    """`shape` is (rows, columns)."""
    rows, columns = shape
    across, down = _span(columns), _span(rows)
    frame = _frame(min(width / across, height / down), style)
    side = min((width - frame) / across, (height - frame) / down)
    edge = frame / 2 + _MARGIN * side
    outer = rectangle(frame / 2, frame / 2, side * across, side * down, _MARGIN * side)
    squares = Squares(columns, side, (1 + GAP) * side, edge, style)
    signs = [part for smaller, larger in less for part in _sign(squares, smaller, larger)]
    size = max(style.sizes.smallest, side * (_ANSWER_DIGIT if answer else _DIGIT))
    shapes = [
        Path(outer, style.rule, frame),
        *squares.shading(writing),
        style.design.border(squares.outlines(range(rows * columns)), frame, style),
        *([Path(signs, style.ink, max(1.4 * style.hairline, 1.05, 0.07 * side))] if signs else []),
        *squares.digits(writing, size),
        *squares.marks(writing),
    ]
    right, bottom = side * across + frame, side * down + frame
    return Drawing(shapes, right, bottom, (edge, edge, right - edge, bottom - edge))


def _span(count: int) -> float:
    return count + GAP * (count - 1) + 2 * _MARGIN


def _frame(side: float, style: Style) -> float:
    """Always lighter than the signs, which are the puzzle."""
    return max(style.hairline, min(1.5, 0.035 * side))


def _sign(squares: Squares, smaller: int, larger: int) -> list[Segment]:
    start, end = squares.at(larger), squares.at(smaller)
    x, y = between(start, end, 0.5)
    dx, dy = ((b - a) / squares.pitch * squares.side / 2 for a, b in zip(start, end))
    arms = [
        (x - _DEPTH * dx + turn * _SPREAD * dy, y - _DEPTH * dy - turn * _SPREAD * dx)
        for turn in (1, -1)
    ]
    return polyline([arms[0], (x + _DEPTH * dx, y + _DEPTH * dy), arms[1]])
