"""Many short wall pieces as a few long strokes, so that corners are clean and files are small."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import atan2, ceil, cos, pi, sin, tan

from layouts.drawing import Point, Segment

Piece = tuple[Point, Point]
Bend = Callable[[Point, Point], float]  # the radius of a piece about the origin; 0 if straight


def strokes(pieces: Iterable[Piece], bend: Bend = lambda a, b: 0) -> list[Segment]:
    """Pieces meet where their ends are equal."""
    runs = _runs(pieces, bend)
    ending_at: dict[Point, list[int]] = defaultdict(list)
    for index, (start, end, _, _) in enumerate(runs):
        ending_at[start].append(index)
        ending_at[end].append(index)
    drawn = [False] * len(runs)
    segments: list[Segment] = []
    # Starting at loose ends keeps a stroke from being begun in its middle.
    loose = [point for point, indexes in ending_at.items() if len(indexes) % 2]
    for first in (*loose, *(run[0] for run in runs)):
        point = first
        stroke: list[Segment] = []
        while waiting := [index for index in ending_at[point] if not drawn[index]]:
            drawn[waiting[0]] = True
            start, end, radius, sweep = runs[waiting[0]]
            if point != start:
                start, end, sweep = end, start, -sweep
            stroke += _arc(start, radius, sweep) if radius else [("L", end)]
            point = end
        if stroke:
            segments += [("M", first), *stroke, *[("Z", ())] * (point == first)]
    return segments


def _runs(pieces: Iterable[Piece], bend: Bend) -> list[tuple[Point, Point, float, float]]:
    """(start, end, radius, sweep) of each longest straight line or arc."""
    courses: dict[tuple[float, float], dict[Point, Point]] = defaultdict(dict)
    for a, b in pieces:
        radius = bend(a, b)
        if (a[0] * b[1] < a[1] * b[0]) if radius else (a > b):
            a, b = b, a
        direction = 0 if radius else round(atan2(b[1] - a[1], b[0] - a[0]), 4)
        courses[radius, direction][a] = b
    runs = []
    for (radius, _), onward in courses.items():
        ends = set(onward.values())
        for start in [*(point for point in onward if point not in ends), *onward]:
            end = start
            if start in onward:
                while end in onward:
                    end = onward.pop(end)
                sweep = (atan2(end[1], end[0]) - atan2(start[1], start[0])) % (2 * pi) or 2 * pi
                runs.append((start, end, radius, sweep))
    return runs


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
