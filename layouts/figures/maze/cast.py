"""The pictures that stand at a maze's ends and round about it."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import dist

from layouts.art import library
from layouts.art.art import Art
from layouts.art.icons import PICTURE_PAIRS
from layouts.art.illustration import Illustration
from layouts.art.topic import Texts
from layouts.drawing import MM, Box, Point, Shape
from layouts.figures.maze.plan import MazePlan, beyond, is_clear
from layouts.style import Style

Spot = tuple[Point, float]  # the centre of a square, and half its side
EXTRA_SIDES = (15 * MM, 12 * MM)  # much smaller than the two that matter
MOST_EXTRAS = 4
_AIR = 3 * MM  # round each of them
_ALOOF = 0.4  # of the longer side: so far from an end, none is taken for the start or the goal
_PLACES = 14  # that are tried, across and down


@dataclass(frozen=True)
class Cast:
    start: Art
    goal: Art
    caption: Texts | None = None
    extras: Sequence[Art] = ()  # for the space that a shape leaves


def pair_cast(name: str) -> Cast | None:
    """Of a built-in pair, unless it is one of signs."""
    if name not in PICTURE_PAIRS:
        return None
    return Cast(library.pictures()[name], library.pictures()[PICTURE_PAIRS[name]])


def facing(art: Art, centre: Point, size: float, towards: Point, style: Style) -> list[Shape]:
    """Ours look to the right. The user's may have writing on them, and are never turned round."""
    turned = isinstance(art, Illustration) and towards[0] < centre[0]
    return art.draw(*centre, size, style, flipped=turned)


def spare_spots(plan: MazePlan, taken: Sequence[Spot], box: Box, scale: float) -> Iterator[Spot]:
    """Outside the maze and well apart, the largest first."""
    left, top, right, bottom = box
    air, placed = _AIR / scale, list(taken)
    rim = plan.rim_near((left, top), int(dist((left, top), (right, bottom))) + 1)
    arrows = [beyond(door, n * air) for door in plan.doorways if door for n in range(4)]
    ends = [*(centre for centre, _ in taken), *(door[0] for door in plan.doorways if door)]
    aloof = _ALOOF * max(right - left, bottom - top)
    obstacles = sorted([*arrows, *rim])

    def is_free(spot: Point, reach: float) -> bool:
        first, last = (bisect(obstacles, (spot[0] + side, 0)) for side in (-reach, reach))
        return is_clear(spot, reach, obstacles[first:last])

    for half in (side / 2 / scale for side in EXTRA_SIDES):
        if 10 * half > max(right - left, bottom - top):
            continue
        shares = [n / (_PLACES - 1) for n in range(_PLACES)]
        xs = [left + half + share * (right - left - 2 * half) for share in shares]
        ys = [top + half + share * (bottom - top - 2 * half) for share in shares]
        free = [
            spot
            for spot in product(xs, ys)
            if all(dist(spot, end) > aloof for end in ends)
            and not plan.is_inside(spot)
            and is_free(spot, half + air)
        ]
        while free := [
            spot
            for spot in free
            if all(is_clear(spot, half + size + 4 * air, [other]) for other, size in placed)
        ]:
            x, y = max(free, key=lambda spot: min(dist(spot, other) for other, _ in placed))
            near = [spot for spot in free if dist(spot, (x, y)) < 2 * half]
            mean = sum(x for x, _ in near) / len(near), sum(y for _, y in near) / len(near)
            placed.append((min(near, key=lambda spot: dist(spot, mean)), half))
            yield placed[-1]
