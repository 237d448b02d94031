"""Many short wall pieces as a few long strokes, so that corners are clean and files are small."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import atan2, ceil, cos, pi, sin, tan
from typing import NamedTuple

from layouts.drawing import Point, Segment

Piece = tuple[Point, Point]
Bend = Callable[[Point, Point], float]  # the radius of a piece about the origin; 0 if straight


class Course(NamedTuple):
    """Pieces end to end along one straight line, or clockwise about the origin."""

    points: list[Point]
    radius: float  # 0 if it is straight


Run = tuple[Point, Point, float]  # the start, end and radius of an unbroken part of a course


def strokes(pieces: Iterable[Piece]) -> list[Segment]:
    """Straight pieces, which meet where their ends are equal."""
    return joined([(points[0], points[-1], radius) for points, radius in courses(pieces)])


def courses(pieces: Iterable[Piece], bend: Bend = lambda a, b: 0) -> list[Course]:
    """Each as long as it can be."""
    alike: dict[tuple[float, float], dict[Point, Point]] = defaultdict(dict)
    for a, b in pieces:
        radius = bend(a, b)
        if (a[0] * b[1] < a[1] * b[0]) if radius else (a > b):
            a, b = b, a
        direction = 0 if radius else round(atan2(b[1] - a[1], b[0] - a[0]), 4)
        alike[radius, direction][a] = b
    found = []
    for (radius, _), onward in alike.items():
        ends = set(onward.values())
        for start in [*(point for point in onward if point not in ends), *onward]:
            if start in onward:
                points = [start]
                while points[-1] in onward:
                    points.append(onward.pop(points[-1]))
                found.append(Course(points, radius))
    return found


def joined(runs: Sequence[Run]) -> list[Segment]:
    """Runs that meet end to end are drawn without lifting the pen."""
    waiting: dict[Point, list[Run]] = defaultdict(list)
    for run in runs:
        waiting[run[0]].append(run)
        waiting[run[1]].append(run)
    segments: list[Segment] = []
    # Starting at loose ends keeps a stroke from being begun in its middle.
    loose = [point for point, here in waiting.items() if len(here) % 2]
    for first in (*loose, *waiting):
        if not (here := waiting[first]):
            continue
        segments.append(("M", point := first))
        while here:
            start, end, radius = run = here.pop(0)
            other = end if point == start else start
            if radius:
                sweep = (atan2(end[1], end[0]) - atan2(start[1], start[0])) % (2 * pi) or 2 * pi
                segments += _arc(point, radius, sweep if point == start else -sweep)
            else:
                segments.append(("L", other))
            point, here = other, waiting[other]
            here.remove(run)
        if point == first:
            segments.append(("Z", ()))
    return segments


def _arc(start: Point, radius: float, sweep: float) -> list[Segment]:
    count = ceil(abs(sweep) / (pi / 4) - 1e-6)
    step, angle = sweep / count, atan2(start[1], start[0])
    handle = 4 / 3 * tan(step / 4)
    curves: list[Segment] = []
    for _ in range(count):
        x0, y0 = radius * cos(angle), radius * sin(angle)
        angle += step
        x1, y1 = radius * cos(angle), radius * sin(angle)
        controls = (x0 - handle * y0, y0 + handle * x0, x1 + handle * y1, y1 - handle * x1)
        curves.append(("C", (*controls, x1, y1)))
    return curves


def borders(size: tuple[int, int], group_of: Callable[[int, int], object]) -> list[Segment]:
    """On a square grid of (rows, columns), the lines between squares of different groups.

    Everything off the grid is in the group None.
    """
    rows, columns = size

    def group(row: int, column: int) -> object:
        return group_of(row, column) if 0 <= row < rows and 0 <= column < columns else None

    pieces: list[Piece] = []
    for y in range(rows + 1):
        for x in range(columns + 1):
            here = group(y, x)
            if here != group(y - 1, x):
                pieces.append(((x, y), (x + 1, y)))
            if here != group(y, x - 1):
                pieces.append(((x, y), (x, y + 1)))
    return strokes(pieces)
