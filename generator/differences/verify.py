"""Checking a puzzle by comparing its two scenes.

What both scenes hold is set aside. What is left is paired by where it stands, and each pair or
lone thing must be one change that shows, wholly inside a ring of its own that names it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from math import hypot

from generator.differences.model import (
    DETAIL_INK,
    LEAST_DETAIL,
    LEAST_PROP,
    LEAST_TURN,
    MOST_SHRUNK,
    Change,
    Differences,
    Spot,
    Subject,
)
from generator.errors import require
from generator.scenes.model import PROPS, Box, Scene, Thing

_ROUNDING = 0.0006
Cast = Mapping[str, Subject]


def verify(puzzle: Differences) -> None:
    cast = _with_props(puzzle.cast)
    upper, lower = puzzle.scenes
    bare = [replace(scene, things=(), scenery=()) for scene in puzzle.scenes]
    require(bare[0] == bare[1], "the scenes have different backdrops")
    for scene in puzzle.scenes:
        require(all(t.picture in cast for t in _all(scene)), "a picture is not in the cast")
        boxes = [_box(thing, cast) for thing in _all(scene)]
        require(not any(_meet(*pair) for pair in combinations(boxes, 2)), "two things overlap")
    rings = _rings(puzzle)
    found = [_change(things, cast) for things in _unlike(upper, lower, cast)]
    require(found, "the scenes are the same")
    require(len(found) == len(rings), f"the scenes have {len(found)} differences")
    for ring, stated in zip(rings, puzzle.differences):
        held = [change for change, spots in found if all(_holds(ring, spot) for spot in spots)]
        require(held, "a ring does not hold all of a difference")
        require(held == [stated.change], f"a ring holds {' and '.join(held)}, not {stated.change}")


def _with_props(subjects: Sequence[Subject]) -> Cast:
    cast = {subject.actor.picture: subject for subject in subjects}
    for name, prop in PROPS.items():
        diagonal = hypot(prop.width, prop.height) / max(prop.width, prop.height)
        cast[name] = Subject(prop, Spot(0, 0, diagonal))
    return cast


def _rings(puzzle: Differences) -> list[Spot]:
    """In the scenes' own measure."""
    scene, (first, frame) = puzzle.scenes[1], puzzle.frames
    scale = scene.width / frame.width
    require(replace(first, x=frame.x, y=frame.y) == frame, "the frames differ in size")
    require(abs(frame.height * scale - scene.height) < _ROUNDING, "a frame does not fit its scene")
    is_apart = first.y + first.height < frame.y or first.x + first.width < frame.x
    require(is_apart, "the frames overlap")
    rings = [
        Spot((d.x - frame.x) * scale, (d.y - frame.y) * scale, d.size * scale)
        for d in puzzle.differences
    ]
    for ring in rings:
        edge = min(ring.x, ring.y, scene.width - ring.x, scene.height - ring.y)
        require(edge + first.x * scale >= ring.size / 2, "a ring leaves the scene and its border")
    for a, b in combinations(rings, 2):
        require(2 * hypot(a.x - b.x, a.y - b.y) > a.size + b.size, "two rings overlap")
    return rings


def _unlike(upper: Scene, lower: Scene, cast: Cast) -> list[list[Thing]]:
    groups = [[thing] for thing in _all(upper) if thing not in _all(lower)]
    for thing in _all(lower):
        if thing not in _all(upper):
            box = _box(thing, cast)
            if near := [group for group in groups if _meet(box, _box(group[0], cast))]:
                near[0].append(thing)
            else:
                groups.append([thing])
    return groups


def _change(things: Sequence[Thing], cast: Cast) -> tuple[Change, list[Spot]]:
    """Its sort, and circles that cover it."""
    bodies = [_on_stage(cast[thing.picture].body, thing, cast) for thing in things]
    require(max(_side(t, cast) for t in things) >= LEAST_PROP, "a changed thing is too small")
    if len(things) == 1:
        return "missing", bodies
    require(len(things) == 2, "one thing has become several")
    one, other = things
    subject, second = cast[one.picture], cast[other.picture]
    if one.picture != other.picture:
        require(other.picture not in subject.twins, "swapped pictures look alike")
        require(subject.actor.place == second.actor.place, "a swapped thing is out of its place")
        _check_footing(one, other, cast)
        return "swapped", bodies
    if replace(one, flipped=other.flipped) == other:
        require(subject.actor.flips and subject.turn >= LEAST_TURN, "a flip does not show")
        return "flipped", bodies
    if replace(one, without=other.without) == other:
        gone = [d for d in subject.details if {one.without, other.without} == {(), d.layers}]
        require(gone, "what is gone is not one detail that shows")
        spot = _on_stage(gone[0].spot, one, cast)
        require(spot.size >= LEAST_DETAIL, "a detail is too small")
        area = gone[0].ink * _side(one, cast) ** 2
        require(area >= 0.99 * DETAIL_INK * LEAST_DETAIL, "a detail is too faint")
        return "detail", [spot]
    require(replace(one, size=other.size, y=other.y) == other, "a thing has changed in two ways")
    small, large = sorted((one.size, other.size))
    require(small <= MOST_SHRUNK * large + _ROUNDING, "a change of size is too slight")
    _check_footing(one, other, cast)
    return "resized", bodies


def _check_footing(one: Thing, other: Thing, cast: Cast) -> None:
    if cast[one.picture].actor.place in ("air", "water", "hung"):
        shift = one.y - other.y
    else:
        shift = _box(one, cast)[3] - _box(other, cast)[3]
    require(hypot(one.x - other.x, shift) < _ROUNDING, "a changed thing has lost its footing")


def _all(scene: Scene) -> tuple[Thing, ...]:
    return scene.things + scene.scenery


def _box(thing: Thing, cast: Cast) -> Box:
    return thing.box(cast[thing.picture].actor)


def _side(thing: Thing, cast: Cast) -> float:
    actor = cast[thing.picture].actor
    return thing.size * max(1, actor.height / actor.width)


def _on_stage(spot: Spot, thing: Thing, cast: Cast) -> Spot:
    side, way = _side(thing, cast), -1 if thing.flipped else 1
    return Spot(thing.x + way * side * spot.x, thing.y + side * spot.y, side * spot.size)


def _meet(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _holds(ring: Spot, spot: Spot) -> bool:
    return 2 * hypot(ring.x - spot.x, ring.y - spot.y) + spot.size <= ring.size
