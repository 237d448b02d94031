"""Finding out which changes to each picture of a cast would show."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple
from functools import cache
from typing import Any

from generator.differences.looks import are_twins, body_of, detail_of, is_pale, turn_of
from generator.differences.model import Detail, Spot, Subject
from generator.outlines.geometry import bounds, distance
from generator.scenes.model import Actor
from layouts.art import library
from layouts.art.art import Art
from layouts.art.illustration import Illustration
from layouts.art.measured import Table
from layouts.drawing import Box, points_of
from makebook.kinds.pictures.portraits import portrait_of

THINNEST = 0.12  # of its length
_LEAST_DETAIL = 0.11  # of a picture's longer side: a smaller one is too small in any scene


def unsuitable(art: Art) -> str:
    """Why a picture cannot be used, or nothing."""
    if isinstance(art, Illustration):
        return ""
    if min(art.extent) < THINNEST:
        return "it is too long and thin to be seen in a scene."
    if is_pale(portrait_of(art)):
        return "it is too pale to be seen in black ink. Give it darker colours or an outline."
    return ""


def subjects_of(actors: Sequence[Actor], arts: Sequence[Art]) -> list[Subject]:
    subjects = []
    for actor, art in zip(actors, arts):
        twins = tuple(
            a.picture for a, other in zip(actors, arts) if a != actor and _alike(art, other)
        )
        if isinstance(art, Illustration):
            subjects.append(Subject(actor, *_changes(art), twins))
        else:  # it may have a faint background, which reaches its corners
            body = Spot(0, 0, round(distance((0, 0), art.extent), 3))
            subjects.append(Subject(actor, body, twins=twins))
    return subjects


def _alike(one: Art, other: Art) -> bool:
    if isinstance(one, Illustration) and isinstance(other, Illustration):
        return other.name in CHANGES.of(one)["twins"]
    return _look_alike(one, other)


def _look_alike(one: Art, other: Art) -> bool:
    return are_twins(portrait_of(one, "lines"), portrait_of(other, "lines"))


@cache
def _changes(art: Illustration) -> tuple[Spot, float, tuple[Detail, ...]]:
    known = CHANGES.of(art)
    details = (Detail(tuple(layers), Spot(*spot), ink) for layers, spot, ink in known["details"])
    return Spot(*known["body"]), known["turn"], tuple(details)


def _measured(art: Illustration) -> dict[str, Any]:
    lines, grey, details = portrait_of(art, "lines"), portrait_of(art, "grey"), []
    for layers in _parts(art):
        detail = detail_of(
            layers,
            (lines, portrait_of(art, "lines", layers)),
            (grey, portrait_of(art, "grey", layers)),
        )
        details += [detail] if detail else []
    return {
        "body": astuple(body_of(grey)),
        "turn": turn_of(lines),
        "details": [*map(astuple, details)],
        "twins": [name for name, other in library.pictures().items() if _look_alike(art, other)],
    }


CHANGES = Table("changes", _measured)


def _parts(art: Illustration) -> Iterator[tuple[int, ...]]:
    """Each detail with what is drawn on it, such as a leaf with its vein, if all of that can go."""
    layers = art.layers
    boxes = [bounds(points_of(layer.segments, 2)) for layer in layers]
    least = _LEAST_DETAIL * _length(art.box)
    for number, (layer, box) in enumerate(zip(layers, boxes)):
        if layer.detail and not layer.is_shading and distance(box[:2], box[2:]) >= least:
            later = range(number + 1, len(layers)) if layer.fill else ()
            riders = [n for n in later if _within(boxes[n], box)]
            if all(layers[n].detail or layers[n].is_shading for n in riders):
                yield number, *riders


def _length(box: Box) -> float:
    return max(box[2] - box[0], box[3] - box[1])


def _within(inner: Box, outer: Box) -> bool:
    slack = 0.04 * _length(outer)
    return all(
        inner[n] >= outer[n] - slack and inner[n + 2] <= outer[n + 2] + slack for n in (0, 1)
    )
