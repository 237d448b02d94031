"""Small scenery, each item in the emptiest gap that suits it."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from generator.rng import Rng
from generator.scenes.model import PROPS, Actor, Box, Setting, Stage, Thing
from generator.scenes.placing import AIR, Measure, crowding, openings, share
from generator.scenes.staging import Zone, zone_of

_UNIT = 0.095  # the longer side of a prop of scale 1
_APART = 0.05  # between two of a sort, or they bunch in the one large gap
_FAIR_SKIES = ("meadow", "jungle", "road")
_SKY_FILLERS = ("sun", "cloud")
# In the order in which they are tried, so that a short list still has some of each sort.
_WANTED: dict[Setting, str] = {
    "meadow": "sun cloud tree tulip cloud tuft fence toadstool tree tuft cloud bush tulip tuft rock"
    " tuft tulip",
    "sea": "weed bubbles rock minnow weed bubbles minnow rock bubbles weed minnow bubbles rock",
    "space": "star crater sparkle rock star crater sparkle star sparkle crater star rock sparkle"
    " star sparkle star",
    "jungle": "sun cloud fern bush rock cloud fern tuft bush tuft fern cloud rock tuft tuft",
    "road": "sun cloud tower tree cloud tower bush tree cloud tower bush",
    "party": "streamer star ball confetti block streamer confetti star confetti ball streamer"
    " confetti block star confetti confetti",
    "snow": "fir flake cloud snowballs fir flake drift flake fir drift flake flake drift flake"
    " flake drift flake",
    "night": "moon star fence toadstool cloud star tuft sparkle fence rock star tuft sparkle"
    " toadstool star tuft",
}


def scenery_for(
    setting: Setting,
    stage: Stage,
    boxes: Sequence[Box],
    frame: tuple[float, float],
    rng: Rng,
    most: int | None,
    *,
    panorama: bool = False,
) -> tuple[Thing, ...]:
    names = _WANTED[setting].split()
    names[4:4] = ["ripple"] * 3 if stage.bank else ["sun", "cloud", "cloud"] * bool(stage.surface)
    if panorama and (stage.surface or setting in _FAIR_SKIES):
        names += ["gull"] * (3 if stage.surface else 2)
    taken, props = list(boxes), list[Thing]()
    for name in names:
        if len(props) == most:
            break
        prop = PROPS[f"scenery:{name}"]
        zone = _zone(prop, setting, stage, frame)
        side = _UNIT * prop.scale * (0.9 + 0.25 * share(rng)) * (1.2 if len(boxes) < 6 else 1)
        twins = [other.box(prop) for other in props if other.picture == prop.picture]
        for shrink in (1, 0.78, 0.6) if panorama and name in _SKY_FILLERS else (1, 0.78):
            scale = shrink * side / max(prop.width, prop.height)
            size = prop.width * scale, prop.height * scale
            found = openings(zone, _always(size), taken, rng)
            if free := [box for box in found if crowding(box, twins, frame, _APART) < inf]:
                box = min(free, key=lambda box: crowding(box, taken, frame, AIR))
                x, y = round((box[0] + box[2]) / 2, 4), round((box[1] + box[3]) / 2, 4)
                props.append(Thing(prop.picture, x, y, round(size[0], 4), rng.chance(0.5)))
                taken.append(box)
                break
    return tuple(props)


def _always(size: tuple[float, float]) -> Measure:
    return lambda _: size


def _zone(prop: Actor, setting: Setting, stage: Stage, frame: tuple[float, float]) -> Zone:
    """Narrower than a thing's: so small an item would be lost across a line of the backdrop."""
    zone = zone_of(prop.place, setting, stage, *frame)
    if prop.place == "ground":
        return replace(zone, top=zone.back - 0.02)
    if prop.place == "afloat":
        return replace(zone, top=stage.horizon + 0.012)
    if prop.place == "far":
        return zone
    front = min(zone.front, stage.skyline - 0.008)
    if prop.picture in ("scenery:sun", "scenery:moon"):
        front = min(front, zone.top + 0.15)
    return replace(zone, front=front)
