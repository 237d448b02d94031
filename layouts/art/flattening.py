"""A picture's curves as straight steps."""

from collections.abc import Sequence

from generator.outlines.geometry import Point, along
from generator.outlines.polylines import length
from layouts.drawing import Segment

_CURVE_STEPS = 10  # masks and plates rest on this


def flattened(segments: Sequence[Segment], longest: float = 0) -> list[list[Point]]:
    """With `longest`, a long curve has more steps, so that few are longer than that."""
    lines: list[list[Point]] = []
    for verb, numbers in segments:
        points = list(zip(numbers[::2], numbers[1::2]))
        if verb == "M":
            lines.append([])
        elif verb == "C":
            curve = [lines[-1][-1], *points]
            steps = max(_CURVE_STEPS, int(length(curve) / longest) if longest else 0)
            points = [along(curve, step / steps) for step in range(1, steps + 1)]
        lines[-1] += points
    return lines
