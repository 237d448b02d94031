"""The user's pictures on a page."""

import io
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil, inf

from PIL import Image

from generator.outlines.svg_tree import is_svg
from layouts.art.svg.inking import inked
from layouts.art.svg.vectors import vectors
from layouts.drawing import INCH, Drawing, Group, Picture, Point, Shape
from layouts.pictures import SHARP_PPI, printed
from layouts.printers import PRINTERS
from layouts.transforms import scaling


@lru_cache(maxsize=128)  # a book is laid out several times, and a class set for each pupil
def photo(data: bytes, width: float, height: float, black: bool, fill: bool = False) -> Drawing:
    """As large as fits this area, or with `fill` cropped to it."""
    if is_svg(data) and not fill and (drawing := _in_vectors(data, width, height, black)):
        return drawing
    found = printed(data, width, height, fill=fill, black=black)
    picture = Picture(0, 0, found.width, found.height, found.data)
    return Drawing([picture], found.width, found.height)


def _in_vectors(data: bytes, width: float, height: float, black: bool) -> Drawing | None:
    """None if it has a line or a tint that some printer refuses: pixels show those unchanged."""
    if not (found := vectors(data)):
        return None
    left, top, right, bottom = found.page
    scale = min(width / (right - left), height / (bottom - top))
    hairline = max(printer.hairline for printer in PRINTERS.values())
    palest = max(printer.palest for printer in PRINTERS.values())
    shapes = inked(found.shapes, 0, 0, black)
    if shapes != inked(found.shapes, hairline / scale, palest, black):
        return None
    art = Group(shapes, -left * scale, -top * scale, transform=scaling(scale), reused=True)
    return Drawing([art], scale * (right - left), scale * (bottom - top))


def blur(shapes: Iterable[Shape]) -> str:
    """A warning, if a picture among these has too few pixels for its size."""
    for ppi, sides in _resolutions(shapes):
        if ppi < SHARP_PPI:
            across, down = (ceil(side * SHARP_PPI) for side in sides)
            return (
                f"this picture prints at {ppi} dpi, and may look blurred. For {SHARP_PPI} dpi, "
                f"use one of at least {across} x {down} pixels."
            )
    return ""


def least_ppi(shapes: Iterable[Shape]) -> float:
    return min((ppi for ppi, _ in _resolutions(shapes)), default=inf)


def _resolutions(shapes: Iterable[Shape], scale: float = 1) -> Iterator[tuple[int, Point]]:
    """Of each picture, with its printed size in inches."""
    for shape in shapes:
        if isinstance(shape, Picture):
            sides = scale * shape.width / INCH, scale * shape.height / INCH
            yield round(Image.open(io.BytesIO(shape.data)).width / sides[0]), sides
        elif isinstance(shape, Group):
            yield from _resolutions(shape.shapes, scale * shape.transform.stretch)
