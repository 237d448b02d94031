"""A drawing: a short list of vector shapes and text, in points, with y pointing down."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from generator.outlines.geometry import along as along
from generator.outlines.geometry import between as between
from layouts.text.fonts import Face
from layouts.transforms import IDENTITY, Transform, moving, turning

INCH = 72.0
MM = INCH / 25.4
WHITE = "#ffffff"

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom
Segment = tuple[str, tuple[float, ...]]  # "M" and "L" take a point, "C" three, "Z" none
_KAPPA = 0.5523  # a quarter circle as a cubic curve


class Path(NamedTuple):
    segments: Sequence[Segment]
    stroke: str | None = None
    width: float = 1
    fill: str | None = None
    dash: tuple[float, ...] = ()
    sharp: bool = False  # square ends and mitred corners, in place of round ones
    even_odd: bool = False  # an outline within another is a hole, whichever way it runs
    pen: "Pen | None" = None  # a user's picture may have other ends and corners than ours

    @property
    def nib(self) -> "Pen":
        return self.pen or (_ROUND if not self.sharp else _BUTT if self.dash else _SQUARE)


class Pen(NamedTuple):
    cap: str  # butt, round or square
    join: str  # miter, round or bevel
    mitre_limit: float = 10  # PDF's, where SVG's own would blunt a point sooner


_ROUND, _BUTT, _SQUARE = Pen("round", "round"), Pen("butt", "miter"), Pen("square", "miter")


class Clip(NamedTuple):
    """The area outside which nothing shows."""

    segments: Sequence[Segment]
    even_odd: bool = False


class Text(NamedTuple):
    x: float  # of its left end
    y: float  # of its baseline
    text: str
    face: Face
    size: float
    colour: str


class Picture(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    data: bytes  # an opaque PNG or JPEG


class Link(NamedTuple):
    """An area that leads to another page. Turned or clipped, it is the upright box
    around what shows of it."""

    box: Box
    page: int


@dataclass(frozen=True)
class Group:
    """Shapes cut to `clip`, put through `transform`, turned about the origin by `angle` degrees
    clockwise, and moved to (x, y), in that order. Line widths and type scale with the rest."""

    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    angle: float = 0
    transform: Transform = IDENTITY
    clip: Clip | None = None
    reused: bool = False  # its shapes come again and again, so a file stores them once

    @property
    def placing(self) -> Transform:
        """The transform, the turn and the move as one."""
        if not self.angle and self.transform == IDENTITY:
            return moving(self.x, self.y)
        return self.transform.then(turning(self.angle)).then(moving(self.x, self.y))


Shape = Path | Text | Picture | Link | Group


@dataclass(frozen=True)
class Drawing:
    shapes: Sequence[Shape]
    width: float
    height: float
    grid: Box = (0, 0, 0, 0)  # the puzzle's grid alone


@dataclass(frozen=True)
class Animation:
    """`mover` visits the stops in turn, and each stop's shapes appear as it arrives."""

    still: Drawing
    mover: Sequence[Shape]
    stops: Sequence[tuple[Point, Sequence[Shape]]]
    trail: Path
    seconds: float  # from one stop to the next


def polyline(points: Iterable[Point], closed: bool = False) -> list[Segment]:
    first, *rest = points
    segments: list[Segment] = [("M", first), *(("L", point) for point in rest)]
    return [*segments, ("Z", ())] if closed else segments


def line(x0: float, y0: float, x1: float, y1: float) -> list[Segment]:
    return [("M", (x0, y0)), ("L", (x1, y1))]


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> list[Segment]:
    right, bottom = x + width, y + height
    if not radius:
        return polyline([(x, y), (right, y), (right, bottom), (x, bottom)], closed=True)
    r = min(radius, width / 2, height / 2)
    k = r * (1 - _KAPPA)
    return [
        ("M", (x + r, y)),
        ("L", (right - r, y)),
        ("C", (right - k, y, right, y + k, right, y + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (x + r, bottom)),
        ("C", (x + k, bottom, x, bottom - k, x, bottom - r)),
        ("L", (x, y + r)),
        ("C", (x, y + k, x + k, y, x + r, y)),
        ("Z", ()),
    ]


def ellipse(x: float, y: float, across: float, down: float = 0) -> list[Segment]:
    down = down or across
    kx, ky = across * _KAPPA, down * _KAPPA
    return [
        ("M", (x, y - down)),
        ("C", (x + kx, y - down, x + across, y - ky, x + across, y)),
        ("C", (x + across, y + ky, x + kx, y + down, x, y + down)),
        ("C", (x - kx, y + down, x - across, y + ky, x - across, y)),
        ("C", (x - across, y - ky, x - kx, y - down, x, y - down)),
        ("Z", ()),
    ]


def curve(start: Point, control: Point, end: Point) -> Segment:
    """A quadratic curve, as the cubic that both formats know."""
    return "C", (*between(start, control, 2 / 3), *between(end, control, 2 / 3), *end)


def points_of(segments: Iterable[Segment], steps: int = 16) -> list[Point]:
    """The corners of a path, and points along its curves."""
    points: list[Point] = []
    for verb, numbers in segments:
        own = list(zip(numbers[::2], numbers[1::2]))
        if verb == "C":
            controls = [points[-1], *own]
            own = [along(controls, step / steps) for step in range(1, steps + 1)]
        points += own
    return points


def moved(segments: Iterable[Segment], scale: float, x: float, y: float) -> list[Segment]:
    placed: list[Segment] = []
    for verb, numbers in segments:  # spelt out, since every wall and curve passes through here
        if verb == "C":
            a, b, c, d, e, f = numbers
            a, c, e = a * scale + x, c * scale + x, e * scale + x
            numbers = a, b * scale + y, c, d * scale + y, e, f * scale + y
        elif numbers:
            numbers = numbers[0] * scale + x, numbers[1] * scale + y
        placed.append((verb, numbers))
    return placed


def type_sizes(shapes: Iterable[Shape], placing: Transform = IDENTITY) -> Iterator[float]:
    """The size at which each text comes out."""
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape.size * placing.type_scale
        elif isinstance(shape, Group):
            yield from type_sizes(shape.shapes, shape.placing.then(placing))


def arrow(tail: Point, tip: Point, width: float, head: float, colour: str) -> list[Shape]:
    length = hypot(tip[0] - tail[0], tip[1] - tail[1])
    x, y = neck = between(tip, tail, head / length)
    across, down = (tip[1] - y) * 0.6, (x - tip[0]) * 0.6
    barbs = polyline([tip, (x + across, y + down), (x - across, y - down)], closed=True)
    return [Path(polyline([tail, neck]), colour, width), Path(barbs, fill=colour)]
