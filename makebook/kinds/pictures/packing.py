"""A plate as JSON that compresses well. Its points have five decimals, so a line is kept exactly
as whole steps from each point to the next."""

from itertools import accumulate, pairwise
from math import copysign
from typing import Any

from generator.outlines.plate import Line, Loop, Patch, Plate

_UNITS = 100_000


def packed(plate: Plate) -> list[Any]:
    return [
        [plate.name, plate.width, plate.height],
        _steps(plate.outline),
        [[[*map(_steps, area.loops)], *area[1:]] for area in plate.areas],
        [[_steps(line.points), line.on_outline] for line in plate.lines],
        [[*map(_steps, patch)] for patch in plate.inked],
        [*map(_steps, plate.silhouette)],
    ]


def unpacked(data: list[Any]) -> Plate:
    (name, width, height), outline, areas, lines, inked, silhouette = data
    return Plate(
        name,
        width,
        height,
        _points(outline),
        tuple(
            Patch(tuple(map(_points, loops)), colour, size, (x, y), radius)
            for loops, colour, size, (x, y), radius in areas
        ),
        tuple(Line(_points(steps), on_outline) for steps, on_outline in lines),
        tuple(tuple(map(_points, patch)) for patch in inked),
        tuple(map(_points, silhouette)),
    )


def _steps(points: Loop) -> list[list[int]]:
    axes = ([0, *map(_units, axis)] for axis in zip(*points))
    return [[b - a for a, b in pairwise(axis)] for axis in axes]


def _units(number: float) -> int:
    """Those with a minus sign are one lower, which keeps -0.0 apart from 0.0."""
    return round(number * _UNITS) - (copysign(1, number) < 0)


def _points(steps: list[list[int]]) -> Loop:
    axes = ([n / _UNITS if n >= 0 else ~n / -_UNITS for n in accumulate(axis)] for axis in steps)
    return tuple(zip(*axes))
