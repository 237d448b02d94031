"""Reading a finished PDF back, with a library that did not write it, to find what a printer would
reject."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from layouts import read_back
from layouts.drawing import INCH, Box, Point
from layouts.printers import BARCODE, BARCODE_INSET, COVER_BLEED, SMALLEST_TYPE, Press
from layouts.read_back import SLACK


class _Fault(NamedTuple):
    text: str
    inside: Box | None = None  # where the ink does harm, if not everywhere
    outside: Box | None = None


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
            found += _showing(page, _interior_suspects(page, safe, press, smallest_type))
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
        found += _showing(page, _cover_suspects(page, press, width, height))
    return [f"cover: {fault}" for fault in dict.fromkeys(found)]


def _size_faults(page: Any, wanted: Point) -> Iterator[str]:
    if any(abs(found - length) > 0.05 for found, length in zip(page.get_size(), wanted)):
        sizes = (f"{w / INCH:.3f} x {h / INCH:.3f}" for w, h in (page.get_size(), wanted))
        yield "it is {} inches, not {}".format(*sizes)


def _interior_suspects(
    page: Any, safe: Box, press: Press, smallest_type: float
) -> Iterator[tuple[_Fault, Any]]:
    for item, box in read_back.objects(page):
        for text in _object_faults(item, press.printer.hairline, smallest_type):
            yield _Fault(text), item
        if not _within(box, safe) and not _within(read_back.traced(item) or box, safe):
            yield _Fault("there is ink in the margin", outside=safe), item
        if press.ink == "black" and read_back.is_coloured(item):
            yield _Fault("there is colour in a black-ink book"), item


def _cover_suspects(
    page: Any, press: Press, width: float, height: float
) -> Iterator[tuple[_Fault, Any]]:
    edge = COVER_BLEED + press.printer.margin * INCH
    safe = (edge, edge, width - edge, height - edge)
    right = COVER_BLEED + press.trim[0] - BARCODE_INSET
    barcode = (right - BARCODE[0], 0, right, COVER_BLEED + BARCODE_INSET + BARCODE[1])
    for item, box in read_back.objects(page):
        for text in _object_faults(item, press.printer.hairline, SMALLEST_TYPE):
            yield _Fault(text), item
        if read_back.is_text(item):
            if not _within(box, safe):
                yield _Fault("there is text too near the edge", outside=safe), item
            if barcode[0] < box[2] and box[0] < barcode[2] and box[1] < barcode[3]:
                yield _Fault("there is text in the barcode area", inside=barcode), item


def _showing(page: Any, suspects: Iterable[tuple[_Fault, Any]]) -> list[str]:
    """A fault of clipped objects counts only if their ink shows where it does harm."""
    culprits: dict[_Fault, list[Any]] = defaultdict(list)
    for fault, item in suspects:
        culprits[fault].append(item)
    return [
        fault.text
        for fault, items in culprits.items()
        if not all(map(read_back.is_clipped, items))
        or read_back.shows(page, items, fault.inside, fault.outside)
    ]


def _within(box: Box, safe: Box) -> bool:
    return all(safe[n] - SLACK <= box[n] and box[n + 2] <= safe[n + 2] + SLACK for n in (0, 1))


def _object_faults(item: Any, hairline: float, smallest_type: float) -> Iterator[str]:
    if raw.FPDFPageObj_HasTransparency(item):
        yield "there is transparency"
    if read_back.is_text(item):
        if not raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(item)):
            yield "a font is not embedded"
        if (size := read_back.type_size(item)) < smallest_type - SLACK:
            yield f"there is type of {size:.1f} pt, under {smallest_type:g} pt"
    elif (width := read_back.thinnest_line(item)) is not None and width < hairline - SLACK:
        yield f"there is a line of {width:.2f} pt, under {hairline:g} pt"
