"""How unlike two pictures are in grey, whichever way they lie.

They differ by their `unlikeness`, or by the share of their silhouettes that only one covers, if
that is more: detailed pictures have edges everywhere, and by edges alone a cat is a lion.
Silhouettes are quick to compare, so edges are compared only where they could lower the result.
"""

from functools import lru_cache
from math import sqrt

from PIL import Image

from generator.outlines.geometry import heading
from generator.outlines.portrait import ALIKE, MARGIN, SIDE, Portrait, mirrored, turned, unlikeness
from layouts.art.art import Art
from makebook.kinds.pictures.choosing import is_own
from makebook.kinds.pictures.portraits import portrait_of

_STEPS = 48  # in a whole turn
_AS_BITS = b"0" * 128 + b"1" * 128


@lru_cache(maxsize=1 << 15)
def apart(one: Art, other: Art) -> float:
    """From 0 to 1: the least that they differ, turned or mirrored. None of ours is another at a
    slant, so only the user's are tried at those angles too."""
    one, other = sorted((one, other), key=lambda art: art.name)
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
    return [_body(_spun(art, portrait_of(art).silhouette, 0, step)) for step in range(_STEPS)]


def _slanted(art: Art, step: int) -> Portrait:
    portrait = portrait_of(art)
    return Portrait(_spun(art, portrait.greys, 255, step), _spun(art, portrait.silhouette, 0, step))


def _spun(art: Art, shades: bytes, paper: int, step: int) -> bytes:
    """About its centre of gravity, and to one reach: a square then matches a diamond."""
    (x, y, reach), middle = _pivot(art), SIDE / 2
    sine, up = (part * reach / (middle - MARGIN) for part in heading(step / _STEPS))
    matrix = -up, sine, x - middle * (sine - up), -sine, -up, y + middle * (sine + up)
    image = Image.frombytes("L", (SIDE, SIDE), shades)
    method, smoothly = Image.Transform.AFFINE, Image.Resampling.BILINEAR
    return image.transform(image.size, method, matrix, smoothly, fillcolor=paper).tobytes()


@lru_cache(maxsize=256)
def _pivot(art: Art) -> tuple[float, float, float]:
    """Its centre of gravity, and how far from there it reaches."""
    covers = portrait_of(art).silhouette
    pixels = [divmod(at, SIDE) for at, cover in enumerate(covers) if cover > 127] or [(0, 0)]
    y, x = (sum(axis) / len(pixels) for axis in zip(*pixels))
    return x + 0.5, y + 0.5, sqrt(max((a - x) * (a - x) + (b - y) * (b - y) for b, a in pixels)) + 1
