"""Boxes that keep apart and spread evenly.

A box goes into a gap along one of a few lines of its zone, so it never overlaps another. Of the
gaps it takes the least crowded, and afterwards each box is nudged to wherever it is freer still.
Only +, -, * and / decide, which are the same on every platform.
"""

from collections.abc import Callable, Iterator, Sequence

from generator.rng import Rng
from generator.scenes.model import Box
from generator.scenes.staging import Zone

AIR = 0.014  # between any two boxes
_NUDGES = (0.08, 0.05, 0.05, 0.03, 0.03, 0.015, 0.015)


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
            return float("inf")
        total += 1 / (across * across + down * down + 0.002)
    for gap in (left, top, frame[0] - right, frame[1] - bottom):
        total += 0.6 / (2 * gap * gap + 0.002)
    return total


def openings(
    zone: Zone,
    measure: Callable[[float], tuple[float, float]],
    others: Sequence[Box],
    rng: Rng,
    *,
    tight: bool = False,
    hung: bool = False,
) -> Iterator[Box]:
    """Free boxes. `measure` gives the width and height for a foot at some depth. `tight` keeps to
    the ends of gaps, which wastes no room, and `hung` needs all clear above."""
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


def spread(
    boxes: list[Box], zones: Sequence[Zone], frame: tuple[float, float], rng: Rng
) -> list[Box]:
    """What stands keeps near its row, which its size was chosen for. What hangs keeps its drop."""
    boxes = list(boxes)
    for reach in _NUDGES:
        for index, zone in enumerate(zones):
            others = boxes[:index] + boxes[index + 1 :]
            least = crowding(boxes[index], others, frame, 0)
            step = reach * (2 * share(rng) - 1)
            rise = step / 3 if zone.stands else step
            for across, down in ((step, 0), (-step, 0), (0, rise), (0, -rise)):
                left, top, right, foot = boxes[index]
                box = left + across, top + down, right + across, foot + down
                if down and not (top and box[1] >= zone.top and zone.back <= box[3] <= zone.front):
                    continue
                is_inside = zone.left <= box[0] and box[2] <= zone.right
                if is_inside and (now := crowding(box, others, frame, AIR)) < least:
                    boxes[index], least = box, now
    return boxes
