"""Boxes that keep apart and spread evenly.

A box goes into a gap along one of a few lines of its zone, so it never overlaps another. Of the
gaps it takes the least crowded, and afterwards each box is nudged to wherever it is freer still,
and grows if it can. Only +, -, * and / decide, the same on every platform.
"""

from collections.abc import Callable, Iterator, Sequence
from math import inf

from generator.rng import Rng
from generator.scenes.model import Box
from generator.scenes.staging import Zone

AIR = 0.014  # between any two boxes
_GROWTH = 1.06  # at each nudge
_NUDGES = (0.1, 0.08, 0.06, 0.05, 0.04, 0.03, 0.03, 0.02, 0.015, 0.01)

Measure = Callable[[float], tuple[float, float]]  # width and height, for a foot at this depth


def share(rng: Rng) -> float:
    return rng.below(1001) / 1000


def crowding(box: Box, others: Sequence[Box], frame: tuple[float, float], air: float) -> float:
    """Large where it is near others or the frame, and infinite where it comes within `air`."""
    left, top, right, bottom = box
    total = 0.0
    for a, b, c, d in others:
        across = a - right if a > right else left - c if left > c else 0.0
        down = b - bottom if b > bottom else top - d if top > d else 0.0
        if across < air and down < air:
            return inf
        total += 1 / (across * across + down * down + 0.002)
    for gap in (left, top, frame[0] - right, frame[1] - bottom):
        total += 0.6 / (2 * gap * gap + 0.002)
    return total


def openings(
    zone: Zone,
    measure: Measure,
    others: Sequence[Box],
    rng: Rng,
    *,
    tight: bool = False,
    hung: bool = False,
) -> Iterator[Box]:
    """Free boxes. `tight` keeps to the ends of gaps, which wastes no room. The box of what is
    `hung` starts at 0, to keep its string clear."""
    back = max(zone.back, zone.top + measure(zone.back)[1])
    back = min(back, zone.front)
    feet = [back, zone.front] if tight else []
    feet += [back + (zone.front - back) * (row + share(rng)) / 4 for row in range(4)]
    if tight:
        feet += [box[1] - 1.01 * AIR for box in others if back < box[1] - AIR < zone.front]
    for foot in dict.fromkeys(feet):
        wide, tall = measure(foot)
        if foot - tall < zone.top - 1e-9:
            continue
        top = 0 if hung else foot - tall
        start = zone.left
        level = sorted((a, c) for a, b, c, d in others if b < foot + AIR and d > top - AIR)
        for a, c in [*level, (zone.right + 1.01 * AIR, 0)]:
            slack = min(a - 1.01 * AIR, zone.right) - start - wide
            if slack >= 0:
                for part in (0, 1) if tight else (share(rng) / 2, 0.5 + share(rng) / 2):
                    yield start + part * slack, top, start + part * slack + wide, foot
            start = max(start, c + 1.01 * AIR)


def settled(
    boxes: list[Box],
    zones: Sequence[Zone],
    measures: Sequence[Measure],
    frame: tuple[float, float],
    rng: Rng,
) -> list[Box]:
    """Nudged apart, and grown into the room that this makes, each up to its measure."""
    boxes = list(boxes)
    for reach in _NUDGES:
        for index, zone in enumerate(zones):
            others = boxes[:index] + boxes[index + 1 :]
            box = boxes[index]
            least = crowding(box, others, frame, 0)
            step = reach * (2 * share(rng) - 1)
            rise = step / 2 if zone.stands else step
            for across, down in ((step, 0), (-step, 0), (0, rise), (0, -rise)):
                left, top, right, foot = box
                moved = left + across, top and top + down, right + across, foot + down
                if down and not top:  # what hangs keeps its drop
                    break
                if _is_within(moved, zone) and (now := crowding(moved, others, frame, AIR)) < least:
                    box, least = moved, now
            roomy = (
                larger
                for larger in _larger(box, measures[index](box[3]))
                if _is_within(larger, zone) and crowding(larger, others, frame, 1.4 * AIR) < inf
            )
            boxes[index] = next(roomy, box)
    return boxes


def _is_within(box: Box, zone: Zone) -> bool:
    left, top, right, foot = box
    is_under = top >= zone.top - 1e-9 or not top
    is_footed = min(zone.back, zone.front) <= foot <= zone.front
    return zone.left <= left and right <= zone.right and is_under and is_footed


def _larger(box: Box, wanted: tuple[float, float]) -> Iterator[Box]:
    """A step towards the wanted size, in each direction that it could grow."""
    left, top, right, foot = box
    wide = min(wanted[0], _GROWTH * (right - left))
    if (more := wide - (right - left)) > 0.001:
        taller = more * wanted[1] / wanted[0]
        for down in (0, taller) if top else (taller,):
            for part in (0.5, 0, 1):
                start = left - part * more
                yield start, top and top + down - taller, start + wide, foot + down
