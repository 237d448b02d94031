"""What a wide view of many things needs, and a close-up of one large picture does not.

A close-up's hero covers the landscape. Smaller things are read against it: a helicopter in front of
a hill has landed, a boat in front of one has left the water, and an apple on the horizon flies.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from generator.rng import Rng
from generator.scenes.model import Actor, Box, Setting, Stage
from generator.scenes.placing import AIR, crowding, share
from generator.scenes.staging import Zone

SMALL = 0.8  # the scale under which a thing is a trifle, such as an apple or a hat
_LOW_HILLS = 0.055
_HEADROOM = 0.014  # between what flies and the skyline
_WATERLINE = 0.05  # the least water behind a hull
_FOREGROUND = 0.085  # the least land behind the foot of a trifle
_LEVEL = 0.012  # feet that are closer than this stand in a row


def widened(stage: Stage, actors: Sequence[Actor]) -> Stage:
    """A lake runs out to the sky, and hills make way for what flies."""
    if stage.bank:
        edge = stage.skyline + 0.008
        return replace(stage, skyline=edge, horizon=edge)
    if any(actor.place in ("air", "hung") for actor in actors):
        return replace(stage, skyline=max(stage.skyline, stage.horizon - _LOW_HILLS))
    return stage


def narrowed(zone: Zone, actor: Actor, setting: Setting, stage: Stage) -> Zone:
    if actor.place == "ground" and actor.scale < SMALL:
        return replace(zone, back=_within(zone, (stage.bank or stage.horizon) + _FOREGROUND))
    if setting == "sea":
        return zone
    if actor.place in ("air", "hung"):
        return replace(zone, front=min(zone.front, stage.skyline - _HEADROOM))
    if actor.place == "afloat":
        return replace(zone, back=_within(zone, stage.horizon + _WATERLINE))
    return replace(zone, back=zone.front) if actor.place == "water" else zone


def staggered(
    boxes: Sequence[Box], zones: Sequence[Zone], frame: tuple[float, float], rng: Rng
) -> list[Box]:
    """Things that are level with a neighbour step back or forward, or they stand as on a shelf."""
    boxes = list(boxes)
    for index in sorted(range(len(boxes)), key=boxes.__getitem__):
        (left, top, right, foot), zone = boxes[index], zones[index]
        beside = (box for box in boxes if 0 < left - box[2] < 0.12)
        if not top or all(abs(box[3] - foot) > _LEVEL for box in beside):
            continue
        others, step = boxes[:index] + boxes[index + 1 :], 0.03 + 0.025 * share(rng)
        for down in (-step, step, -0.6 * step, 0.6 * step):
            box = left, top + down, right, foot + down
            is_within = box[1] >= zone.top and zone.back <= box[3] <= zone.front
            if is_within and crowding(box, others, frame, AIR) < inf:
                boxes[index] = box
                break
    return boxes


def _within(zone: Zone, foot: float) -> float:
    return min(zone.front, max(zone.back, foot))
