"""How a picture looks in black ink, and how unlike two of them are.

A child tells grey pictures apart by their edges, and a press may shift any shade. So likeness rests
on where edges lie, and two balls that differ only in colour are the same."""

from dataclasses import dataclass, field
from functools import lru_cache

from PIL import Image, ImageChops

from generator.outlines.plane import Plane

SIDE = 64  # pixels
MARGIN = 2  # blank pixels at each end of the picture's longer side
EDGE = 28  # shades across two pixels that make an edge
SHOWS = 56  # shades by which a pixel must change to be noticed
SLACK = 2  # pixels by which an edge may move and be the same
ALIKE = 0.12  # an `unlikeness` below which a child may take one picture for the other
NOTICED = 0.004  # the least `change` that a child can find

_PLANE = Plane(SIDE, SIDE)


@dataclass(frozen=True)
class Portrait:
    """The picture in the middle of a square, by rows."""

    greys: bytes = field(repr=False)  # 0 is black, and the paper 255
    silhouette: bytes = field(repr=False)  # 255 where it covers the paper, and 0 where not


def mirrored(portrait: Portrait) -> Portrait:
    def flipped(pixels: bytes) -> bytes:
        return b"".join(pixels[at : at + SIDE][::-1] for at in range(0, len(pixels), SIDE))

    return Portrait(flipped(portrait.greys), flipped(portrait.silhouette))


def turned(portrait: Portrait) -> Portrait:
    """By a quarter, clockwise."""

    def turn(pixels: bytes) -> bytes:
        return b"".join(pixels[x::SIDE][::-1] for x in range(SIDE))

    return Portrait(turn(portrait.greys), turn(portrait.silhouette))


def unlikeness(one: Portrait, other: Portrait) -> float:
    """From 0 to 1: the share of their edges with none near in the other picture, or the share of
    their silhouettes that lies clear of the other's, if that is more."""
    shares = [0.0]
    for (a, near_a), (b, near_b) in zip(_features(one), _features(other)):
        if total := a.bit_count() + b.bit_count():
            shares.append(((a & ~near_b).bit_count() + (b & ~near_a).bit_count()) / total)
    return max(shares)


def change(one: Portrait, other: Portrait) -> float:
    """The share of the square in which they plainly differ, as when a detail is gone."""
    away = ImageChops.difference(_image(one.greys), _image(other.greys))
    return _PLANE.above(away, SHOWS).bit_count() / (SIDE * SIDE)


@lru_cache(maxsize=1 << 11)
def _features(portrait: Portrait) -> list[tuple[int, int]]:
    """Its edges and its silhouette, each with all that is near."""
    greys, shape = _image(portrait.greys), _PLANE.above(_image(portrait.silhouette), 127)
    edges = _PLANE.outline(shape)
    for x, y in ((1, 0), (0, 1)):
        before, after = ImageChops.offset(greys, x, y), ImageChops.offset(greys, -x, -y)
        edges |= _PLANE.above(ImageChops.difference(before, after), EDGE)
    return [(pixels, _PLANE.grown(pixels, SLACK)) for pixels in (edges, shape)]


def _image(pixels: bytes) -> Image.Image:
    return Image.frombytes("L", (SIDE, SIDE), pixels)
