"""Measuring, thinning and cutting lines of straight steps."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, sqrt

from generator.outlines.geometry import Point, between, distance

_HALVINGS = 6  # of a step, to find where a line crosses an edge


def length(line: Sequence[Point]) -> float:
    total = 0.0
    for a, b in pairwise(line):  # `sum` rounds differently from Python 3.12 on
        total += distance(a, b)
    return total


def gap(point: Point, a: Point, b: Point) -> float:
    """From a point to the step from a to b."""
    x, y, across, down = point[0] - a[0], point[1] - a[1], b[0] - a[0], b[1] - a[1]
    if (along := x * across + y * down) > 0:
        share = min(1.0, along / (across * across + down * down))
        x, y = x - share * across, y - share * down
    return sqrt(x * x + y * y)


def simplified(line: Sequence[Point], tolerance: float) -> list[Point]:
    """With the same ends, and nowhere further from the line than `tolerance`."""
    kept, spans = {0, len(line) - 1}, [(0, len(line) - 1)]
    for first, last in spans:
        (left, top), (right, bottom) = line[first], line[last]
        across, down, widest, at = right - left, bottom - top, tolerance, 0
        square = across * across + down * down
        for number in range(first + 1, last):  # the sums of `gap`, without a call for each point
            x, y = line[number]
            x, y = x - left, y - top
            if (along := x * across + y * down) > 0:
                share = along / square if along < square else 1.0
                x, y = x - share * across, y - share * down
            if (away := sqrt(x * x + y * y)) > widest:
                widest, at = away, number
        if at:
            kept.add(at)
            spans += [(first, at), (at, last)]
    return [line[at] for at in sorted(kept)]


def in_steps(line: Sequence[Point], longest: float) -> list[Point]:
    points = [line[0]]
    for a, b in pairwise(line):
        if steps := ceil(distance(a, b) / longest):
            points += [*(between(a, b, step / steps) for step in range(1, steps)), b]
    return points


def runs(line: Sequence[Point], test: Callable[[Point], bool]) -> list[tuple[bool, list[Point]]]:
    """The line cut wherever the test's verdict changes, with the verdict on each piece."""
    found = [(test(line[0]), [line[0]])]
    for a, b in pairwise(line):
        verdict, points = found[-1]
        if test(b) != verdict:
            near, far = a, b
            for _ in range(_HALVINGS):
                middle = between(near, far, 0.5)
                near, far = (middle, far) if test(middle) == verdict else (near, middle)
            points.append(cut := between(near, far, 0.5))
            found.append((not verdict, [cut]))
        found[-1][1].append(b)
    if len(found) > 1 and line[0] == line[-1]:
        verdict, points = found.pop()
        found[0] = verdict, points + found[0][1][1:]
    return found
