"""How a picture looks in black ink, and how unlike two of them are.

A child tells grey pictures apart by their edges, and a press may shift any shade. So likeness rests
on where edges lie, and two balls that differ only in colour are the same."""

from dataclasses import dataclass, field
from functools import lru_cache, reduce

from PIL import Image, ImageChops

from generator.outlines.plane import Plane

SIDE = 64  # pixels
MARGIN = 2  # blank pixels at each end of the picture's longer side
EDGE = 28  # shades across two pixels that make an edge
SHOWS = 56  # shades by which a pixel must change to be noticed
SLACK = 1  # pixels by which an edge may move and be the same
ALIKE = 0.12  # an `unlikeness` below which a child may take one picture for the other
PLAIN = 0.2  # one from which the difference is seen at a glance, as between mirror images
NOTICED = 0.008  # the least `change` that a child can find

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
    """From 0 to 1: the share of their edges with none near that runs the same way in the other
    picture, or the share of their silhouettes that lies clear of the other's, if that is more."""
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
    """Its edges and its silhouette, each with all that would match it. The edges of each of four
    directions have a plane to themselves, and the four lie end to end."""
    images, steps = (_image(portrait.greys), _image(portrait.silhouette)), []
    for x, y, share in ((1, 0, 100), (0, 1, 100), (1, 1, 75), (1, -1, 75)):
        inner, outer = (
            ImageChops.difference(ImageChops.offset(each, x, y), ImageChops.offset(each, -x, -y))
            for each in images
        )
        steps.append(_times(ImageChops.lighter(inner, outer), share))
    steepest = reduce(ImageChops.lighter, steps)
    edges = near = 0
    for step in steps:
        along = _PLANE.above(step, EDGE) & ~_PLANE.above(ImageChops.subtract(steepest, step), 0)
        aslant = _PLANE.above(ImageChops.subtract(step, _times(steepest, 80)), 0)
        faint = _PLANE.above(step, EDGE // 3)  # so that another shade of the same edge matches
        edges = edges << _PLANE.whole.bit_length() | along
        near = near << _PLANE.whole.bit_length() | _PLANE.grown(aslant & faint | along, SLACK)
    shape = _PLANE.above(images[1], 127)
    return [(edges, near), (shape, _PLANE.grown(shape, SLACK))]


def _times(image: Image.Image, percent: int) -> Image.Image:
    return image.point([shade * percent // 100 for shade in range(256)])


def _image(pixels: bytes) -> Image.Image:
    return Image.frombytes("L", (SIDE, SIDE), pixels)
