"""Plane geometry from + - * / and square roots alone, which every machine rounds alike."""

from functools import lru_cache
from itertools import pairwise
from math import pi, sqrt

Point = tuple[float, float]  # x to the right, y down


@lru_cache(maxsize=1 << 14)
def heading(turns: float) -> Point:
    """The unit vector at this fraction of a turn clockwise from straight up."""
    angle = 2 * pi * ((turns + 0.5) % 1 - 0.5)
    sine, cosine, term = 0.0, 0.0, 1.0
    for power in range(0, 28, 2):  # Taylor series: the platform's sin and cos differ in last bits
        cosine += term
        term *= angle / (power + 1)
        sine += term
        term *= -angle / (power + 2)
    return round(sine, 12), round(-cosine, 12)


def distance(a: Point, b: Point) -> float:
    across, down = a[0] - b[0], a[1] - b[1]
    return sqrt(across * across + down * down)


def bounds(points: list[Point]) -> tuple[float, float, float, float]:
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    return min(xs), min(ys), max(xs), max(ys)


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def along(controls: list[Point], share: float) -> Point:
    """A point of the Bezier curve with these control points."""
    if len(controls) == 4:  # the same sums as below, unrolled
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = controls
        ax, ay = ax + (bx - ax) * share, ay + (by - ay) * share
        bx, by = bx + (cx - bx) * share, by + (cy - by) * share
        cx, cy = cx + (dx - cx) * share, cy + (dy - cy) * share
        ax, ay = ax + (bx - ax) * share, ay + (by - ay) * share
        bx, by = bx + (cx - bx) * share, by + (cy - by) * share
        return ax + (bx - ax) * share, ay + (by - ay) * share
    while len(controls) > 1:
        controls = [between(a, b, share) for a, b in pairwise(controls)]
    return controls[0]
