"""How unlike two pictures are in grey, whichever way they lie.

They differ by their `unlikeness`, or by the share of their silhouettes that only one covers, if
that is more: detailed pictures have edges everywhere, and by edges alone a cat is a lion.
Silhouettes are quick to compare, so edges are compared only where they could lower the result.
"""

from functools import lru_cache
from math import sqrt

from generator.outlines.geometry import Point, heading
from generator.outlines.portrait import ALIKE, MARGIN, SIDE, Portrait, mirrored, turned, unlikeness
from layouts.art import library
from layouts.art.art import Art
from layouts.art.illustration import Illustration
from layouts.art.measured import Table
from makebook.kinds.pictures.choosing import is_own
from makebook.kinds.pictures.portraits import portrait_of

_STEPS = 48  # in a whole turn
_PAD = 3 * SIDE  # blank pixels, further than any spin reaches
_WIDE = SIDE + 2 * _PAD
_AS_BITS = b"0" * 128 + b"1" * 128


@lru_cache(maxsize=1 << 15)
def apart(one: Art, other: Art) -> float:
    """From 0 to 1: the least that they differ, turned or mirrored. None of ours is another at a
    slant, so only the user's are tried at those angles too."""
    one, other = sorted((one, other), key=lambda art: art.name)
    if isinstance(one, Illustration) and isinstance(other, Illustration):
        known: dict[str, float] = DISTANCES.of(one)
        if other.name in known:
            return known[other.name]
    return _measured(one, other)


def _distances(picture: Illustration) -> dict[str, float]:
    later = (other for other in library.pictures().values() if other.name > picture.name)
    return {other.name: _measured(picture, other) for other in later}


DISTANCES = Table("distances", _distances)


def _measured(one: Art, other: Art) -> float:
    least, (upright, body) = 1.0, _poses(one)[0]
    misfits = sorted((_misfit(body, shape), n) for n, (_, shape) in enumerate(_poses(other)))
    for misfit, pose in misfits:
        if misfit < least:
            least = min(least, max(misfit, unlikeness(upright, _poses(other)[pose][0])))
    return 0 if (is_own(one) or is_own(other)) and _match_at_a_slant(one, other) else least


def _misfit(one: int, other: int) -> float:
    return (one ^ other).bit_count() / max(1, (one | other).bit_count())


def _body(silhouette: bytes) -> int:
    return int(silhouette.translate(_AS_BITS), 2)


@lru_cache(maxsize=256)
def _poses(art: Art) -> list[tuple[Portrait, int]]:
    """At each quarter turn, and mirrored."""
    views = [portrait_of(art)]
    for _ in range(3):
        views.append(turned(views[-1]))
    return [(view, _body(view.silhouette)) for view in (*views, *map(mirrored, views))]


def _match_at_a_slant(one: Art, other: Art) -> bool:
    return any(
        _misfit(body, shape) < ALIKE and unlikeness(view, _slanted(other, step)) < ALIKE
        for view, body in _centred(one)
        for step, shape in enumerate(_slanted_bodies(other))
    )


@lru_cache(maxsize=256)
def _centred(art: Art) -> list[tuple[Portrait, int]]:
    first = _slanted(art, 0)
    return [(view, _body(view.silhouette)) for view in (first, mirrored(first))]


@lru_cache(maxsize=256)
def _slanted_bodies(art: Art) -> list[int]:
    covers = _padded(portrait_of(art).silhouette, 0)
    return [
        _body(bytes([covers[int(y + 0.5) * _WIDE + int(x + 0.5)] for x, y in _sources(art, step)]))
        for step in range(_STEPS)
    ]


@lru_cache(maxsize=1024)
def _slanted(art: Art, step: int) -> Portrait:
    portrait, sources = portrait_of(art), _sources(art, step)
    planes = _padded(portrait.greys, 255), _padded(portrait.silhouette, 0)
    return Portrait(*(bytes([_shade_at(plane, x, y) for x, y in sources]) for plane in planes))


def _sources(art: Art, step: int) -> list[Point]:
    """For each pixel, where in the padded picture it comes from, when that is spun about its centre
    of gravity and brought to one reach: a square then matches a diamond. Seeds rest on this, so it
    is not left to Pillow."""
    (x, y, reach), middle = _pivot(art), SIDE / 2
    sine, up = (part * reach / (middle - MARGIN) for part in heading(step / _STEPS))
    x, y, offsets = x + _PAD - 0.5, y + _PAD - 0.5, [n + 0.5 - middle for n in range(SIDE)]
    return [(x + sine * v - up * u, y - up * v - sine * u) for v in offsets for u in offsets]


def _padded(shades: bytes, paper: int) -> bytes:
    side = bytes([paper]) * _PAD
    rows = (side + shades[at : at + SIDE] + side for at in range(0, len(shades), SIDE))
    return side * _WIDE + b"".join(rows) + side * _WIDE


def _shade_at(plane: bytes, x: float, y: float) -> int:
    at, across, down = int(y) * _WIDE + int(x), x % 1, y % 1
    upper, lower = (plane[n] + (plane[n + 1] - plane[n]) * across for n in (at, at + _WIDE))
    return int(upper + (lower - upper) * down)


@lru_cache(maxsize=256)
def _pivot(art: Art) -> tuple[float, float, float]:
    """Its centre of gravity, and how far from there it reaches."""
    covers = portrait_of(art).silhouette
    pixels = [divmod(at, SIDE) for at, cover in enumerate(covers) if cover > 127] or [(0, 0)]
    y, x = (sum(axis) / len(pixels) for axis in zip(*pixels))
    return x + 0.5, y + 0.5, sqrt(max((a - x) * (a - x) + (b - y) * (b - y) for b, a in pixels)) + 1
