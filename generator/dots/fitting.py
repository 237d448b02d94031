"""The polygon of a given number of dots that lies closest to a ring.

A side costs the squared distance of its stretch of the ring from it, which running sums give at
once, plus a little for its length. Missing a corner costs most, so dots go there first, and the
price of length spreads the rest evenly. Dynamic programming finds the cheapest way round.
"""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from math import inf
from operator import add

from generator.dots.ring import Pairing, Ring, close_pairs, crosses, nearest_on, sides, turn_at
from generator.outlines.geometry import Point, distance
from generator.outlines.polylines import length

Row = list[float]

_CORNER = 0.9  # the cosine of a turn that is worth a dot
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
    ways = _Ways(ring, range(first, first + size + 1), count, gap, barred)
    rows = ways.rows_from(first, count, must_close=True)
    return ways.back(rows, first + size)[:-1] if ways.cost(rows[-1], first + size) < inf else None


def fitted_in_pairs(
    ring: Ring, pairing: Pairing, count: int, gap: float, barred: Collection[int]
) -> list[int] | None:
    """The same, with dots as symmetrical as the ring.

    One side of the cap is fitted. It starts with a dot on the axis or with a side across it, so
    the cap has an even or an odd number of sides. The rest of the ring takes the other dots."""
    mirrored, arms = pairing
    if not mirrored:
        return None
    if arms and count % arms:
        mirrored, arms = len(ring) // 2, 1
    size, beyond = len(ring) // (arms or 1), min(mirrored, _reach(ring, count) // 2)
    folded = {n % size for n in barred}
    folded |= {-n % size for n in folded if min(n, size - n) <= mirrored}
    barred = {n + lap for lap in range(0, len(ring), size) for n in folded}
    span = range(-beyond, (mirrored + beyond if arms else size) + 1)
    ways = _Ways(ring, span, count, gap, barred)
    count //= arms or 1
    caps = ways.rows_across(mirrored, count)
    # Each way to finish: the cost, the cap's sides, its last dot, and the dots between its ends.
    endings: list[tuple[float, int, int, list[int]]] = []
    if arms:
        endings.append((2 * ways.cost(caps[count], mirrored), count, mirrored, []))
        for end in range(mirrored - beyond, mirrored):
            cost = 2 * ways.cost(caps[count - 1], end) + ways.side(end, size - end)
            endings.append((cost, count - 1, end, []))
    elif free := [n for n in range(mirrored, 2 * mirrored // 3, -1) if n not in barred]:
        end = min(free, key=lambda n: min(_CORNER, turn_at(*ring[n - 1 : n + 2])[0]))
        rows = ways.rows_from(end, count)
        cost, done = min(
            (2 * ways.cost(caps[n], end) + ways.cost(rows[count - n], size - end), n)
            for n in range(1, count)
        )
        if cost < inf:
            endings.append((cost, done, end, ways.back(rows[: count - done + 1], size - end)))
    cost, done, end, rest = min(endings, default=(inf, 0, 0, []))
    if cost == inf:
        return None
    side = ways.back(caps[done % 2 : done + 1 : 2], end)
    places = sorted({*side, *rest, *(-n % size for n in side)})
    return [n + lap for lap in range(0, len(ring), size) for n in places]


def _reach(ring: Ring, count: int) -> int:
    size = len(ring)
    return min(size // 2, int(_LONGEST * size / count + _SKIP * size / length(ring)))


class _Ways:
    """Along a span of the ring, which may pass its end. A row holds the cost of the cheapest way
    to each place in the span with a certain number of sides."""

    def __init__(
        self, ring: Ring, span: range, count: int, gap: float, barred: Collection[int]
    ) -> None:
        self._span, self._size, self._count = span, len(ring), count
        self._free = [n % len(ring) not in barred for n in span]
        path = [ring[n % len(ring)] for n in span]
        self._costs = _costs(path, self._free, _reach(ring, count), gap)
        self._least, self._most = min(self._costs, default=1), max(self._costs, default=1)
        self._drift = max(len(ring) // 9, self._most)  # dots need never bunch more than this
        blank, leaps = [inf] * len(span), range(self._most, self._least - 1, -1)
        self._arrivals = list(zip(*(self._costs.get(leap, blank) for leap in leaps)))

    def cost(self, row: Row, place: int) -> float:
        return row[place - self._span.start]

    def side(self, start: int, end: int) -> float:
        return self.cost(self._costs[end - start], end) if end - start in self._costs else inf

    def rows_from(self, start: int, count: int, must_close: bool = False) -> list[Row]:
        rows, last = [[0.0 if n == start else inf for n in self._span]], self._span[-1]
        for done in range(1, count + 1):
            low, high = start + self._least * done, min(last, start + self._most * done)
            if must_close:
                low = max(low, last - self._most * (count - done))
                high = min(high, last - self._least * (count - done))
            rows.append(self._onward(rows[-1], low, high, start + self._size * done // count))
        return rows

    def rows_across(self, last: int, count: int) -> list[Row]:
        """For one half of a cap round place 0, by the number of sides in the whole cap."""
        across = [self.side(-n, n) / 2 if 0 < n <= -self._span.start else inf for n in self._span]
        rows = [[inf if n else 0.0 for n in self._span], across]
        for done in range(2, count + 1):
            even = self._size * done // (2 * self._count)
            rows.append(self._onward(rows[-2], self._least * done // 2, last, even))
        return rows

    def back(self, rows: Sequence[Row], end: int) -> list[int]:
        """The places on the cheapest way, one for each row."""
        way = [end - self._span.start]
        for row in reversed(rows[:-1]):
            at, costs = way[-1], self._costs.items()
            way.append(min((row[at - n] + cost[at], at - n) for n, cost in costs if n <= at)[1])
        return [self._span[at] % self._size for at in reversed(way)]

    def _onward(self, last: Row, low: int, high: int, even: int) -> Row:
        before, row, start = [inf] * self._most + last, [inf] * len(last), self._span.start
        low, high = max(low, even - self._drift) - start, min(high, even + self._drift) - start
        for at in range(low, high + 1):
            if self._free[at]:
                arrivals = self._arrivals[at]
                row[at] = min(map(add, before[at : at + len(arrivals)], arrivals))
        return row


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
