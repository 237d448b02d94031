"""How unlike two pictures are in grey, whichever way they lie."""

from functools import lru_cache
from math import sqrt

from PIL import Image

from generator.outlines.geometry import heading
from generator.outlines.portrait import MARGIN, SIDE, Portrait, mirrored, turned, unlikeness
from layouts.art.art import Art
from makebook.kinds.pictures.choosing import is_own
from makebook.kinds.pictures.portraits import portrait_of

_STEPS = 12  # in a quarter turn


@lru_cache(maxsize=1 << 14)
def apart(one: Art, other: Art) -> float:
    """From 0 to 1: the least that they differ, turned or mirrored. None of ours is another at a
    slant, so only the user's are tried at those angles too."""
    one, other = sorted((one, other), key=lambda art: art.name)
    trials = [(portrait_of(one), _quarters(portrait_of(other)))]
    if is_own(one) or is_own(other):
        trials.append((_slants(one)[0], _slants(other)))
    return min(
        max(unlikeness(fixed, view), _misfit(fixed, view))
        for portrait, views in trials
        for fixed in (portrait, _mirrored(portrait))
        for view in views
    )


def _misfit(one: Portrait, other: Portrait) -> float:
    """The share of their silhouettes that only one covers. Detailed pictures have edges everywhere,
    so that by edges alone a cat would pass for a lion."""
    a, b = _body(one), _body(other)
    return (a ^ b).bit_count() / max(1, (a | b).bit_count())


@lru_cache(maxsize=1 << 11)
def _body(portrait: Portrait) -> int:
    return int(portrait.silhouette.translate(b"0" * 128 + b"1" * 128), 2)


_mirrored = lru_cache(maxsize=512)(mirrored)


@lru_cache(maxsize=512)
def _quarters(portrait: Portrait) -> list[Portrait]:
    views = [portrait]
    for _ in range(3):
        views.append(turned(views[-1]))
    return views


@lru_cache(maxsize=64)
def _slants(art: Art) -> list[Portrait]:
    """All round, about its centre of gravity and at one reach: a square then matches a diamond."""
    portrait = portrait_of(art)
    pixels = [divmod(at, SIDE) for at, cover in enumerate(portrait.silhouette) if cover > 127]
    if not pixels:
        return [portrait]
    y, x = (sum(axis) / len(pixels) for axis in zip(*pixels))
    reach = sqrt(max((a - x) * (a - x) + (b - y) * (b - y) for b, a in pixels)) + 1
    scale, middle = reach / (SIDE / 2 - MARGIN), SIDE / 2

    def slanted(shades: bytes, paper: int, step: int) -> bytes:
        sine, cosine = (scale * part for part in heading(step / (4 * _STEPS)))
        across = cosine, sine, x + 0.5 - middle * (cosine + sine)
        down = -sine, cosine, y + 0.5 - middle * (cosine - sine)
        image = Image.frombytes("L", (SIDE, SIDE), shades)
        method, smoothly = Image.Transform.AFFINE, Image.Resampling.BILINEAR
        return image.transform(
            image.size, method, across + down, smoothly, fillcolor=paper
        ).tobytes()

    views = (
        Portrait(slanted(portrait.greys, 255, step), slanted(portrait.silhouette, 0, step))
        for step in range(_STEPS)
    )
    return [view for first in views for view in _quarters(first)]
