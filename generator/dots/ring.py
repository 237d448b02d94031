"""A picture's outline as a ring of evenly spaced points."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.dots.symmetry import Move, Symmetry, symmetry_of
from generator.outlines.geometry import Point, between, distance
from generator.outlines.polylines import in_steps

Ring = list[Point]  # clockwise; its last point is joined to its first

_SHARP = 0.82  # the cosine of the least turn that makes a corner
_FINE = 0.005
_LEAST_CAP = 0.12  # of a ring, on each side of its axis


class Pairing(NamedTuple):
    """How far a ring is symmetrical."""

    mirrored: int = 0  # so many points after its first are the images of as many before it
    arms: int = 0  # how often that cap goes into the ring; 0 if the rest differs, as a tail may


def sides(ring: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*ring, ring[0]])


def turn_at(before: Point, at: Point, after: Point) -> tuple[float, float]:
    """The cosine and sine of the turn. The sine is positive at a bulge and negative in a fold."""
    ax, ay, bx, by = at[0] - before[0], at[1] - before[1], after[0] - at[0], after[1] - at[1]
    scale = distance(before, at) * distance(at, after) or 1
    return (ax * bx + ay * by) / scale, (ax * by - ay * bx) / scale


def nearest_on(point: Point, a: Point, b: Point) -> Point:
    across, down = b[0] - a[0], b[1] - a[1]
    along = (point[0] - a[0]) * across + (point[1] - a[1]) * down
    share = min(1, max(0, along / (across * across + down * down or 1)))
    return a[0] + across * share, a[1] + down * share


def crosses(a: Point, b: Point, c: Point, d: Point) -> bool:
    def side(p: Point, q: Point, r: Point) -> float:
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0


def finely(outline: Sequence[Point]) -> Ring:
    return in_steps([*outline, outline[0]], _FINE)[:-1]


def place_of(point: Point, ring: Sequence[Point]) -> int:
    x, y = point
    squares = [(p - x) * (p - x) + (q - y) * (q - y) for p, q in ring]
    return squares.index(min(squares))


def evenly(fine: Ring, step: float, pins: Sequence[int] = ()) -> Ring:
    """The pinned places and then the sharpest corner come first in the ring. Between these and the
    other corners are points about `step` apart."""
    count = len(fine)
    turns = [turn_at(fine[n - 2], fine[n], fine[(n + 2) % count])[0] for n in range(count)]
    corners = list(pins)
    for n in sorted(range(count), key=turns.__getitem__):
        if corners and turns[n] > _SHARP:
            break
        if all(3 < (n - other) % count < count - 3 for other in corners):
            corners.append(n)
    first = corners[0]
    fine = [*fine[first:], *fine[: first + 1]]
    gone = [0.0, *accumulate(distance(a, b) for a, b in pairwise(fine))]
    ring = []
    for start, end in pairwise([*sorted((n - first) % count for n in corners), count]):
        span, at = gone[end] - gone[start], start
        for part in range(parts := max(1, int(span / step))):
            goal = gone[start] + span * part / parts
            while gone[at + 1] < goal:
                at += 1
            share = (goal - gone[at]) / (gone[at + 1] - gone[at] or 1)
            ring.append(between(fine[at], fine[at + 1], share))
    return ring


def balanced(outline: Sequence[Point], step: float) -> tuple[Ring, Pairing]:
    """An even ring, made exactly symmetrical as far as the outline is nearly so."""
    fine, symmetry = finely(outline), symmetry_of(tuple(outline))
    if not (mirror := symmetry.mirror):
        return evenly(fine, step), Pairing()
    count, offs = len(fine), [distance(point, mirror(point)) for point in fine]
    poles = [n for n in range(count) if offs[n - 1] > offs[n] <= offs[(n + 1) % count]]
    poles = [n for n in poles if offs[n] < 1.5 * _FINE]
    matched = [symmetry.holds(mirror(point)) for point in fine]
    if len(poles) == 2 and all(matched):
        return _all_round(fine, step, poles, symmetry, mirror)

    def cap(pole: int) -> int:
        ends = (n for n in range(count) if not matched[(pole + n) % count] & matched[pole - n])
        return next(ends, count)

    reach, pole = max(((cap(pole) - 2, pole) for pole in poles), default=(0, 0))
    if _LEAST_CAP * count < reach < count / 2 - 4:
        end = (pole + reach) % count
        ring = evenly(fine, step, [pole, end, other_end := place_of(mirror(fine[end]), fine)])
        last, resumed = place_of(fine[end], ring), place_of(fine[other_end], ring)
        if last < resumed:
            top, side = between(ring[0], mirror(ring[0]), 0.5), ring[last:0:-1]
            return [top, *ring[1:resumed], *map(mirror, side)], Pairing(last)
    return evenly(fine, step), Pairing()


def _all_round(
    fine: Ring, step: float, poles: list[int], symmetry: Symmetry, mirror: Move
) -> tuple[Ring, Pairing]:
    """From one side of the picture, or of one of its arms."""
    arms, (first, end) = symmetry.folds(), poles
    turn = symmetry.turn(1 / arms)

    def next_mirror(point: Point) -> Point:
        return turn(mirror(point))

    if arms > 1:
        near = [(first + n) % len(fine) for n in range(1, 3 * len(fine) // (4 * arms))]
        end = min(near, key=lambda n: distance(fine[n], next_mirror(fine[n])))
    ring = evenly(fine, step, [first, end])
    half = place_of(fine[end], ring)
    arm = [between(ring[0], mirror(ring[0]), 0.5), *ring[1:half]]
    arm += [between(ring[half], next_mirror(ring[half]), 0.5), *map(next_mirror, arm[:0:-1])]
    return [p for n in range(arms) for p in map(symmetry.turn(n / arms), arm)], Pairing(half, arms)


def close_pairs(ring: Ring, reach: float) -> Iterator[tuple[int, int, float]]:
    """(i, j, their distance), with i before j, for the points nearer together than `reach`."""
    cells: dict[tuple[int, int], list[int]] = defaultdict(list)
    for j, point in enumerate(ring):
        column, row = int(point[0] // reach), int(point[1] // reach)
        for x in (column - 1, column, column + 1):
            for y in (row - 1, row, row + 1):
                for i in cells.get((x, y), ()):
                    if (apart := distance(ring[i], point)) < reach:
                        yield i, j, apart
        cells[column, row].append(j)
