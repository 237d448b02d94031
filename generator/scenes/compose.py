"""Composing a scene: the cast is drawn as large as will fit, and scenery fills the gaps.

Each try places the things one by one, the fussiest and largest first. If one finds no room, all
are tried smaller, which ends because small enough things always fit.
"""

from collections.abc import Sequence
from functools import partial
from math import fsum, sqrt

from generator.rng import Rng
from generator.scenes.dressing import scenery_for
from generator.scenes.model import Actor, Box, Scene, Setting, Thing
from generator.scenes.panorama import SMALL, narrowed, staggered, widened
from generator.scenes.placing import AIR, crowding, openings, settled, share
from generator.scenes.staging import Zone, stage_for, zone_of

SMALLEST = 0.11  # a thing's longer side, in widths of the frame
MOST_THINGS = 24
_COVER = 0.5  # of the frame, by the things' boxes, at the first try
_FAR = 0.82  # the size of what stands at the very back
_SMALL = 0.9  # things under this scale keep to the front
_TRIES_AT_SMALLEST = 60


def compose(
    setting: Setting,
    actors: Sequence[Actor],
    aspect: float,
    rng: Rng,
    *,
    scenery: int | None = None,
    panorama: bool = False,
) -> Scene:
    """`aspect` is width over height. `things` come in the order of `actors`. `scenery` is the most
    small items to add; without it, as many as look well. Only a cast that cannot fit otherwise,
    such as a dozen boats, is drawn under SMALLEST, but for the trifles of a `panorama`."""
    if not 0 < len(actors) <= MOST_THINGS:
        raise ValueError(f"a scene holds from 1 to {MOST_THINGS} things")
    if panorama and setting == "road" and all(actor.place != "road" for actor in actors):
        setting = "meadow"  # or the whole foreground is bare tarmac
    frame = width, height = (1.0, round(1 / aspect, 4)) if aspect >= 1 else (round(aspect, 4), 1.0)
    area = fsum(a.scale * a.scale * min(a.width, a.height) / max(a.width, a.height) for a in actors)
    unit = min(
        sqrt(_COVER * width * height / area), 0.66 * min(frame) / max(a.scale for a in actors)
    )
    ideal = unit
    least, patience, tight = 1.002 * SMALLEST * width, _TRIES_AT_SMALLEST, False
    floors = [min(1, actor.scale / SMALL) if panorama else 1 for actor in actors]
    while True:
        stage = stage_for(setting, actors, width, height, rng)
        zones = [zone_of(actor.place, setting, stage, width, height) for actor in actors]
        if panorama:
            stage = widened(stage, actors)
            zones = [narrowed(zone, actor, setting, stage) for zone, actor in zip(zones, actors)]
        sizes = [(unit, least * floor) for floor in floors]
        if boxes := _placed(actors, zones, sizes, frame, rng, tight):
            break
        tight = (len(actors) > 4 and not tight) or patience < _TRIES_AT_SMALLEST
        if unit > 0.85 * least:
            unit *= 0.975
        elif (patience := patience - 1) < 0:
            unit, least = 0.96 * unit, 0.96 * least
    # One crowded corner has made all small. The rest may grow back, but not out of proportion.
    grown = [(min(1.12 * ideal, 1.45 * unit), least * floor) for floor in floors]
    measures = [partial(_measure, *each, height) for each in zip(actors, zones, grown)]
    # With the bottom of the frame thought further off, things come forward.
    boxes = settled(boxes, zones, measures, (width, height + 0.06), rng)
    if panorama:
        boxes = staggered(boxes, zones, frame, rng)
    things = []
    for actor, (left, _, right, foot) in zip(actors, boxes):
        x, y = (left + right) / 2, foot - (right - left) * actor.height / actor.width / 2
        # The library's pictures face right, and most should look into the scene.
        flipped = actor.flips and rng.chance(0.85 if x > width / 2 else 0.15)
        if actor.place == "road" and stage.road:  # each lane has its own way
            flipped = actor.flips and foot < (stage.road + height) / 2 + 0.03
        things.append(
            Thing(actor.picture, round(x, 4), round(y, 4), round(right - left, 4), flipped)
        )
    strings = tuple((t.x, t.y) for t, actor in zip(things, actors) if actor.place == "hung")
    props = scenery_for(setting, stage, boxes, frame, rng, scenery, panorama=panorama)
    return Scene(setting, width, height, tuple(things), props, stage, strings)


def _placed(
    actors: Sequence[Actor],
    zones: Sequence[Zone],
    sizes: Sequence[tuple[float, float]],
    frame: tuple[float, float],
    rng: Rng,
    tight: bool,
) -> list[Box] | None:
    def turn(index: int) -> tuple[bool, float]:
        actor, zone = actors[index], zones[index]
        has_choice = zone.stands and zone.front - zone.back > 0.07
        return has_choice, share(rng) / 3 - actor.scale - (actor.place == "hung")

    found: dict[int, Box] = {}
    for index in sorted(range(len(actors)), key=turn):
        actor, zone, others = actors[index], zones[index], list(found.values())
        measure = partial(_measure, actor, zone, sizes[index], frame[1])
        free = list(openings(zone, measure, others, rng, tight=tight, hung=actor.place == "hung"))
        if not free:
            return None
        if actor.scale < _SMALL and zone.stands:  # against the hills, an apple would be a giant
            free = [box for box in free if box[1] > zone.back - 0.05] or free
        if not tight:
            found[index] = min(free, key=lambda box: crowding(box, others, frame, AIR))
        elif zone.stands and (actor.scale < _SMALL or rng.chance(0.4)):
            found[index] = max(rng.shuffle(free), key=lambda box: box[3])
        else:  # hard against the back or the front, which leaves the middle in one piece
            found[index] = min(rng.shuffle(free), key=lambda box: box[3])
    return [found[index] for index in range(len(actors))]


def _measure(
    actor: Actor, zone: Zone, sizes: tuple[float, float], height: float, foot: float
) -> tuple[float, float]:
    unit, least = sizes
    depth = 1 - (1 - _FAR) * min(1, 1.6 * (1 - foot / height)) if zone.stands else 0.9
    longer = max(actor.width, actor.height)
    room = longer * min(
        (zone.front - zone.top) / actor.height, (zone.right - zone.left) / actor.width
    )
    side = max(least, min(unit * actor.scale * depth, 0.999 * room))
    return side * actor.width / longer, side * actor.height / longer
