"""The built-in silhouettes, drawn on a 100 by 100 square. They are plump, to hold a maze."""

from functools import cache

from generator.outlines.geometry import Point, heading
from generator.outlines.mask import Mask, cropped, filled

Outline = list[Point]
_SCALE = 3


def _polygon(*numbers: float) -> Outline:
    return list(zip(numbers[::2], numbers[1::2]))


def _mirrored(*numbers: float) -> Outline:
    """A polygon from its right half, top to bottom."""
    half = _polygon(*numbers)
    return half + [(100 - x, y) for x, y in reversed(half)]


def _oval(x: float, y: float, across: float, down: float = 0) -> Outline:
    spokes = [heading(step / 48) for step in range(48)]
    return [(x + across * dx, y + (down or across) * dy) for dx, dy in spokes]


def _around(count: int, *radii: float) -> Outline:
    spokes = [(heading(step / count), radii[step % len(radii)]) for step in range(count)]
    return [(50 + radius * dx, 50 + radius * dy) for (dx, dy), radius in spokes]


# name: (parts, holes)
# fmt: off
_SHAPES: dict[str, tuple[list[Outline], list[Outline]]] = {
    "heart": ([_oval(27, 29, 26), _oval(73, 29, 26),
               _mirrored(50, 30, 94, 44, 76, 70, 50, 96)], []),
    "star": ([_around(10, 50, 25)], []),
    "fish": ([_oval(40, 50, 40, 27), _polygon(66, 50, 100, 20, 93, 50, 100, 80),
              _polygon(28, 28, 52, 10, 60, 32), _polygon(36, 72, 54, 88, 58, 68)],
             [_oval(19, 44, 4.5)]),
    "rocket": ([_mirrored(50, 0, 61, 10, 69, 24, 72, 40, 71, 56, 88, 74, 88, 98, 68, 84, 61, 84,
                          60, 96, 50, 100)], [_oval(50, 34, 7)]),
    "house": ([_mirrored(50, 0, 99, 46, 87, 46, 87, 100), _polygon(68, 6, 81, 6, 81, 36, 68, 36)],
              [_polygon(42, 72, 58, 72, 58, 101, 42, 101)]),
    "tree": ([_mirrored(50, 0, 76, 30, 64, 30, 86, 57, 72, 57, 96, 84, 60, 84, 60, 100)], []),
    "cat": ([_oval(50, 61, 48, 37), _polygon(5, 52, 8, 2, 44, 28), _polygon(95, 52, 92, 2, 56, 28)],
            [_oval(31, 54, 7), _oval(69, 54, 7), _polygon(41, 69, 59, 69, 50, 81)]),
    "butterfly": ([_oval(21, 26, 21, 24), _oval(79, 26, 21, 24), _oval(26, 76, 17, 19),
                   _oval(74, 76, 17, 19), _polygon(24, 8, 76, 92, 88, 62, 8, 42),
                   _polygon(76, 8, 24, 92, 12, 62, 92, 42), _oval(50, 52, 6, 28)],
                  [_oval(20, 25, 6), _oval(80, 25, 6), _polygon(0, 44, 26, 55, 0, 68),
                   _polygon(100, 44, 74, 55, 100, 68)]),
    "flower": ([_oval(x, y, 18) for x, y in _around(5, 32)] + [_oval(50, 50, 26)],
               [_oval(50, 50, 8)]),
    "moon": ([_oval(50, 50, 50)], [_oval(83, 38, 38)]),
    "apple": ([_oval(35, 61, 31, 38), _oval(65, 61, 31, 38), _polygon(45, 32, 41, 6, 51, 6, 55, 32),
               _polygon(50, 18, 60, 3, 80, 0, 73, 14)], []),
    "car": ([_polygon(0, 48, 15, 43, 27, 18, 66, 18, 79, 43, 100, 49, 100, 72, 0, 72),
             _oval(24, 73, 13), _oval(76, 73, 13)],
            [_polygon(34, 27, 61, 27, 69, 43, 27, 43)]),
    "boat": ([_polygon(0, 72, 100, 72, 82, 100, 18, 100), _polygon(44, 0, 54, 0, 54, 74, 44, 74),
              _polygon(52, 0, 94, 63, 52, 63), _polygon(46, 14, 46, 63, 8, 63)], []),
    "crown": ([_mirrored(50, 8, 68, 48, 100, 18, 88, 92)], []),
    "mushroom": ([_mirrored(50, 0, 68, 3, 85, 14, 96, 31, 100, 54, 66, 54, 73, 92, 66, 100)],
                 [_oval(31, 29, 6.5), _oval(67, 24, 6.5)]),
    "duck": ([_oval(55, 70, 38, 27), _oval(34, 26, 22), _polygon(0, 24, 18, 20, 18, 40, 2, 35),
              _polygon(24, 40, 48, 36, 56, 56, 24, 66), _polygon(70, 52, 100, 38, 92, 74)],
             [_oval(30, 21, 4)]),
}
# fmt: on
SHAPES = tuple(_SHAPES)


@cache
def silhouette(name: str) -> Mask:
    def pixels(outline: Outline) -> list[int]:
        return filled([[((x + 5) * _SCALE, y * _SCALE) for x, y in outline]], 100 * _SCALE)

    parts, holes = _SHAPES[name]
    rows = [0] * (100 * _SCALE)
    for part in parts:
        rows = [old | new for old, new in zip(rows, pixels(part))]
    for hole in holes:
        rows = [old & ~new for old, new in zip(rows, pixels(hole))]
    return cropped(rows)


def parts_and_holes(name: str) -> tuple[list[Outline], list[Outline]]:
    return _SHAPES[name]
