"""Counting the tours that fit some clues, by a method that the deducer does not use.

The clues cut a tour into legs. Every route of every leg is listed, and a tour is one route from
each such that no two share a square. A leg too long to list is first walked a step at a time.
"""

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise

from generator.knight.model import Square

LONGEST_LISTED = 8  # missing numbers
Leg = tuple[int, dict[int, int]]  # the routes still alive, and {square: the routes through it}


def count_tours(
    squares: Collection[Square], clues: Mapping[int, Square], closed: bool, limit: int | None = None
) -> int:
    """How many tours fit {move from 1: square}, up to `limit`. Move 1 must be given."""
    index = {square: number for number, square in enumerate(sorted(squares))}
    jumps = [
        [number for (r, c), number in index.items() if abs((r - row) * (c - column)) == 2]
        for row, column in index
    ]
    fixed = {move: index[square] for move, square in clues.items()}
    if len(set(fixed.values())) < len(fixed):
        return 0
    if closed:
        fixed[len(index) + 1] = fixed[1]
    total = 0
    for _ in _tours(jumps, fixed, frozenset(index.values()) - {*fixed.values()}):
        total += 1
        if total == limit:
            break
    return total


def _tours(jumps: list[list[int]], fixed: dict[int, int], free: frozenset[int]) -> Iterator[None]:
    stops = sorted({*fixed, len(jumps) + 1})
    legs = [(a, fixed[a], b - a - 1, fixed.get(b)) for a, b in pairwise(stops)]
    for move, square, missing, _ in legs:
        if missing > LONGEST_LISTED:
            usable = free.union(*({a, b} for _, a, gap, b in legs if gap))
            dead_ends = sum(len(usable.intersection(jumps[other])) < 2 for other in free)
            if dead_ends <= (stops[-1] not in fixed):
                for step in free.intersection(jumps[square]):
                    yield from _tours(jumps, {**fixed, move + 1: step}, free - {step})
            return
    listed = []
    for _, square, missing, goal in legs:
        if not (routes := _routes(jumps, free, square, missing, goal)):
            return
        through = {step: bytearray(len(routes) // 8 + 1) for step in set().union(*routes)}
        for number, route in enumerate(routes):
            byte, bit = number >> 3, 1 << (number & 7)
            for step in route:
                through[step][byte] |= bit
        masks = {step: int.from_bytes(flags, "little") for step, flags in through.items()}
        listed.append(((1 << len(routes)) - 1, masks))
    yield from _covers(listed, len(free))


def _routes(
    jumps: list[list[int]], free: frozenset[int], first: int, missing: int, goal: int | None
) -> list[tuple[int, ...]]:
    if not missing:
        return [()] if goal is None or goal in jumps[first] else []
    in_reach = [free if goal is None else free.intersection(jumps[goal])]
    while len(in_reach) < missing:
        in_reach.append(free.intersection(to for square in in_reach[-1] for to in jumps[square]))
    routes: list[tuple[int, ...]] = [(to,) for to in in_reach.pop().intersection(jumps[first])]
    for allowed in reversed(in_reach):
        routes = [(*r, to) for r in routes for to in jumps[r[-1]] if to in allowed and to not in r]
    return routes


def _covers(legs: list[Leg], squares: int) -> Iterator[None]:
    """Each way to choose one route from every leg so that every square is used once."""
    alive = [routes for routes, _ in legs]
    tables = [through for _, through in legs]
    before = None
    while alive != before:
        before = alive[:]
        tables = [
            {s: m for s, m in table.items() if m & live} for table, live in zip(tables, alive)
        ]
        users: dict[int, list[int]] = {}
        for leg, table in enumerate(tables):
            for square in table:
                users.setdefault(square, []).append(leg)
        if len(users) < squares:
            return
        for square, sharing in users.items():
            owner = next((n for n in sharing if not alive[n] & ~tables[n][square]), None)
            if len(sharing) == 1:
                alive[sharing[0]] &= tables[sharing[0]][square]
            elif owner is not None:
                for leg in sharing:
                    if leg != owner:
                        alive[leg] &= ~tables[leg][square]
        if not all(alive):
            return
    contested = [square for square, sharing in users.items() if len(sharing) > 1]
    if not contested:
        ways = 1
        for routes in alive:
            ways *= routes.bit_count()
        yield from (None for _ in range(ways))
        return
    square = min(
        contested, key=lambda s: (len(users[s]), sum(alive[n].bit_count() for n in users[s]))
    )
    for leg in users[square]:
        narrowed = [*alive[:leg], alive[leg] & tables[leg][square], *alive[leg + 1 :]]
        yield from _covers(list(zip(narrowed, tables)), squares)
