"""The small scenery, in the library's style. Each fills the box that its entry in PROPS gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from generator.outlines.geometry import heading
from layouts.art.illustration import Illustration, Layer
from layouts.art.sketch import path
from layouts.drawing import WHITE, Segment, ellipse, polyline, rectangle

_GREEN, _LEAF, _YELLOW, _RED, _WOOD = "#51b85f", "#8ce06e", "#ffd43b", "#ff6b6b", "#c68a53"


@dataclass(frozen=True)
class Prop(Illustration):
    folder: str = "backdrops"

    @property
    def layers(self) -> tuple[Layer, ...]:
        return _drawn()[self.name.partition(":")[2]]


def part(outline: str | Sequence[Segment], fill: str | None, detail: bool = False) -> Layer:
    return Layer(path(outline) if isinstance(outline, str) else outline, fill, True, False, detail)


def _burst(x: float, y: float, points: int, radii: Sequence[float]) -> list[Segment]:
    steps = points * len(radii)
    rays = ((heading(step / steps), radii[step % len(radii)]) for step in range(steps))
    return polyline([(x + a * r, y + b * r) for (a, b), r in rays], closed=True)


@cache
def _drawn() -> dict[str, tuple[Layer, ...]]:
    cloud = "M18 52 C-6 52 -6 22 17 22 C18 -4 54 -8 62 15 C72 8 86 14 85 26 C106 28 104 52 84 52Z"
    crown = "M22 70 C-4 72 -8 38 12 32 C6 -10 74 -10 68 32 C88 38 84 72 58 70 Q40 78 22 70Z"
    fir = "M35 0 55 32 46 32 63 60 53 60 70 87 0 87 17 60 7 60 24 32 15 32Z"
    bush = "M8 62 C-8 46 2 26 17 28 C14 6 34 2 41 11 C50 -6 74 -2 76 17 C100 14 108 44 92 62Z"
    ripple = "M0 4 Q16 20 33 0 Q50 20 67 0 Q84 20 100 4 Q88 34 67 16 Q50 32 33 16 Q12 34 0 4Z"
    tuft = "M34 85 Q26 50 0 30 Q32 36 44 66 Q38 28 52 0 Q62 32 58 66 Q70 40 100 36 Q74 54 68 85Z"
    weed = "M20 100 C4 76 30 62 14 40 Q4 20 20 0 Q22 20 30 34 C44 58 22 74 34 100Z"
    gull = "M0 16 C14 -6 40 -5 50 22 C60 -5 86 -6 100 16 C78 10 60 22 50 42 C40 22 22 10 0 16Z"
    streamer = "M26 0 C-16 22 0 40 22 52 C40 62 28 76 8 86 L22 100 C62 76 56 52 32 40 Q8 28 38 14Z"
    return {
        "cloud": (part(cloud, WHITE),),
        "sun": (part(_burst(50, 50, 12, (50, 35)), "#ffa94d"), part(ellipse(50, 50, 27), _YELLOW)),
        "moon": (part("M52 0 C-17 2 -17 98 50 100 Q74 100 86 80 C36 88 18 30 52 0Z", "#ffe680"),),
        "gull": (part(gull, WHITE),),
        "star": (part(_burst(50, 52.5, 5, (52.5, 26)), "#ffe066"),),
        "sparkle": (part("M50 0 Q58 42 100 50 Q58 58 50 100 Q42 58 0 50 Q42 42 50 0Z", WHITE),),
        "flake": (part(_burst(45, 50, 6, (50, 41, 25, 25, 41)), WHITE),),
        "streamer": (part(streamer, "#4dabf7"),),
        "confetti": (
            part(ellipse(20, 26, 20), "#69db7c"),
            part("M66 0 100 14 70 40Z", _RED),
            part("M54 48 78 66 58 90 34 72Z", "#b197fc"),
        ),
        "bubbles": (
            part(ellipse(42, 28, 28), "#e3f8ff"),
            part(ellipse(17, 83, 17), "#e3f8ff", True),
        ),
        "minnow": (
            part("M34 30 0 6 Q9 30 0 54Z", "#ff8787"),
            part("M22 30 C42 -10 84 -10 100 30 C84 70 42 70 22 30Z", _YELLOW),
            Layer(ellipse(76, 25, 5), "ink", False, False, False),
        ),
        "ripple": (part(ripple, "#d5f3ff"),),
        "tree": (part("M33 60 47 60 51 100 29 100Z", _WOOD), part(crown, _GREEN)),
        "fir": (part(rectangle(27, 80, 16, 20), _WOOD), part(fir, "#3fa576")),
        "bush": (
            part(bush, _GREEN),
            *(part(ellipse(x, y, 7), _RED, True) for x, y in ((31, 42), (52, 28), (70, 45))),
        ),
        "fence": (
            part(rectangle(0, 27, 100, 15), _WOOD),
            *(
                part(f"M{x} 62 {x} 12 {x + 10} 0 {x + 20} 12 {x + 20} 62Z", "#f1cf9b")
                for x in (8, 40, 72)
            ),
        ),
        "tower": (
            part(rectangle(4, 8, 52, 92), "#ffc9a8"),
            part(rectangle(0, 0, 60, 10), "#e8826b"),
            *(part(rectangle(x, y, 14, 16), WHITE, True) for y in (19, 45) for x in (12, 34)),
            part(rectangle(21, 73, 18, 27), "#74c0fc"),
        ),
        "weed": (
            part("M30 100 C30 76 46 70 42 54 Q42 40 55 32 C52 50 66 66 44 100Z", _LEAF),
            part("M14 100 Q-2 84 0 58 Q20 74 26 100Z", _LEAF),
            part(weed, _GREEN),
        ),
        "fern": (
            part("M48 70 Q8 70 0 26 Q40 30 48 70Z", _GREEN),
            part("M52 70 Q92 70 100 26 Q60 30 52 70Z", _GREEN),
            part("M50 70 Q16 36 50 0 Q84 36 50 70Z", "#2f9e58"),
        ),
        "tulip": (
            part("M30 44 30 100", None),
            part("M30 100 Q2 98 0 64 Q26 68 30 100Z", _GREEN),
            part("M30 100 Q58 98 60 64 Q34 68 30 100Z", _GREEN),
            part("M7 2 20 15 30 0 40 15 53 2 C62 64 -2 64 7 2Z", _RED),
        ),
        "tuft": (part(tuft, _GREEN),),
        "toadstool": (
            part("M36 50 64 50 70 95 30 95Z", "#fff3d6"),
            part("M0 56 C0 -19 100 -19 100 56Z", _RED),
            part(ellipse(42, 28, 13), WHITE, True),
        ),
        "rock": (
            part("M0 52 6 22 28 0 56 4 76 26 78 52Z", "#b8bec9"),
            part("M58 52 64 34 82 28 96 37 100 52Z", "#d9dde3", True),
        ),
        "crater": (
            part(ellipse(50, 19, 50, 19), "#e2ddf7"),
            part(ellipse(50, 18, 34, 9), "#9d93d1"),
        ),
        "snowballs": tuple(
            part(ellipse(x, y, 25), WHITE) for x, y in ((50, 25), (25, 63), (75, 63))
        ),
        "drift": (
            part("M0 32 C16 28 20 0 42 0 C58 0 60 14 70 13 C84 12 88 28 100 32Z", "#dcefff"),
        ),
        "ball": (
            part(ellipse(50, 50, 50), _RED),
            part("M50 0 C14 20 14 80 50 100 C86 80 86 20 50 0Z", WHITE, True),
        ),
        "block": (
            part(rectangle(0, 0, 100, 100, 12), "#74c0fc"),
            part(ellipse(50, 50, 26), _YELLOW, True),
        ),
    }
