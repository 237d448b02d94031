"""The pairs of icons that stand at the two ends of a maze."""

from layouts.art.sketch import INK, Part, dot, path
from layouts.art.symbols import STAR
from layouts.drawing import WHITE, ellipse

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

SIGNS: dict[str, tuple[tuple[Part, ...], tuple[Part, ...]]] = {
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
PAIR_NAMES = (*PICTURE_PAIRS, *SIGNS)
PAIR_FOR_SHAPE = {
    **dict.fromkeys(("rocket", "star", "moon"), "rocket"),
    **dict.fromkeys(("flower", "butterfly", "apple"), "bee"),
    **dict.fromkeys(("car", "house"), "car"),
    "cat": "mouse",
    **dict.fromkeys(("tree", "mushroom"), "rabbit"),
}
