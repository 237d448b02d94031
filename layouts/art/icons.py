"""The pairs of icons that stand at the two ends of a maze."""

from layouts.art.sketch import INK, Part, dot, path
from layouts.art.symbols import STAR
from layouts.drawing import WHITE, ellipse, rectangle

_MOUSE = (
    Part(ellipse(23, 28, 20), "#ced4da"),
    Part(ellipse(77, 28, 20), "#ced4da"),
    dot(23, 28, 12, "#fcc2d7"),
    dot(77, 28, 12, "#fcc2d7"),
    Part(
        path("M50 30 C74 30 84 50 78 66 C73 80 60 92 50 92 C40 92 27 80 22 66 C16 50 26 30 50 30Z"),
        "#dee2e6",
    ),
    dot(39, 58, 4),
    dot(61, 58, 4),
    Part(ellipse(50, 76, 6, 4.5), "#f783ac"),
    Part(path("M36 73 10 68 M36 79 12 85 M64 73 90 68 M64 79 88 85")),
)
_CHEESE = (
    Part(path("M6 48 62 16 Q88 24 94 48Z"), "#ffec99"),
    Part(path("M6 48 94 48 94 84 6 84 6 72 C16 72 16 59 6 59Z"), "#ffd43b"),
    Part(ellipse(34, 68, 7.5), "#f59f00"),
    Part(ellipse(58, 60, 4.5), "#f59f00"),
    Part(ellipse(77, 70, 6.5), "#f59f00"),
    Part(ellipse(59, 34, 8, 4), "#fab005"),
)
_ROCKET = (
    Part(path("M40 74 Q38 88 50 99 Q62 88 60 74Z"), "#ffa94d"),
    Part(path("M34 50 Q16 62 18 84 L37 72Z M66 50 Q84 62 82 84 L63 72Z"), "#ff6b6b"),
    Part(path("M50 2 C72 20 72 52 63 76 L37 76 C28 52 28 20 50 2Z"), "#f1f3f5"),
    Part(path("M50 2 Q60 10 64 23 L36 23 Q40 10 50 2Z"), "#ff6b6b"),
    Part(ellipse(50, 42, 8.5), "#74c0fc"),
)
_PLANET = (
    Part(
        path(
            "M24 50 C-8 68 -2 82 56 62 C108 42 104 22 70 33 L73 39 C90 35 88 42 53 55 "
            "C14 68 12 64 24 56Z"
        ),
        "#ffd43b",
    ),
    Part(ellipse(50, 50, 30), "#b197fc"),
    dot(42, 35, 5.5, "#e5dbff"),
    dot(59, 40, 3.5, "#e5dbff"),
    dot(55, 72, 3.5, "#e5dbff"),
    Part(path("M20 65 Q50 59 80 43 L81 51 Q52 68 20 72"), "#ffd43b", outlined=False),
    Part(path("M19 65 Q50 59 81 43 M19 72 Q52 68 82 51")),
)
_BEE = (
    Part(path("M46 44 C14 30 22 2 40 10 C50 16 50 32 46 44Z"), "#d0ebff"),
    Part(path("M48 44 C44 14 62 2 70 14 C74 26 60 38 48 44Z"), "#d0ebff"),
    Part(path("M16 56 2 63 16 69Z"), INK),
    Part(ellipse(52, 62, 38, 25), "#ffd43b"),
    Part(
        path("M29 42 Q23 62 29 82 L39 85 Q33 62 39 39Z M49 37 Q43 62 49 87 L59 86 Q53 62 59 38Z"),
        INK,
        outlined=False,
    ),
    dot(75, 56, 3.8),
    Part(path("M69 69 Q76 75 83 67 M75 42 Q78 30 88 28")),
    dot(89, 28, 3.5),
)
_FLOWER = (
    Part(path("M50 60 50 98")),
    Part(path("M50 94 Q56 72 80 74 Q76 94 50 94Z"), "#69db7c"),
    *(
        Part(ellipse(x, y, 15), "#faa2c1")
        for x, y in ((50, 18), (70, 33), (62, 56), (38, 56), (30, 33))
    ),
    Part(ellipse(50, 39, 12), "#ffd43b"),
)
_RABBIT = (
    Part(
        path(
            "M34 50 C16 20 22 2 32 3 C44 5 48 30 46 48Z M66 50 C84 20 78 2 68 3 C56 5 52 30 54 48Z"
        ),
        WHITE,
    ),
    Part(
        path(
            "M38 42 C28 22 29 12 32 12 C38 14 41 30 38 42Z M62 42 C72 22 71 12 68 12 C62 14 "
            "59 30 62 42Z"
        ),
        "#fcc2d7",
        outlined=False,
    ),
    Part(ellipse(50, 69, 31, 27), WHITE),
    dot(38, 64, 3.6),
    dot(62, 64, 3.6),
    Part(path("M45 73 55 73 50 79Z"), "#f783ac"),
    Part(path("M40 83 Q47 88 50 79 Q53 88 60 83")),
)
_CARROT = (
    Part(
        path("M62 36 Q52 16 64 3 Q74 16 67 31 Q76 10 92 9 Q91 26 70 34 Q86 28 97 38 Q84 48 64 39Z"),
        "#69db7c",
    ),
    Part(path("M8 93 C12 76 32 40 46 30 C60 22 78 40 70 54 C60 68 24 88 8 93Z"), "#ff922b"),
    Part(path("M36 42 46 52 M52 69 44 61 M23 63 29 69")),
)
_CAR = (
    Part(
        path(
            "M4 70 4 56 Q5 48 18 46 L28 28 Q31 24 38 24 L60 24 Q66 24 69 29 L78 46 Q95 48 96 "
            "58 L96 70Z"
        ),
        "#ff6b6b",
    ),
    Part(path("M28 46 35 32 46 32 46 46Z M54 46 54 32 62 32 69 46Z"), "#d0ebff"),
    dot(27, 71, 12.5),
    dot(73, 71, 12.5),
    dot(27, 71, 5, WHITE),
    dot(73, 71, 5, WHITE),
    dot(89, 57, 3.5, "#ffe066"),
)
_HOUSE = (
    Part(rectangle(66, 14, 11, 24), "#ced4da"),
    Part(rectangle(17, 46, 66, 46), "#ffec99"),
    Part(path("M5 48 50 8 95 48Z"), "#ff8787"),
    Part(rectangle(27, 62, 18, 30), "#74c0fc"),
    Part(rectangle(55, 59, 19, 19), WHITE),
    Part(path("M64.5 59 64.5 78 M55 68.5 74 68.5")),
)
_FLAG = (
    Part(path("M28 14 84 14 84 58 28 58Z"), WHITE),
    Part(
        path("M28 14 47 14 47 36 28 36Z M47 36 65 36 65 58 47 58Z M65 14 84 14 84 36 65 36Z"),
        INK,
        outlined=False,
    ),
    Part(path("M28 8 28 94")),
)
_DOT = (Part(ellipse(50, 50, 36), WHITE), dot(50, 50, 21))

PAIRS: dict[str, tuple[tuple[Part, ...], tuple[Part, ...]]] = {
    "mouse": (_MOUSE, _CHEESE),
    "rocket": (_ROCKET, _PLANET),
    "bee": (_BEE, _FLOWER),
    "rabbit": (_RABBIT, _CARROT),
    "car": (_CAR, _HOUSE),
    "flag": (_DOT, _FLAG),
    "star": (_DOT, (Part(STAR, INK, outlined=False),)),  # the pair that is clear at any size
}
# Each is named by the library picture at its start.
PICTURE_PAIRS = {
    "mouse": "cheese",
    "rocket": "planet",
    "bee": "flower",
    "rabbit": "carrot",
    "car": "house",
}
PAIR_NAMES = (*PICTURE_PAIRS, "flag", "star")
PAIR_FOR_SHAPE = {
    **dict.fromkeys(("rocket", "star", "moon"), "rocket"),
    **dict.fromkeys(("flower", "butterfly", "apple"), "bee"),
    **dict.fromkeys(("car", "house"), "car"),
    "cat": "mouse",
    **dict.fromkeys(("tree", "mushroom"), "rabbit"),
}
