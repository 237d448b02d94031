"""What can be seen to change in a picture, read from its portraits.

Colour only adds to what greys show, so a change that shows both in line art and in grey shows in
every ink. Places are shares of the picture's longer side, from its middle."""

from functools import lru_cache

from PIL import Image, ImageChops

from generator.differences.model import Detail, Spot
from generator.outlines.geometry import between, bounds, distance
from generator.outlines.plane import Plane
from generator.outlines.portrait import MARGIN, SHOWS, SIDE, Portrait, mirrored, unlikeness

FAINT = 8  # shades: even this much change must lie inside a ring
DARKEST = 48  # the shade of a colour book's ink, which is lost on a dark hat
LEAST_PIXELS = 14  # that a detail changes plainly
SAME_EDGES = 0.03  # an `unlikeness`
SAME_SHAPE = 0.15  # a `shape_change`
_PLANE = Plane(SIDE, SIDE)
_UNIT = SIDE - 2 * MARGIN


def body_of(portrait: Portrait) -> Spot:
    return _round(_PLANE.above(_image(portrait.silhouette), FAINT))


def is_pale(portrait: Portrait) -> bool:
    """Whether it would hardly be missed from white paper."""
    return sum(shade < 255 - SHOWS for shade in portrait.greys) < 3 * LEAST_PIXELS


def shape_change(one: Portrait, other: Portrait) -> float:
    """The share of their silhouettes that only one of them covers."""
    return _apart(_shape(one), _shape(other))


def turn_of(portrait: Portrait) -> float:
    """How much a flip changes its shape, wherever that is laid. A cat that faces us hardly turns:
    its tail would seem to be gone from one side and new on the other, which is two differences."""
    wide = Plane(2 * SIDE, SIDE)
    a, b = (wide.pack(_PLANE.rows(_shape(each))) for each in (portrait, mirrored(portrait)))
    a <<= SIDE // 2
    return round(min(_apart(a, b << shift) for shift in range(SIDE)), 3)


def are_twins(one: Portrait, other: Portrait) -> bool:
    """Whether one could stand in for the other unnoticed."""
    unlike = unlikeness(one, other)
    return unlike < SAME_EDGES or (
        unlike < 4 * SAME_EDGES and shape_change(one, other) < SAME_SHAPE
    )


def detail_of(layers: tuple[int, ...], *pairs: tuple[Portrait, Portrait]) -> Detail | None:
    """How a picture differs from itself without these, given a pair for each ink. None unless
    that is plain in each and all in one piece: three spots gone would be counted as three. Nor may
    it leave a part afloat, like a flame without its candle."""
    touched, least = 0, SIDE * SIDE
    for whole, without in pairs:
        away = ImageChops.difference(_printed(whole), _printed(without))
        if (least := min(least, _PLANE.above(away, SHOWS).bit_count())) < LEAST_PIXELS:
            return None
        pixels = _PLANE.above(away, FAINT)
        if _pieces(_PLANE.grown(pixels, 1)) > 1 or _pieces(_shape(without)) > _pieces(
            _shape(whole)
        ):
            return None
        touched |= pixels
    return Detail(layers, _round(touched), round(least / _UNIT**2, 4))


def _apart(a: int, b: int) -> float:
    return (a ^ b).bit_count() / max(1, (a | b).bit_count())


def _pieces(pixels: int) -> int:
    return sum(1 for _ in _PLANE.patches(pixels))


def _round(pixels: int) -> Spot:
    """Close to the smallest circle round them: ever shorter steps towards the farthest."""
    rows = [(y, row) for y, row in enumerate(_PLANE.rows(pixels)) if row] or [(SIDE // 2, 1)]
    ends = [
        (x, y + 0.5) for y, row in rows for x in ((row & -row).bit_length() - 1, row.bit_length())
    ]
    left, top, right, bottom = bounds([(x, y) for x, y in ends])
    centre = (left + right) / 2, (top + bottom) / 2
    for step in range(12, 28):
        centre = between(centre, max(ends, key=lambda end: distance(centre, end)), 8 / step**2)
    x, y = ((at - SIDE / 2) / _UNIT for at in centre)
    size = 2 * max(distance(centre, end) for end in ends) / _UNIT
    return Spot(round(x, 3), round(y, 3), round(size, 3))


@lru_cache(maxsize=1 << 10)
def _shape(portrait: Portrait) -> int:
    return _PLANE.above(_image(portrait.silhouette), 127)


def _printed(portrait: Portrait) -> Image.Image:
    return ImageChops.lighter(_image(portrait.greys), Image.new("L", (SIDE, SIDE), DARKEST))


def _image(pixels: bytes) -> Image.Image:
    return Image.frombytes("L", (SIDE, SIDE), pixels)
