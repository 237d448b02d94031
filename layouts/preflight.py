"""Reading a finished PDF back, with a library that did not write it, to find what a printer would
reject."""

import ctypes
from collections.abc import Iterator, Sequence
from math import hypot
from typing import Any

import pypdfium2
from pypdfium2 import raw

from generator.outlines.geometry import bounds
from layouts.drawing import INCH, Box, Point, along
from layouts.printers import BARCODE, BARCODE_INSET, COVER_BLEED, SMALLEST_TYPE, Press

SLACK = 0.02  # points, for rounding


def page_count(pdf: bytes) -> int | None:
    """None if this is not a PDF that opens."""
    try:
        with pypdfium2.PdfDocument(pdf) as document:
            return len(document)
    except pypdfium2.PdfiumError:
        return None


def interior_faults(
    pdf: bytes, numbers: Sequence[int], press: Press, smallest_type: float
) -> list[str]:
    """What is wrong with these pages, each fault once a page."""
    faults = []
    with pypdfium2.PdfDocument(pdf) as document:
        bleed, margin = press.bleed, press.printer.margin * INCH
        gutter = press.printer.gutter(len(document))
        width, height = press.trim
        for number in numbers:
            page = document[number - 1]
            left, right = (gutter, margin) if number % 2 else (margin, gutter)
            safe = (bleed + left, bleed + margin, bleed + width - right, bleed + height - margin)
            found = list(_size_faults(page, (width + 2 * bleed, height + 2 * bleed)))
            for item, box in _objects(page):
                found += _object_faults(item, press.printer.hairline, smallest_type)
                if not _within(box, safe) and not _within(_traced(item) or box, safe):
                    found.append("there is ink in the margin")
                if press.ink == "black" and _is_coloured(item):
                    found.append("there is colour in a black-ink book")
            faults += [f"page {number}: {fault}" for fault in dict.fromkeys(found)]
            page.close()
    return faults


def cover_faults(pdf: bytes, press: Press, pages: int) -> list[str]:
    if page_count(pdf) != 1:
        return ["cover: it is not a PDF of one page"]
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        width, height = press.cover_size(pages)
        found = list(_size_faults(page, (width, height)))
        edge = COVER_BLEED + press.printer.margin * INCH
        right, bottom = COVER_BLEED + press.trim[0] - BARCODE_INSET, COVER_BLEED + BARCODE_INSET
        for item, box in _objects(page):
            found += _object_faults(item, press.printer.hairline, SMALLEST_TYPE)
            if raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_TEXT:
                if not _within(box, (edge, edge, width - edge, height - edge)):
                    found.append("there is text too near the edge")
                if right - BARCODE[0] < box[2] and box[0] < right and box[1] < bottom + BARCODE[1]:
                    found.append("there is text in the barcode area")
    return [f"cover: {fault}" for fault in dict.fromkeys(found)]


def _size_faults(page: Any, wanted: Point) -> Iterator[str]:
    if any(abs(found - length) > 0.05 for found, length in zip(page.get_size(), wanted)):
        sizes = (f"{w / INCH:.3f} x {h / INCH:.3f}" for w, h in (page.get_size(), wanted))
        yield "it is {} inches, not {}".format(*sizes)


def _objects(page: Any) -> Iterator[tuple[Any, Box]]:
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    for index in range(raw.FPDFPage_CountObjects(page)):
        item = raw.FPDFPage_GetObject(page, index)
        raw.FPDFPageObj_GetBounds(item, left, bottom, right, top)
        yield item, (left.value, bottom.value, right.value, top.value)


def _traced(item: Any) -> Box | None:
    """A path's true bounds. PDFium's quick ones take in control points, which lie off the curve."""
    if raw.FPDFPageObj_GetType(item) != raw.FPDF_PAGEOBJ_PATH:
        return None
    matrix, x, y, width = raw.FS_MATRIX(), ctypes.c_float(), ctypes.c_float(), ctypes.c_float()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    raw.FPDFPageObj_GetStrokeWidth(item, width)
    points: list[Point] = []
    controls: list[Point] = []
    for index in range(raw.FPDFPath_CountSegments(item)):
        segment = raw.FPDFPath_GetPathSegment(item, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        across = matrix.a * x.value + matrix.c * y.value + matrix.e
        up = matrix.b * x.value + matrix.d * y.value + matrix.f
        is_curve = raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_BEZIERTO
        (controls if is_curve else points).append((across, up))
        if len(controls) == 3:
            points += [along([points[-1], *controls], step / 16) for step in range(1, 17)]
            controls = []
    left, bottom, right, top = bounds(points)
    pad = 0.71 * width.value * hypot(matrix.a, matrix.b)  # as far as a square corner reaches
    return left - pad, bottom - pad, right + pad, top + pad


def _within(box: Box, safe: Box) -> bool:
    return all(safe[n] - SLACK <= box[n] and box[n + 2] <= safe[n + 2] + SLACK for n in (0, 1))


def _object_faults(item: Any, hairline: float, smallest_type: float) -> Iterator[str]:
    kind, matrix, size = raw.FPDFPageObj_GetType(item), raw.FS_MATRIX(), ctypes.c_float()
    raw.FPDFPageObj_GetMatrix(item, matrix)
    scale = hypot(matrix.a, matrix.b)
    if raw.FPDFPageObj_HasTransparency(item):
        yield "there is transparency"
    if kind == raw.FPDF_PAGEOBJ_TEXT:
        if not raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(item)):
            yield "a font is not embedded"
        raw.FPDFTextObj_GetFontSize(item, size)
        if size.value * scale < smallest_type - SLACK:
            yield f"there is type of {size.value * scale:.1f} pt, under {smallest_type:g} pt"
    elif kind == raw.FPDF_PAGEOBJ_PATH:
        stroked = ctypes.c_int()
        raw.FPDFPath_GetDrawMode(item, ctypes.c_int(), stroked)
        raw.FPDFPageObj_GetStrokeWidth(item, size)
        if stroked.value and size.value * scale < hairline - SLACK:
            yield f"there is a line of {size.value * scale:.2f} pt, under {hairline:g} pt"


def _is_coloured(item: Any) -> bool:
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    return any(
        read(item, red, green, blue, alpha) and not red.value == green.value == blue.value
        for read in (raw.FPDFPageObj_GetFillColor, raw.FPDFPageObj_GetStrokeColor)
    )
