"""A picture's outline as a ring of evenly spaced points, and the cutting off of its fiddly parts.

A neck is a short straight way between two points that lie far apart along the ring, at least one
of them in a fold. What lies beyond it is a limb, or a slit if the way runs outside the picture.
Dots would make a poor job of either, so it is drawn beforehand and the ring takes the short way.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from generator.outlines.geometry import Point, between, distance
from generator.outlines.polylines import in_steps

Ring = list[Point]  # clockwise; its last point is joined to its first

_SHARP = 0.82  # the cosine of the least turn that makes a corner
_DETOUR = 2.1  # how many times longer than its neck a limb's edge is, at least
_BUMP = 1.3  # the same, for a wheel or an ear between two folds, where dots are few
_WIDE = 0.14  # limbs are this wide at least before such bumps go too
_LARGEST_LIMB = 0.07  # as a share of the picture's area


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


def evenly(outline: Sequence[Point], step: float) -> Ring:
    """Its corners, the sharpest first in the ring, and between them points about `step` apart."""
    fine = in_steps([*outline, outline[0]], 0.005)[:-1]
    count = len(fine)
    turns = [turn_at(fine[n - 2], fine[n], fine[(n + 2) % count])[0] for n in range(count)]
    corners: list[int] = []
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


def trimmed(
    outline: Ring, limb: float, slit: float, eyes: Sequence[Ring]
) -> tuple[Ring, list[list[Point]]]:
    """Without its limbs and slits up to these widths, and the stretches that were cut off. No
    neck runs through any of the `eyes`."""
    ring = evenly(outline, max(0.012, limb / 12))
    count = len(ring)
    gone = [0.0, *accumulate(distance(a, b) for a, b in sides(ring))]
    swept = [0.0, *accumulate((a[0] * b[1] - a[1] * b[0]) / 2 for a, b in sides(ring))]
    bend = [turn_at(ring[n - 1], ring[n], ring[(n + 1) % count])[1] for n in range(count)]
    necks = []
    for i, j, apart in close_pairs(ring, max(limb, slit)):
        way = gone[j] - gone[i]
        folds = [bend[i] < -0.3, bend[j] < -0.3]
        is_bump = limb > _WIDE and all(folds)
        if min(way, gone[-1] - way) < (_BUMP * apart if is_bump else _DETOUR * apart + slit / 2):
            continue
        area = swept[j] - swept[i] + (ring[j][0] * ring[i][1] - ring[j][1] * ring[i][0]) / 2
        if area > swept[-1] / 2:
            i, j, way, area = j, i + count, gone[-1] - way, swept[-1] - area
        if area < 0 and apart < slit and way > 1.4 * _DETOUR * apart:
            necks.append((_DETOUR * apart - way, i, j))
        elif 0 <= area < _LARGEST_LIMB * swept[-1] * (1 + 8 * limb) and apart < limb and any(folds):
            necks.append((_DETOUR * apart - way - 0.08 * all(folds), i, j))
    cuts = _best_cuts(ring, sorted(necks), gone, eyes)
    return _cut(outline, [(ring[i], ring[j % count]) for i, j in cuts])


def _best_cuts(
    ring: Ring, necks: list[tuple[float, int, int]], gone: list[float], eyes: Sequence[Ring]
) -> list[tuple[int, int]]:
    """Those that spare the longest detours, while the dots keep most of the picture."""
    count, cuts, lost = len(ring), list[tuple[int, int]](), 0
    edges, spared = [side for loop in (*eyes, ring) for side in sides(loop)], 0.0
    for _, i, j in necks:
        stretch = (1 << j) - (1 << i)
        stretch = stretch & (1 << count) - 1 | stretch >> count
        a, b = ring[i], ring[j % count]
        way = (gone[j % count] - gone[i]) % gone[-1]
        if stretch & lost or spared + way > 0.55 * gone[-1]:
            continue
        if not any(crosses(a, b, c, d) for c, d in edges):
            cuts.append((i, j))
            edges.append((a, b))
            lost, spared = lost | stretch, spared + way
    return cuts


def _cut(outline: Ring, necks: list[tuple[Point, Point]]) -> tuple[Ring, list[list[Point]]]:
    """From the outline itself, which is finer than the ring on which the necks were found."""
    fine = in_steps([*outline, outline[0]], 0.005)[:-1]

    def place(point: Point) -> int:
        x, y = point
        return min(((p - x) * (p - x) + (q - y) * (q - y), n) for n, (p, q) in enumerate(fine))[1]

    lost, parts = set[int](), []
    for a, b in necks:
        start = place(a)
        run = [(start + n) % len(fine) for n in range((place(b) - start) % len(fine) + 1)]
        lost.update(run[1:-1])
        parts.append([fine[n] for n in run])
    return [point for n, point in enumerate(fine) if n not in lost], parts
