"""An element's lengths, transform and outline. svgelements reads their notations."""

import re
from collections.abc import Iterable, Iterator

import svgelements  # type: ignore[import-untyped, unused-ignore]

from generator.outlines.svg_file import NUMBER, UNITS
from layouts.art.svg.cascade import Properties
from layouts.drawing import Point, Segment, curve, ellipse, polyline, rectangle
from layouts.transforms import IDENTITY, Transform, moving, scaling

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")


class NeedsPixels(ValueError):
    """Our shapes cannot show this."""


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def length(text: str, whole: float) -> float:
    """`whole` is what a percentage is of."""
    found = re.fullmatch(rf"({NUMBER})([a-z%]*)", text)
    if not found or found[2] not in (*UNITS, "%"):
        raise NeedsPixels(text)
    return float(found[1]) * UNITS.get(found[2], whole / 100)


def lengths(keys: Properties, names: str, view: Point, default: str = "0") -> list[float]:
    """They are across and down in turn."""
    return [length(keys.get(name, default), view[n % 2]) for n, name in enumerate(names.split())]


def transform_of(keys: Properties) -> Transform:
    if "transform" not in keys:
        return IDENTITY
    m = svgelements.Matrix(keys["transform"])
    return Transform(*map(float, (m.a, m.b, m.c, m.d, m.e, m.f)))


def fitting(keys: Properties, size: Point) -> tuple[Transform, Point]:
    """How a viewBox is put into a window of this size, and its own size."""
    if "viewBox" not in keys:
        return IDENTITY, size
    x, y, width, height = numbers(keys["viewBox"])
    rule, across, down = keys.get("preserveAspectRatio", ""), size[0] / width, size[1] / height
    if "none" not in rule:
        across = down = (max if "slice" in rule else min)(across, down)
    left, top = (0 if f"{a}Min" in rule else 1 if f"{a}Max" in rule else 0.5 for a in "xY")
    shift = moving(left * (size[0] - width * across), top * (size[1] - height * down))
    return moving(-x, -y).then(scaling(across, down)).then(shift), (width, height)


def outline(tag: str, keys: Properties, view: Point) -> list[Segment]:
    if tag == "path":
        return list(_segments(keys.get("d", "")))
    if tag == "rect":
        x, y, width, height = lengths(keys, "x y width height", view)
        across, down = _radii(keys, view)
        across, down = min(across, width / 2), min(down, height / 2)
        if min(width, height) <= 0:
            return []
        squash = down / across if across and down else 1
        plain = rectangle(0, 0, width, height / squash, across if down else 0)
        return placed(plain, Transform(1, 0, 0, squash, x, y))
    if tag in ("circle", "ellipse"):
        x, y = lengths(keys, "cx cy", view)
        across, down = lengths(keys, "r r", view) if tag == "circle" else _radii(keys, view)
        # It starts at its right, which shows in a dashed one.
        turned = Transform(0, 1, -1, 0, x, y)
        return placed(ellipse(0, 0, down, across), turned) if min(across, down) > 0 else []
    ends = lengths(keys, "x1 y1 x2 y2", view) if tag == "line" else numbers(keys.get("points", ""))
    return polyline(zip(ends[::2], ends[1::2]), tag == "polygon") if len(ends) > 3 else []


def _radii(keys: Properties, view: Point) -> list[float]:
    return lengths(keys, "rx ry", view, keys.get("rx") or keys.get("ry") or "0")


def _segments(notation: str) -> Iterator[Segment]:
    closed = False
    for part in svgelements.Path(notation):
        if closed and not isinstance(part, svgelements.Move):
            yield "M", (*part.start,)
        closed = isinstance(part, svgelements.Close)
        if closed:
            yield "Z", ()
        elif isinstance(part, svgelements.QuadraticBezier):
            yield curve(*((point.x, point.y) for point in (part.start, part.control, part.end)))
        elif isinstance(part, svgelements.CubicBezier):
            yield "C", (*part.control1, *part.control2, *part.end)
        elif isinstance(part, svgelements.Arc) and part.sweep:
            yield from (("C", (*c.control1, *c.control2, *c.end)) for c in part.as_cubic_curves())
        else:
            yield "M" if isinstance(part, svgelements.Move) else "L", (*part.end,)


def placed(segments: Iterable[Segment], transform: Transform) -> list[Segment]:
    return [
        (verb, tuple(n for point in zip(own[::2], own[1::2]) for n in transform.apply(*point)))
        for verb, own in segments
    ]
