"""A jump drawn as the L that it is."""

from collections.abc import Collection, Sequence
from itertools import pairwise, product

from generator.knight.model import Square
from layouts.drawing import Path, Shape, arrow, between, polyline
from layouts.figures.knight.chessboard import Chessboard

Way = tuple[Square, Square, Square]  # from, the corner, to


def ways(start: Square, end: Square) -> list[Way]:
    """Both Ls, first the one that begins with its two squares."""
    corners = [(end[0], start[1]), (start[0], end[1])]
    if abs(end[0] - start[0]) == 1:
        corners.reverse()
    return [(start, corner, end) for corner in corners]


def clearest_ways(
    stops: Sequence[Square], holes: Collection[Square], numbered: Collection[Square]
) -> Sequence[Way]:
    """Those that keep best off each other, the holes and the numbers."""

    def clutter(choice: Sequence[Way]) -> int:
        passed = [square for way in choice for square in _passed(way)]
        shared = len(passed) - len(set(passed))
        return 3 * shared + sum(2 * (each in holes) + (each in numbered) for each in passed)

    return min(product(*(ways(a, b) for a, b in pairwise(stops))), key=clutter)


def _passed(way: Way) -> list[Square]:
    start, corner, end = way
    far = start if abs(start[0] - corner[0]) + abs(start[1] - corner[1]) == 2 else end
    return [corner, ((far[0] + corner[0]) // 2, (far[1] + corner[1]) // 2)]


def jump_arrow(board: Chessboard, way: Way, weight: float, colour: str) -> list[Shape]:
    """It stops short of what stands on its two squares. `weight` is a share of a square."""
    start, corner, end = map(board.at, way)
    first, second = (abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(way))
    tail, tip = between(start, corner, 0.36 / first), between(end, corner, 0.26 / second)
    width = board.style.line(weight * board.cell)
    return [
        Path(polyline([tail, corner]), colour, width),
        *arrow(corner, tip, width, 5.5 * weight * board.cell, colour),
    ]
