"""A picture's curves as straight steps."""

from collections.abc import Sequence

from generator.outlines.geometry import Point, along
from layouts.drawing import Segment

_CURVE_STEPS = 10  # masks and plates rest on this


def flattened(segments: Sequence[Segment]) -> list[list[Point]]:
    lines: list[list[Point]] = []
    for verb, numbers in segments:
        points = list(zip(numbers[::2], numbers[1::2]))
        if verb == "M":
            lines.append([])
        elif verb == "C":
            curve = [lines[-1][-1], *points]
            points = [along(curve, step / _CURVE_STEPS) for step in range(1, _CURVE_STEPS + 1)]
        lines[-1] += points
    return lines
