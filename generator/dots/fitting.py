"""The polygon of a given number of dots that lies closest to a ring.

A side costs the squared distance of its stretch of the ring from it, which running sums give at
once, plus a little for its length. Missing a corner costs most, so dots go there first, and the
price of length spreads the rest evenly. Dynamic programming finds the cheapest way round.
"""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from math import inf
from operator import add

from generator.dots.ring import Ring, close_pairs, crosses, nearest_on, sides
from generator.outlines.geometry import Point, distance
from generator.outlines.polylines import length

_EVENNESS = 0.0012
_LONGEST = 2.3  # a side, in mean sides
_SKIP = 0.08  # and this much more, to pass a stretch that may bear no dot


def crowded(ring: Ring, gap: float) -> set[int]:
    """Points that may bear no dot, since a far part of the ring comes within `gap`. The rest may
    be as near only if no dot fits between them, and the fit keeps neighbours apart."""
    gone = [0.0, *accumulate(distance(a, b) for a, b in sides(ring))]
    taken: set[int] = set()
    for i, j, _ in close_pairs(ring, gap):
        if 2 * gap <= gone[j] - gone[i] <= gone[-1] - 2 * gap:
            taken |= {i, j}
    return taken


def capacity(ring: Ring, gap: float, barred: Collection[int]) -> int:
    free = [point for n, point in enumerate(ring) if n not in barred]
    dots = free[:1]
    for point in free:
        if distance(dots[-1], point) >= gap <= distance(point, dots[0]):
            dots.append(point)
    return len(dots)


def fitted(ring: Ring, count: int, gap: float, barred: Collection[int]) -> list[int] | None:
    """The places of the dots in the ring, or None if so many do not fit."""
    size = len(ring)
    if (first := next((n for n in range(size) if n not in barred), None)) is None:
        return None
    free = [(first + n) % size not in barred for n in range(size + 1)]
    reach = min(size // 2, int(_LONGEST * size / count + _SKIP * size / length(ring)))
    costs = _costs([*ring[first:], *ring[: first + 1]], free, reach, gap)
    if not costs:
        return None
    least, most = min(costs), max(costs)
    drift = max(size // 9, most)
    blank = [inf] * (size + 1)
    arrivals = list(zip(*(costs.get(leap, blank) for leap in range(most, least - 1, -1))))
    rows = [[0.0] + [inf] * size]  # the cheapest way to each point, by the number of sides
    for done in range(1, count + 1):
        even = size * done // count  # dots need never bunch so much as to stray far from this
        low = max(least * done, size - most * (count - done), even - drift)
        high = min(most * done, size - least * (count - done), even + drift) + 1
        if low >= high:
            return None
        before = [inf] * most + rows[-1]
        row = [inf] * (size + 1)
        for at in range(low, high):
            if free[at]:
                row[at] = min(map(add, before[at : at + len(arrivals[at])], arrivals[at]))
        rows.append(row)
    if rows.pop()[size] == inf:
        return None
    places, at = [], size
    for row in reversed(rows):
        at -= min((row[at - leap] + cost[at], leap) for leap, cost in costs.items() if leap <= at)[
            1
        ]
        places.append((first + at) % size)
    return places[::-1]


def _costs(path: Ring, free: list[bool], reach: int, gap: float) -> dict[int, list[float]]:
    """For each leap along the path, the cost of the side that ends at each point."""
    sums = [(0.0, 0.0, 0.0, 0.0, 0.0)]
    for x, y in path:
        sx, sy, sxx, sxy, syy = sums[-1]
        sums.append((sx + x, sy + y, sxx + x * x, sxy + x * y, syy + y * y))
    costs = {}
    for leap in range(1, reach + 1):
        row = [inf] * len(path)
        for end in range(leap, len(path)):
            if not (free[end] and free[start := end - leap]):
                continue
            (ax, ay), (bx, by) = path[start], path[end]
            p, q = ay - by, bx - ax
            if (square := p * p + q * q) < gap * gap:
                continue
            r = -p * ax - q * ay
            (x0, y0, xx0, xy0, yy0), (x1, y1, xx1, xy1, yy1) = sums[start], sums[end]
            stray = p * (p * (xx1 - xx0) + 2 * q * (xy1 - xy0)) + q * q * (yy1 - yy0)
            stray += r * (2 * (p * (x1 - x0) + q * (y1 - y0)) + r * leap)
            row[end] = stray / square + _EVENNESS * square * leap
        if min(row) < inf:
            costs[leap] = row
    return costs


def shifts(ring: Ring, places: Sequence[int]) -> list[tuple[Point, Point]]:
    """Each point of the ring, and where the polygon puts it."""
    pairs = []
    for start, end in pairwise([*places, places[0]]):
        for n in range(start, start + (end - start) % len(ring)):
            point = ring[n % len(ring)]
            pairs.append((point, nearest_on(point, ring[start], ring[end])))
    return pairs


def tangled(dots: Sequence[Point], clear: float) -> list[int]:
    """The dots of sides that cross, and those within `clear` of a side that is not their own."""
    faults = []
    for n, (a, b) in enumerate(edges := list(sides(dots))):
        reach = distance(a, b) + clear
        for m, (c, d) in enumerate(edges):
            if c in (a, b) or abs(c[0] - a[0]) > reach or abs(c[1] - a[1]) > reach:
                continue
            if distance(c, nearest_on(c, a, b)) < clear:
                faults.append(m)
            elif crosses(a, b, c, d):
                faults += [n, m]
    return faults
