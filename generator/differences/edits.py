"""The ways in which one thing may change, each with a ring that holds all of the change.

A smaller or swapped thing stays inside the box of the one that it replaces and keeps its footing,
so it overlaps nothing and is still where it belongs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.differences.fairness import LEANING, fair_details
from generator.differences.grade import Grade
from generator.differences.model import DETAIL_INK, Change, Spot, Subject
from generator.outlines.geometry import between, distance
from generator.scenes.model import Actor, Thing
from generator.scenes.panorama import SMALL

CLEARANCE = 0.008  # between a change and its ring, in widths of a scene
LEAST_RING = 0.062
LEAST_SWAP = 0.75  # of the longer side of what it replaces
MOST_OUTGROWN = 1.4  # the scale of one of a swapped pair over that of the other
_ALOFT = ("air", "water", "hung")
# Several marks, which a child would count apart, or faint ones.
_FIXED = ("bubbles", "confetti", "ripple", "drift")


@dataclass(frozen=True)
class Edit:
    change: Change
    before: Thing
    after: Thing | None
    ring: Spot


def edits_of(thing: Thing, subject: Subject, grade: Grade) -> Iterator[Edit]:
    """All but swaps."""
    actor, body = subject.actor, _placed(subject.body, thing, subject.actor)
    if actor.place != "hung":  # its string would be left dangling
        yield Edit("missing", thing, None, _ring(body))
    small = shrunk(thing, actor, grade.shrunk)
    yield Edit("resized", thing, small, _ring(body, _placed(subject.body, small, actor)))
    if actor.flips and subject.turn >= grade.turn and (grade.leans or actor.picture not in LEANING):
        turned = replace(thing, flipped=not thing.flipped)
        yield Edit("flipped", thing, turned, _ring(body, _placed(subject.body, turned, actor)))
    for detail in fair_details(subject):
        spot, side = _placed(detail.spot, thing, actor), _side(thing, actor)
        if min(spot.size, detail.ink * side * side / DETAIL_INK) >= grade.detail:
            yield Edit("detail", thing, replace(thing, without=detail.layers), _ring(spot))


def edits_of_prop(thing: Thing, actor: Actor, grade: Grade) -> Iterator[Edit]:
    if _side(thing, actor) < grade.prop or thing.picture.partition(":")[2] in _FIXED:
        return
    left, top, right, bottom = thing.box(actor)
    ring = _ring(Spot(thing.x, thing.y, distance((left, top), (right, bottom))))
    yield Edit("missing", thing, None, ring)
    share = grade.shrunk - 0.08  # so small a thing must shrink more to be noticed
    if share * _side(thing, actor) >= grade.prop:
        yield Edit("resized", thing, shrunk(thing, actor, share), ring)


def shrunk(thing: Thing, actor: Actor, share: float) -> Thing:
    return _standing_in(thing, actor, actor, share * thing.size)


def can_swap(old: Subject, new: Subject) -> bool:
    a, b = old.actor, new.actor
    if a.place != b.place or a.picture == b.picture or b.picture in old.twins:
        return False
    small, large = sorted((a.scale, b.scale))
    if large > MOST_OUTGROWN * small or (a.place == "ground" and small < SMALL <= large):
        return False
    fitted = min(a.width / b.width, a.height / b.height) * max(b.width, b.height)
    return fitted >= LEAST_SWAP * max(a.width, a.height)


def swap_of(thing: Thing, old: Subject, new: Subject) -> Edit:
    a, b = old.actor, new.actor
    other = _standing_in(thing, a, b, thing.size * min(1, a.height / a.width * b.width / b.height))
    ring = _ring(_placed(old.body, thing, a), _placed(new.body, other, b))
    return Edit("swapped", thing, other, ring)


def gap_to(ring: Spot, others: Sequence[Spot]) -> float:
    gaps = (distance((ring.x, ring.y), (o.x, o.y)) - (ring.size + o.size) / 2 for o in others)
    return min(gaps, default=1.0)


def _standing_in(thing: Thing, old: Actor, new: Actor, width: float) -> Thing:
    foot = thing.box(old)[3]
    y = thing.y if old.place in _ALOFT else foot - width * new.height / new.width / 2
    return Thing(new.picture, thing.x, round(y, 4), round(width, 4), thing.flipped and new.flips)


def _side(thing: Thing, actor: Actor) -> float:
    return thing.size * max(1, actor.height / actor.width)


def _placed(spot: Spot, thing: Thing, actor: Actor) -> Spot:
    side = _side(thing, actor)
    across = -spot.x if thing.flipped else spot.x
    return Spot(thing.x + across * side, thing.y + spot.y * side, spot.size * side)


def _ring(one: Spot, other: Spot | None = None) -> Spot:
    """Round one circle or two."""
    small, large = sorted((one, other or one), key=lambda spot: spot.size)
    centre, size = (large.x, large.y), large.size
    apart = distance(centre, (small.x, small.y))
    if (beyond := apart + (small.size - size) / 2) > 0:
        centre, size = between(centre, (small.x, small.y), beyond / 2 / apart), size + beyond
    return Spot(*centre, max(LEAST_RING, size + 2 * CLEARANCE))
