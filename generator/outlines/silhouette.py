"""The mask of the shape in a user's picture."""

from dataclasses import dataclass, replace

from PIL import Image

from generator.outlines import silhouette_v1
from generator.outlines.frames import Box, within_bands, within_frame
from generator.outlines.ink import Ink, is_card, parted, shape_in
from generator.outlines.line_drawing import filled_in
from generator.outlines.mask import Mask, cropped, ink_span, tidied
from generator.outlines.pixels import BadPicture, decode
from generator.outlines.plane import Plane
from generator.outlines.resizing import resized, shrunk

SIDE = 300  # pixels
MOST_FRAMES = 4  # one within another
LEAST_FRAMED = 0.03  # of the area in a frame; less is a detail of a square drawing
MOST_PIECES = 80  # a dashed outline has fewer
SAME = 0.9  # of two masks' pixels, which they share if they show one shape


@dataclass(frozen=True)
class Tracing:
    mask: Mask
    clear: bool  # or else the picture is no silhouette, and the mask may show anything
    plain: bool  # nothing was cut away, filled in, evened out or told apart by colour
    share: float  # of the picture that the mask covers


def trace(data: bytes, version: int) -> Tracing:
    image = decode(data)
    found = _traced(*shrunk(image), MOST_FRAMES)
    first = silhouette_v1.traced(image, SIDE) if version == 1 else None
    if found is None:
        raise BadPicture(
            "this picture is blank, or has only specks. Use a dark shape on a light background."
        )
    # Version 1 keeps its own mask, to the bit, unless that is known to be of the wrong shape.
    if first and (found.plain or _alike(first, found.mask)):
        return replace(found, mask=first)
    return found


def from_picture(data: bytes, version: int) -> Mask:
    return trace(data, version).mask


def _traced(picture: Image.Image, alpha: Image.Image, frames: int) -> Tracing | None:
    def inside(box: Box | None) -> Tracing | None:
        if not box or not frames or min(box[2] - box[0], box[3] - box[1]) < 16:
            return None
        found = _traced(picture.crop(box), alpha.crop(box), frames - 1)
        return replace(found, plain=False) if found and found.share >= LEAST_FRAMED else None

    ink = parted(alpha, light=True)
    if ink and ink.on_edge < 200 / 255:  # a cut-out, whatever its colours
        rows = ink.plane.rows(ink.pixels)
        card = is_card(ink.plane, ink.pixels)
        found = inside(_card(rows) if card else within_frame(rows, picture.width))
        return found or _outlined(replace(ink, clear=True))
    if dark := parted(picture.convert("L")):
        rows = dark.plane.rows(dark.pixels)
        if found := inside(within_frame(rows, picture.width)):
            return found
    if not (ink := shape_in(picture, dark)):
        return None
    rows = ink.plane.rows(ink.pixels)
    found = inside(within_frame(rows, picture.width) or within_bands(rows, picture.width))
    return found or _outlined(ink)


def _card(rows: list[int]) -> Box:
    """The opaque rectangle, less its soft edge and round corners."""
    used, (left, width) = [y for y, row in enumerate(rows) if row], ink_span(rows)
    reach = range(min(width, len(used)) // 2)
    inset = 2 + next((n for n in reach if rows[used[0] + n] >> left + n & 1), 0)
    return left + inset, used[0] + inset, left + width - inset, used[-1] + 1 - inset


def _outlined(ink: Ink) -> Tracing | None:
    plane = ink.plane
    box = cropped(rows := plane.rows(ink.pixels))
    scale = SIDE / max(box.width, box.height)
    size = (max(1, round(box.width * scale)), max(1, round(box.height * scale)))
    solid, lines = resized(list(box.rows), box.width, size)
    clear = ink.clear and not _is_scattered(lines, size[0])
    drawing = filled_in(solid, lines, _cut_off(rows, plane.width, lines)) if clear else None
    if not (mask := tidied(drawing or solid) or tidied(lines)):
        return None
    share = mask.area / (scale * scale * plane.width * plane.height)
    return Tracing(mask, clear, ink.plain and not drawing, share)


def _is_scattered(rows: list[int], width: int) -> bool:
    """Like stars or a page of text, with no piece that stands out."""
    plane = Plane(width, len(rows))
    areas = [patch.bit_count() for patch in plane.patches(plane.grown(plane.pack(rows), 1))]
    return len(areas) > MOST_PIECES and 5 * max(areas) < sum(areas)


def _cut_off(rows: list[int], width: int, lines: list[int]) -> list[int]:
    """For `lines`, which are `rows` cropped and resized: strokes along the picture's edges, between
    the places where the drawing meets them."""
    walls = [0] * len(lines)
    for y in (0, -1):
        if rows[y]:
            left, length = ink_span([lines[y]])
            walls[y] = (1 << length) - 1 << left
    for edge, x in ((0, 0), (width - 1, max(lines).bit_length() - 1)):
        if any(row >> edge & 1 for row in rows):
            met = [y for y, line in enumerate(lines) if line >> x & 1]
            for y in range(met[0], met[-1] + 1):
                walls[y] |= 1 << x
    return walls


def _alike(one: Mask, other: Mask) -> bool:
    if abs(one.width * other.height / (one.height * other.width) - 1) > 1 - SAME:
        return False
    ours, theirs = (resized(list(mask.rows), mask.width, (64, 64))[0] for mask in (one, other))
    shared = sum((a & b).bit_count() for a, b in zip(ours, theirs))
    return shared >= SAME * sum((a | b).bit_count() for a, b in zip(ours, theirs))
