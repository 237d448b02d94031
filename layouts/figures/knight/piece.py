"""The chess piece."""

from layouts.art.sketch import INK, Part, dot, path
from layouts.drawing import WHITE, ellipse, rectangle

PIECE = (
    Part(
        path(
            "M30 80 C30 66 44 60 47 46 C42 51 36 52 31 55 C28 58 26 63 21 62 C16 61 11 56 12 51 "
            "C14 45 22 36 25 28 C27 23 31 20 35 18 L35 5 45 14 51 5 55 16 "
            "C76 22 84 46 80 80Z"
        ),
        INK,
        outlined=False,
    ),
    Part(rectangle(22, 83, 66, 12, 4), INK, outlined=False),
    Part(ellipse(35, 31, 3.4, 3), WHITE, outlined=False),
    dot(18.5, 52, 1.7, WHITE),
    Part(path("M57 23 C71 31 76 50 74 74 C71 52 67 36 57 23Z"), WHITE, outlined=False),
)
