"""Making traced lines look drawn: smooth between their corners, and closed where a pen lifted."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from generator.outlines.geometry import Point, distance

ARM = 8  # points each way, over which a turn is measured
CORNER = 0.68  # the cosine of the least turn that may be a corner
WINDOW = 5  # points each way, over which a line is evened out


def faired(line: Sequence[Point]) -> list[Point]:
    """The ends of an open line stay. Its points are about a pixel apart."""
    closed = line[0] == line[-1] and len(line) > 2
    corners = _corners(line, closed)
    if closed and not corners:
        ring = list(line[:-1])
        evened = _evened(ring * 3, min(WINDOW, len(ring) // 10))[len(ring) : 2 * len(ring)]
        return [line[0], *evened[1:], line[0]] if len(ring) < 4 else [*evened, evened[0]]
    if closed:
        line = [*line[corners[0] : -1], *line[: corners[0] + 1]]
        corners = [corner - corners[0] for corner in corners[1:]]
    points = [line[0]]
    for first, last in zip([0, *corners], [*corners, len(line) - 1]):
        points += _evened(line[first : last + 1], min(WINDOW, (last - first) // 4))[1:]
    return points


def _corners(line: Sequence[Point], closed: bool) -> list[int]:
    """Where it turns most, and nearly all at once: a small circle turns as much, but gradually."""
    count = len(line) - closed
    if count < 4 * ARM:
        return []

    def turn(at: int, arm: int) -> float:
        return _cosine(line[(at - arm) % count], line[at], line[(at + arm) % count])

    places = range(count) if closed else range(ARM, count - ARM)
    sharp = sorted((cosine, at) for at in places if (cosine := turn(at, ARM)) < CORNER)
    corners: list[int] = []
    for cosine, at in sharp:
        apart = all(ARM < abs(at - other) < count - ARM for other in corners)
        if apart and 1 - turn(at, ARM // 2) > 0.45 * (1 - cosine):
            corners.append(at)
    return sorted(corners)


def _cosine(a: Point, b: Point, c: Point) -> float:
    """Of the turn at b."""
    both = distance(a, b) * distance(b, c)
    return ((b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1])) / both if both else 1.0


def _evened(line: Sequence[Point], reach: int) -> list[Point]:
    """What a running mean takes off a curve is evened out too and given back, so none shrinks."""
    axes = []
    for values in zip(*line):
        once = _mean(_mean(values, reach), reach)
        lost = _mean(_mean([value - mean for value, mean in zip(values, once)], reach), reach)
        axes.append([mean + rest for mean, rest in zip(once, lost)])
    return [line[0], *list(zip(*axes))[1:-1], line[-1]]


def _mean(values: Sequence[float], reach: int) -> list[float]:
    """Past each end, the values go on as they came."""
    before = [2 * values[0] - values[n] for n in range(reach, 0, -1)]
    after = [2 * values[-1] - values[-1 - n] for n in range(1, reach + 1)]
    sums, span = list(accumulate([*before, *values, *after], initial=0.0)), 2 * reach + 1
    return [(high - low) / span for low, high in zip(sums, sums[span:])]


def bridges(lines: Sequence[Sequence[Point]], reach: float) -> list[list[Point]]:
    """From each loose end to another that faces it within `reach`, or else to a line that lies
    ahead within half of that."""
    ends = Counter(end for line in lines for end in (line[0], line[-1]))
    loose = [
        (way[min(ARM, len(way) - 1)], way[0])
        for line in lines
        for way in (line, line[::-1])
        if ends[way[0]] == 1
    ]
    points = [point for line in lines for point in line[::2]]
    found: list[list[Point]] = []
    for back, end in loose:
        facing = [
            other
            for behind, other in loose
            if 0 < distance(end, other) <= reach
            and min(_cosine(back, end, other), _cosine(behind, other, end)) > 0.3
        ]
        ahead = facing or [
            point
            for point in points
            if abs(point[0] - end[0]) < reach
            and 0 < distance(end, point) <= reach / 2
            and _cosine(back, end, point) > 0.7
        ]
        if ahead and [goal := min((distance(end, at), at) for at in ahead)[1], end] not in found:
            found.append([end, goal])
    return found
