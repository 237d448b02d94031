"""Checking a counting puzzle: its answers, its spacing, and that its sorts can be told apart.

However a picture is turned, it stays inside the circle through the corners of its box. So if those
circles are apart and inside the frame, no picture hides or touches another.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from math import hypot, isqrt

from generator.count.model import SMALLEST, CountPuzzle, Sort
from generator.errors import require

_EDGE = 28  # shades across two pixels
_LEAST_UNLIKENESS = 0.1

_Marks = tuple[int, int]  # pixels as bits: some, and all that are on or beside them


def verify(puzzle: CountPuzzle) -> None:
    names = [sort.picture for sort in puzzle.sorts]
    require(names and sorted(names) == sorted(puzzle.answers), "the key and the answers differ")
    found = Counter(item.picture for item in puzzle.items)
    require(dict(found) == puzzle.answers, "an answer is not the number of its pictures")
    require(len(names) == 1 or len(set(found.values())) > 1, "all the answers are the same")
    _check_places(puzzle)
    for one, other in combinations([sort for sort in puzzle.sorts if sort.greys], 2):
        require(_differ(one, other), f"{one.picture} and {other.picture} look the same in grey")


def _check_places(puzzle: CountPuzzle) -> None:
    longer = max(puzzle.width, puzzle.height)
    tallness = {sort.picture: sort.height / sort.width for sort in puzzle.sorts}
    placed = []
    for item in puzzle.items:
        x, y, width = longer * item.x, longer * item.y, longer * item.size
        height = width * tallness[item.picture]
        radius = hypot(width, height) / 2
        require(max(width, height) >= SMALLEST, "a picture is too small to name")
        require(
            radius < x < puzzle.width - radius and radius < y < puzzle.height - radius,
            "a picture leaves the frame",
        )
        placed.append((x, y, radius, width / 2))
    for (x, y, radius, half), (x2, y2, radius2, half2) in combinations(placed, 2):
        require(hypot(x - x2, y - y2) > radius + radius2, "two pictures may touch")
        require(max(abs(x - x2), abs(y - y2)) > half + half2, "two pictures' squares overlap")


def _differ(one: Sort, other: Sort) -> bool:
    """At each quarter turn, enough of their edges or of their shapes have no match."""

    def unmatched(a: _Marks, b: _Marks) -> float:
        alone = (a[0] & ~b[1]).bit_count() + (b[0] & ~a[1]).bit_count()
        return alone / max(1, a[0].bit_count() + b[0].bit_count())

    edges, body = _views(one.greys, one.silhouette)[0]
    return all(
        unmatched(edges, lines) >= _LEAST_UNLIKENESS
        or (body & shape).bit_count() < (1 - _LEAST_UNLIKENESS) * (body | shape).bit_count()
        for lines, shape in _views(other.greys, other.silhouette)
    )


@lru_cache(maxsize=512)
def _views(greys: bytes, silhouette: bytes) -> list[tuple[_Marks, int]]:
    """Its edges and its shape, at each quarter turn. A portrait has blank margins, so nothing runs
    from the end of one row into the next."""
    side = isqrt(len(greys))

    def steps(apart: int) -> list[bool]:
        shades = b"\xff" * apart + greys + b"\xff" * apart
        return [abs(a - b) > _EDGE for a, b in zip(shades, shades[2 * apart :])]

    def beside(bits: int) -> int:
        return bits << 1 | bits >> 1 | bits << side | bits >> side

    edges = "".join(["1" if across or down else "0" for across, down in zip(steps(1), steps(side))])
    shape = "".join(["1" if cover > 127 else "0" for cover in silhouette])
    views = []
    for _ in range(4):
        body = int(shape, 2)
        lines = int(edges, 2) | body & beside(~body)
        views.append(((lines, lines | beside(lines)), body))
        edges, shape = ("".join(s[x::side][::-1] for x in range(side)) for s in (edges, shape))
    return views
