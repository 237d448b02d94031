"""Drawings to PDF operators. This is most of the work of writing a PDF, and it needs no document,
so workers can do it. Text and pictures are left for the document, which owns their resources."""

from collections.abc import Iterable
from functools import cache
from math import cos, radians, sin

from layouts.colours import channels
from layouts.drawing import Group, Link, Path, Picture, Shape, Text

Stream = list[str | Text | Picture | Link]

_OPERATORS = {
    "M": "%.2f %.2f m",
    "L": "%.2f %.2f l",
    "C": "%.2f %.2f %.2f %.2f %.2f %.2f c",
    "Z": "h",
}


@cache
def fill_colour(colour: str) -> str:
    """Neutral colours are true grey, so that a press uses black ink alone."""
    red, green, blue = (value / 255 for value in channels(colour))
    return f"{red:.3g} g" if red == green == blue else f"{red:.3g} {green:.3g} {blue:.3g} rg"


def prepare(shapes: Iterable[Shape], x: float = 0, y: float = 0) -> Stream:
    """(x, y) is where the shapes' origin lies on the page, which links need to know."""
    stream: Stream = []
    for shape in shapes:
        if isinstance(shape, Path):
            if shape.segments:
                stream.append(_path(shape))
        elif isinstance(shape, Group):
            c, s = cos(radians(shape.angle)), sin(radians(shape.angle))
            stream.append(f"q {c:.4f} {s:.4f} {0 - s:.4f} {c:.4f} {shape.x:.2f} {shape.y:.2f} cm")
            stream += prepare(shape.shapes, x + shape.x, y + shape.y)
            stream.append("Q")
        elif isinstance(shape, Link):
            left, top, right, bottom = shape.box
            stream.append(Link((x + left, y + top, x + right, y + bottom), shape.page))
        else:
            stream.append(shape)
    return stream


def _path(path: Path) -> str:
    parts = []
    if path.fill:
        parts.append(fill_colour(path.fill))
    if path.stroke:
        ends = "0 J 0 j" if path.dash and path.sharp else "2 J 0 j" if path.sharp else "1 J 1 j"
        dash = " ".join(f"{length:.2f}" for length in path.dash)
        parts.append(f"{fill_colour(path.stroke).upper()} {path.width:.2f} w {ends} [{dash}] 0 d")
    parts += [_OPERATORS[verb] % numbers for verb, numbers in path.segments]
    parts.append("B" if path.fill and path.stroke else "f" if path.fill else "S")
    return " ".join(parts)
