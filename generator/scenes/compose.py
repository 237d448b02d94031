"""Composing a scene: the cast is drawn as large as will fit, and scenery fills the gaps.

Each try places the things one by one, the fussiest and largest first. If one finds no room, all
are tried smaller, which ends because small enough things always fit.
"""

from collections.abc import Sequence
from functools import partial
from math import sqrt

from generator.rng import Rng
from generator.scenes.dressing import scenery_for
from generator.scenes.model import Actor, Box, Scene, Setting, Thing
from generator.scenes.placing import AIR, crowding, openings, spread
from generator.scenes.staging import Zone, stage_for, zone_of

SMALLEST = 0.11  # a thing's longer side, in widths of the frame
MOST_THINGS = 24
_COVER = 0.5  # of the frame, by the things' boxes, at the first try
_FAR = 0.8  # the size of what stands at the very back
_TRIES_AT_SMALLEST = 30


def compose(
    setting: Setting,
    actors: Sequence[Actor],
    aspect: float,
    rng: Rng,
    *,
    scenery: int | None = None,
) -> Scene:
    """`aspect` is width over height. `things` come in the order of `actors`. `scenery` is the most
    small items to add; without it, as many as look well. Only a cast that cannot fit otherwise,
    such as a dozen boats, is drawn under SMALLEST."""
    if not 0 < len(actors) <= MOST_THINGS:
        raise ValueError(f"a scene holds from 1 to {MOST_THINGS} things")
    frame = width, height = (1.0, round(1 / aspect, 4)) if aspect >= 1 else (round(aspect, 4), 1.0)
    area = sum(a.scale * a.scale * min(a.width, a.height) / max(a.width, a.height) for a in actors)
    unit = min(sqrt(_COVER * width * height / area), 0.66 * min(frame) / max(a.scale for a in actors))
    least, patience, tight = 1.002 * SMALLEST * width, _TRIES_AT_SMALLEST, False
    while True:
        stage = stage_for(setting, actors, width, height, rng)
        zones = [zone_of(actor.place, setting, stage, width, height) for actor in actors]
        if boxes := _placed(actors, zones, (unit, least), frame, rng, tight):
            break
        tight = not tight or len(actors) > 9
        if unit > 0.85 * least:
            unit *= 0.965
        elif (patience := patience - 1) < 0:
            unit, least = 0.96 * unit, 0.96 * least
    boxes = spread(boxes, zones, frame, rng)
    things = []
    for actor, (left, _, right, foot) in zip(actors, boxes):
        x, y = (left + right) / 2, foot - (right - left) * actor.height / actor.width / 2
        # The library's pictures face right, and most should look into the scene.
        flipped = actor.flips and rng.chance(0.85 if x > width / 2 else 0.15)
        things.append(Thing(actor.picture, round(x, 4), round(y, 4), round(right - left, 4), flipped))
    strings = tuple((t.x, t.y) for t, actor in zip(things, actors) if actor.place == "hung")
    props = scenery_for(setting, stage, boxes, frame, rng, scenery)
    return Scene(setting, width, height, tuple(things), props, stage, strings)


def _placed(
    actors: Sequence[Actor],
    zones: Sequence[Zone],
    sizes: tuple[float, float],
    frame: tuple[float, float],
    rng: Rng,
    tight: bool,
) -> list[Box] | None:
    def turn(index: int) -> tuple[bool, float]:
        actor, zone = actors[index], zones[index]
        return zone.stands and zone.front - zone.back > 0.07, -actor.scale - (actor.place == "hung")

    found: dict[int, Box] = {}
    for index in sorted(rng.shuffle(range(len(actors))), key=turn):
        actor, zone, others = actors[index], zones[index], list(found.values())
        measure = partial(_measure, actor, zone, sizes, frame[1])
        free = list(openings(zone, measure, others, rng, tight=tight, hung=actor.place == "hung"))
        if not free:
            return None
        if tight:  # against the top or the bottom, which leaves the middle in one piece
            edge = 3 if zone.stands and zone.front > frame[1] - 0.05 else 1
            found[index] = (max if edge == 3 else min)(rng.shuffle(free), key=lambda box: box[edge])
        else:
            found[index] = min(free, key=lambda box: crowding(box, others, frame, AIR))
    return [found[index] for index in range(len(actors))]


def _measure(
    actor: Actor, zone: Zone, sizes: tuple[float, float], height: float, foot: float
) -> tuple[float, float]:
    unit, least = sizes
    depth = 1 - (1 - _FAR) * min(1, 1.6 * (1 - foot / height)) if zone.stands else 0.9
    longer = max(actor.width, actor.height)
    headroom = (zone.front - zone.top) * longer / actor.height
    side = max(least, min(unit * actor.scale * depth, max(headroom, 0.6 * unit * actor.scale)))
    return side * actor.width / longer, side * actor.height / longer
