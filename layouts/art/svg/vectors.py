"""An SVG's shapes, if drawing them gives the very picture that resvg makes of the file."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from generator.outlines.bad_picture import BadPicture
from generator.outlines.svg_file import SIDE, rendered, svg_file
from layouts.drawing import Box, Clip, Shape, rectangle
from layouts.transforms import Transform
from layouts.writers.svg import svg_elements

PROOF_SIDE = 600  # pixels
RIM = 0.04 * SIDE
MOST_ON_AN_EDGE, MOST_IN_A_PATCH = 110, 4  # of 255, by which the two pictures may differ


class Vectors(NamedTuple):
    """The ink is centred on the origin, and its longer side is SIDE long."""

    shapes: Sequence[Shape]
    page: Box


@lru_cache(maxsize=256)
def ink_box(data: bytes) -> Box:
    """The part of its page that it draws on."""
    file = svg_file(data)
    box = file.page
    for _ in range(2):  # a small drawing on a large page is measured again, closely
        image = rendered(file.markup, box, PROOF_SIDE)
        if not (ink := image.getchannel("A").getbbox()):
            raise BadPicture("this SVG has nothing on its page. Move the drawing onto the page.")
        steps = (box[2] - box[0]) / image.width, (box[3] - box[1]) / image.height
        left, top, right, bottom = (box[n % 2] + ink[n] * steps[n % 2] for n in range(4))
        box = left, top, right, bottom
        if max(right - left, bottom - top) > SIDE / 2:
            break
    return box


@lru_cache(maxsize=256)
def vectors(data: bytes) -> Vectors | None:
    from layouts.art.svg.reading import cut_to, shapes_of  # svgelements is slow to import

    file = svg_file(data)
    left, top, right, bottom = box = ink_box(data)
    scale = SIDE / max(right - left, bottom - top)
    x, y = -scale * (left + right) / 2, -scale * (top + bottom) / 2
    try:
        shapes = shapes_of(file, Transform(scale, 0, 0, scale, x, y))
    except Exception:  # svgelements meets a strange notation with all sorts of errors
        return None
    # Only what is proved may show: the ink, and on the page a rim for lines that are thickened.
    rim = RIM / scale
    box = (
        max(0, left - rim),
        max(0, top - rim),
        min(file.width, right + rim),
        min(file.height, bottom + rim),
    )
    left, top, right, bottom = (scale * side + (x, y)[n % 2] for n, side in enumerate(box))
    shapes = cut_to(shapes, Clip(rectangle(left, top, right - left, bottom - top)))
    ours = rendered(svg_elements(shapes), (left, top, right, bottom), PROOF_SIDE)
    if not _alike(ours, rendered(file.markup, box, PROOF_SIDE)):
        return None
    return Vectors(shapes, (x, y, x + scale * file.width, y + scale * file.height))


def _alike(ours: Image.Image, theirs: Image.Image) -> bool:
    if ours.size != theirs.size:
        return False
    pairs = zip(ours.convert("RGBa").split(), theirs.convert("RGBa").split())
    apart = reduce(ImageChops.lighter, (ImageChops.difference(*pair) for pair in pairs))
    if any(apart.histogram()[MOST_ON_AN_EDGE:]):
        return False
    # A pixel whose neighbours all differ too is within a patch, and not on an edge.
    off = apart.point(lambda value: 255 * (value > MOST_IN_A_PATCH))
    return not off.filter(ImageFilter.BoxBlur(2)).histogram()[255]
