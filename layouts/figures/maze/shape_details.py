"""The colours and details of the built-in shapes, on the squares of their outlines."""

from layouts.art.sketch import Part, dot, path
from layouts.art.symbols import STAR
from layouts.drawing import WHITE, ellipse, moved, rectangle

RED, ORANGE, YELLOW, GREEN = "#ff6b6b", "#ffa94d", "#ffd43b", "#51cf66"
BLUE, VIOLET, PINK, BROWN, GREY = "#4dabf7", "#b197fc", "#f783ac", "#b5835a", "#868e96"


def _all(colour: str) -> Part:
    return Part(rectangle(-15, -15, 130, 130), colour)


def _patch(notation: str, colour: str | None = None) -> Part:
    return Part(path(notation), colour)


def _eye(x: float, y: float, radius: float, colour: str = WHITE) -> list[Part]:
    glint = dot(x + 0.14 * radius, y - 0.16 * radius, 0.14 * radius, WHITE)
    return [dot(x, y, radius, colour), dot(x, y, 0.45 * radius), glint]


# name: (the floor's colours, what lies behind the maze)
# fmt: off
DETAILS: dict[str, tuple[list[Part], list[Part]]] = {
    "heart": ([_all(RED)], []),
    "star": ([_all(YELLOW)], []),
    "fish": ([_all(RED), dot(40, 50, 30, ORANGE), Part(ellipse(38, 50, 42, 28), ORANGE)],
             _eye(19, 44, 4.5)),
    "rocket": ([_all(RED), _patch("M20 20 80 20 71 56 66 86 34 86 29 56Z", "#a5d8ff"),
                _patch("M33 86 67 86 67 110 33 110Z", ORANGE)],
               [dot(50, 34, 7, BLUE), dot(48.5, 32.5, 1.3, WHITE)]),
    "house": ([_all(YELLOW), _patch("M-15 -15 115 -15 115 47 -15 47Z", RED)],
              [_patch("M41 71 59 71 59 101.5 41 101.5Z", BROWN), dot(53.5, 88, 1.2)]),
    "tree": ([_all(GREEN), _patch("M30 85.3 70 85.3 70 110 30 110Z", BROWN)],
             [Part(moved(STAR, 0.15, 42.5, -12), YELLOW),
              *(Part(ellipse(50 + side * x, y, 2.7), colour) for side in (-1, 1)
                for x, y, colour in ((26, 34, RED), (36, 61, YELLOW), (44, 88, RED)))]),
    "cat": ([_all(ORANGE), _patch("M11 34 13 12 30 26Z M89 34 87 12 70 26Z", PINK),
             Part(ellipse(50, 80, 22, 15), WHITE)],
            [*_eye(31, 54, 7, GREEN), *_eye(69, 54, 7, GREEN), dot(50, 73, 11, PINK),
             _patch("M10 70 -4 68 M12 76 -3 79 M16 82 2 89"),
             _patch("M90 70 104 68 M88 76 103 79 M84 82 98 89")]),
    "butterfly": ([_all(VIOLET), _patch("M-15 55 115 55 115 115 -15 115Z", PINK),
                   Part(ellipse(50, 52, 7, 31), YELLOW)],
                  [dot(20, 25, 6, YELLOW), dot(80, 25, 6, YELLOW),
                   _patch("M49 26 Q49 10 44 3 M51 26 Q51 10 56 3"),
                   dot(44, 3, 1.6), dot(56, 3, 1.6)]),
    "flower": ([_all(PINK), dot(50, 50, 20, YELLOW)], [dot(50, 50, 8, ORANGE)]),
    "moon": ([_all(YELLOW)], []),
    "apple": ([_all(RED), _patch("M36 -5 54 -5 56 25 40 25Z", BROWN),
               _patch("M52 21 54 -8 92 -8 76 19Z", GREEN)], []),
    "car": ([_all(RED), dot(24, 73, 15, GREY), dot(76, 73, 15, GREY)],
            [_patch("M33 26 62 26 70 44 26 44Z", "#a5d8ff"), _patch("M48 26 48 44")]),
    "boat": ([_all(BLUE), _patch("M44 -15 54 -15 54 72 44 72Z", BROWN),
              _patch("M-15 68 115 68 115 115 -15 115Z", RED)], []),
    "crown": ([_all(YELLOW), _patch("M-15 78 115 78 115 115 -15 115Z", RED)],
              [Part(ellipse(x, y, 3.6), RED) for x, y in ((0, 16), (50, 4), (100, 16))]),
    "mushroom": ([_all(RED), _patch("M20 55.5 80 55.5 80 115 20 115Z", "#ffe8a3")], []),
    "duck": ([_all(YELLOW), _patch("M-9 15 12 15 14 44 -9 44Z", "#fd7e14"),
              Part(ellipse(58, 70, 20, 12), ORANGE)], _eye(30, 21, 4)),
}
# fmt: on
