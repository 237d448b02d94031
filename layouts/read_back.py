"""The objects on a page of a finished PDF, measured as they print. Boxes here are PDF's: left,
bottom, right, top, with y pointing up."""

import ctypes
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, dist, floor, hypot
from typing import Any

from pypdfium2 import raw

from generator.outlines.geometry import bounds
from layouts.drawing import INCH, Box, Point, along
from layouts.transforms import Transform

SLACK = 0.02  # points, for rounding
PIXELS = 4  # to a point, where only rendering can tell what shows


@dataclass(frozen=True)
class _Stored:
    """An object within a form. PDFium takes this for the object itself."""

    _as_parameter_: Any
    placing: Transform  # of the form, on the page
    clipped: bool  # is the form, or one around it


def objects(page: Any) -> Iterator[tuple[Any, Box]]:
    """Each with its quick bounds, which ignore clips and take in a curve's control points.
    A form gives the objects within it."""
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    for index in range(raw.FPDFPage_CountObjects(page)):
        item = raw.FPDFPage_GetObject(page, index)
        if raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_FORM:
            yield from _within(item)
            continue
        raw.FPDFPageObj_GetBounds(item, left, bottom, right, top)
        yield item, (left.value, bottom.value, right.value, top.value)


def _within(form: Any) -> Iterator[tuple[Any, Box]]:
    placing, clipped = _placing(form), is_clipped(form)
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    for index in range(raw.FPDFFormObj_CountObjects(form)):
        item = _Stored(bare := raw.FPDFFormObj_GetObject(form, index), placing, clipped)
        if raw.FPDFPageObj_GetType(bare) == raw.FPDF_PAGEOBJ_FORM:
            yield from _within(item)
            continue
        raw.FPDFPageObj_GetBounds(bare, left, bottom, right, top)
        across, up = (left.value, right.value), (bottom.value, top.value)
        yield item, bounds([placing.apply(x, y) for x in across for y in up])


def is_text(item: Any) -> bool:
    return bool(raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_TEXT)


def is_ground(item: Any) -> bool:
    """A picture, or a plain patch of colour with four corners."""
    if raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_PATH:
        return _stroke_width(item) is None and raw.FPDFPath_CountSegments(item) <= 5
    return bool(raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_IMAGE)


def is_clipped(item: Any) -> bool:
    if isinstance(item, _Stored) and item.clipped:
        return True
    return bool(raw.FPDFClipPath_CountPaths(raw.FPDFPageObj_GetClipPath(item)) > 0)


def inks(item: Any) -> list[tuple[int, int, int]]:
    """The colours that it paints with, as red, green and blue. A picture has none."""
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    if not raw.FPDFPath_GetDrawMode(item, filled, stroked):
        filled.value = is_text(item)
    red, green, blue, alpha = ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint()
    readers = (filled, raw.FPDFPageObj_GetFillColor), (stroked, raw.FPDFPageObj_GetStrokeColor)
    return [
        (red.value, green.value, blue.value)
        for used, read in readers
        if used.value and read(item, red, green, blue, alpha)
    ]


def pixels_per_inch(picture: Any) -> float:
    """Along its finer side, less a pixel for rounding. 0 if it is not a picture."""
    if raw.FPDFPageObj_GetType(picture) != raw.FPDF_PAGEOBJ_IMAGE:
        return 0
    across, down = ctypes.c_uint(), ctypes.c_uint()
    raw.FPDFImageObj_GetImagePixelSize(picture, across, down)
    a, b, c, d, _, _ = _placing(picture)
    sides = (across.value, hypot(a, b)), (down.value, hypot(c, d))
    return max((INCH * (pixels - 1) / length for pixels, length in sides if length), default=0)


def is_blank(page: Any) -> bool:
    return all(set(inks(item)) == {(255, 255, 255)} for item, _ in objects(page))


def is_plain(page: Any, box: Box) -> bool:
    """Whether this area prints in one colour."""
    width, height = page.get_size()
    crop = (box[0] + 1, box[1] + 1, width - box[2] + 1, height - box[3] + 1)
    return page.render(scale=2, crop=crop).to_pil().getcolors(1) is not None


def type_size(text: Any) -> float:
    size = ctypes.c_float()
    raw.FPDFTextObj_GetFontSize(text, size)
    return size.value * _placing(text).type_scale


def thinnest_line(item: Any) -> float | None:
    """None if it is not stroked."""
    if not (width := _stroke_width(item)):
        return width
    a, b, c, d, _, _ = placing = _placing(item)
    if placing.area >= 0.999 * placing.stretch**2:
        return width * placing.stretch
    # Squeezed or skewed, a line's width depends on the way that it runs.
    steps = [step for line in _lines(item) for step in pairwise(line) if dist(*step)]
    scales = (
        hypot(a * (y1 - y0) - b * (x1 - x0), c * (y1 - y0) - d * (x1 - x0))
        / hypot(x1 - x0, y1 - y0)
        for (x0, y0), (x1, y1) in steps
    )
    return width * min(scales, default=placing.area / placing.stretch)


def traced(item: Any) -> Box | None:
    """A path's true bounds, before any clip."""
    if raw.FPDFPageObj_GetType(item) != raw.FPDF_PAGEOBJ_PATH:
        return None
    left, bottom, right, top = bounds([point for line in _lines(item) for point in line])
    is_round = raw.FPDFPageObj_GetLineCap(item) == raw.FPDFPageObj_GetLineJoin(item) == 1
    reach = (0.5 if is_round else 0.71) * (_stroke_width(item) or 0)  # or of a square corner
    a, b, c, d, _, _ = _placing(item)
    across, up = reach * hypot(a, c), reach * hypot(b, d)
    return left - across, bottom - up, right + across, top + up


def shows(page: Any, items: Iterable[Any], inside: Box | None, outside: Box | None) -> bool:
    """Whether these objects, drawn alone, leave ink inside the one box and outside the other."""
    everything = [item for item, _ in objects(page)]
    for item in everything:
        raw.FPDFPageObj_SetIsActive(item, False)
    for item in items:
        raw.FPDFPageObj_SetIsActive(item, True)
    ink = page.render(scale=PIXELS, fill_color=(0, 0, 0, 0)).to_pil().getchannel("A")
    for item in everything:
        raw.FPDFPageObj_SetIsActive(item, True)
    width, height = page.get_size()
    across, down = ink.width / width, ink.height / height

    def pixels(box: Box, grown: float) -> tuple[int, int, int, int]:
        left, right = (box[0] - grown) * across, (box[2] + grown) * across
        top, bottom = (height - box[3] - grown) * down, (height - box[1] + grown) * down
        return floor(left), floor(top), ceil(right), ceil(bottom)

    if outside:
        ink.paste(0, pixels(outside, SLACK))
    return (ink.crop(pixels(inside, 0)) if inside else ink).getbbox() is not None


def _placing(item: Any) -> Transform:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    own = Transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)
    return own.then(item.placing) if isinstance(item, _Stored) else own


def _stroke_width(item: Any) -> float | None:
    stroked, width = ctypes.c_int(), ctypes.c_float()
    if not raw.FPDFPath_GetDrawMode(item, ctypes.c_int(), stroked) or not stroked.value:
        return None
    raw.FPDFPageObj_GetStrokeWidth(item, width)
    return width.value


def _lines(path: Any) -> list[list[Point]]:
    """The points along each stroke of the pen, on the page."""
    placing, x, y = _placing(path), ctypes.c_float(), ctypes.c_float()
    lines: list[list[Point]] = []
    controls: list[Point] = []
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point, verb = placing.apply(x.value, y.value), raw.FPDFPathSegment_GetType(segment)
        if verb == raw.FPDF_SEGMENT_MOVETO:
            lines.append([])
        (controls if verb == raw.FPDF_SEGMENT_BEZIERTO else lines[-1]).append(point)
        if len(controls) == 3:
            lines[-1] += [along([lines[-1][-1], *controls], step / 16) for step in range(1, 17)]
            controls = []
    return lines
