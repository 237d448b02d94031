"""Strewing things evenly over a frame, as large as they can be without touching.

Each starts at the emptiest of a few random places, which leaves no holes and makes no rows. Those
that overlap then push each other apart. Whatever overlap is left sets the scale, so the result is
right however few rounds were run.

A thing keeps clear both the circle in which it can turn, and the upright square of its width.
"""

from collections.abc import Sequence
from math import fsum, pi, sqrt
from typing import NamedTuple

from generator.outlines.geometry import Point
from generator.rng import Rng

_COVER = 0.72  # of the frame, that the circles try to take
_SHY_COVER = 0.66  # if some keep back from it. More would jam them, and all would end up smaller
_CANDIDATES = 6
_KIN = 0.3  # one of its own sort seems this much nearer, in squares, so that no sort huddles
_EFFORT = 100  # things strewn, over all attempts
_ROUNDS, _PUSHES = 4, 9  # neighbours are looked for once a round
_NEAR = 1.5  # times the distance at which two touch
_OVERSHOOT = 0.75  # of an overlap, that each of the two moves: over a half settles sooner


class Thing(NamedTuple):
    """At a scale of 1."""

    radius: float
    half_width: float
    shyness: float  # radii that it keeps back from the frame, lest a row form along it
    sort: str


def scatter(
    things: Sequence[Thing], width: float, height: float, rng: Rng
) -> tuple[list[Point], float]:
    """Their centres, and the largest scale at which they are apart and inside the frame."""
    # A few things may ring a hole, and are quick to strew again.
    tries = [_attempt(things, width, height, rng) for _ in range(max(2, _EFFORT // len(things)))]
    return max(tries, key=lambda found: found[1] / _widest_hole(found[0], width, height))


def _widest_hole(places: list[Point], width: float, height: float) -> float:
    probes = [(width * a / 8, height * b / 8) for a in range(1, 8) for b in range(1, 8)]
    return sqrt(
        max(min([(x - a) * (x - a) + (y - b) * (y - b) for a, b in places]) for x, y in probes)
    )


def _attempt(
    things: Sequence[Thing], width: float, height: float, rng: Rng
) -> tuple[list[Point], float]:
    cover = _SHY_COVER if any(thing.shyness for thing in things) else _COVER
    scale = sqrt(cover * width * height / fsum(pi * r * r for r, *_ in things))
    scale = min(scale, 0.4 * min(width, height) / max(t.radius for t in things))
    radii, halves = [t.radius * scale for t in things], [t.half_width * scale for t in things]
    insets = [min(r * (1 + t.shyness), width / 2, height / 2) for r, t in zip(radii, things)]
    xs, ys = _spread(insets, [t.sort for t in things], width, height, rng)
    for _ in range(_ROUNDS):
        pairs = _neighbours(xs, ys, radii, halves)
        for _ in range(_PUSHES):
            _push(xs, ys, pairs)
            xs = [min(max(x, r), width - r) for x, r in zip(xs, insets)]
            ys = [min(max(y, r), height - r) for y, r in zip(ys, insets)]
    share = 1.0
    for a, b, circles, squares in _neighbours(xs, ys, radii, halves):
        across, down = abs(xs[a] - xs[b]), abs(ys[a] - ys[b])
        share = min(
            share, sqrt(across * across + down * down) / circles, max(across, down) / squares
        )
    return list(zip(xs, ys)), scale * share


def _spread(
    radii: Sequence[float], sorts: Sequence[str], width: float, height: float, rng: Rng
) -> tuple[list[float], list[float]]:
    def clearance(place: Point) -> float:
        x, y = place
        squares = [(x - a) * (x - a) + (y - b) * (y - b) for a, b in placed]
        own = sorts[len(placed)]
        return min([d * _KIN if sort == own else d for d, sort in zip(squares, sorts)], default=0)

    def anywhere(side: float, radius: float) -> float:
        return radius + (side - 2 * radius) * rng.below(1 << 20) / (1 << 20)

    placed: list[Point] = []
    for r in radii:
        places = [(anywhere(width, r), anywhere(height, r)) for _ in range(_CANDIDATES)]
        placed.append(max(places, key=clearance))
    return [x for x, _ in placed], [y for _, y in placed]


_Pair = tuple[int, int, float, float]  # and how far apart their circles and their squares must be


def _neighbours(
    xs: list[float], ys: list[float], radii: list[float], halves: list[float]
) -> list[_Pair]:
    return [
        (a, b, radii[a] + radii[b], halves[a] + halves[b])
        for a in range(len(xs))
        for b in range(a)
        if abs(xs[a] - xs[b]) < _NEAR * (radii[a] + radii[b]) > abs(ys[a] - ys[b])
    ]


def _push(xs: list[float], ys: list[float], pairs: Sequence[_Pair]) -> None:
    for a, b, circles, squares in pairs:
        across, down = xs[a] - xs[b], ys[a] - ys[b]
        if not (across or down):  # both were pressed into one corner
            across = circles / 100
        excess = max(
            circles / sqrt(across * across + down * down), squares / max(abs(across), abs(down))
        )
        if excess > 1:
            step = _OVERSHOOT * (excess - 1)
            xs[a], ys[a] = xs[a] + step * across, ys[a] + step * down
            xs[b], ys[b] = xs[b] - step * across, ys[b] - step * down
