"""Reading a finished PDF back, with a library that did not write it, to find what a printer would
reject on its pages."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from layouts import read_back
from layouts.drawing import INCH, Box, Point
from layouts.printers import SMALLEST_TYPE, Press, Printer
from layouts.read_back import SLACK

_ON_BARCODE = "there is text in the barcode area"
_NEEDS_BLEED = "there is ink in the margin, out to the edge. For that, write page.bleed: true"


class Advice(str):
    """A fault that is worth a warning, and stops no book."""


def placed(place: str, faults: Iterable[str]) -> list[str]:
    """Each fault once, after the name of its place."""
    return [type(fault)(f"{place}: {fault}") for fault in dict.fromkeys(faults)]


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
        gutters = press.gutter(len(document)), press.advised_gutter(len(document))
        for number in numbers:
            page = document[number - 1]
            safe, advised = (_inside_margins(press, number, gutter) for gutter in gutters)
            found = list(_size_faults(page, press.sheet))
            found += _showing(page, _interior_suspects(page, safe, advised, press, smallest_type))
            if press.printer.most_blanks and read_back.is_blank(page):
                found += _blank_faults(document, number, press.printer.most_blanks)
            faults += placed(f"page {number}", found)
            page.close()
    return faults


def cover_faults(pdf: bytes, press: Press, pages: int) -> list[str]:
    if page_count(pdf) != 1:
        return ["cover: it is not a PDF of one page"]
    with pypdfium2.PdfDocument(pdf) as document:
        page, size = document[0], press.cover_size(pages)
        wrong_size = list(_size_faults(page, size))
        found = wrong_size + _showing(page, _cover_suspects(page, press, pages))
        if not (wrong_size or _ON_BARCODE in found or read_back.is_plain(page, _barcode(press))):
            found.append("the barcode area is not clear")
    return placed("cover", found)


def _inside_margins(press: Press, number: int, gutter: float) -> Box:
    bleed, margin, (width, height) = press.bleed, press.least_margin, press.trim
    left, right = (gutter, margin) if number % 2 else (margin, gutter)
    edge = press.left_bleed(number)
    return edge + left, bleed + margin, edge + width - right, bleed + height - margin


def _barcode(press: Press) -> Box:
    left, top, right, bottom = press.barcode
    head = press.wrap + press.panel[1]
    return press.wrap + left, head - bottom, press.wrap + right, head - top


def _blank_faults(document: Any, number: int, limits: tuple[int, int]) -> Iterator[str]:
    """A run of blank pages is the fault of its first."""
    if number > 1 and read_back.is_blank(document[number - 2]):
        return
    last = number
    while last < len(document) and read_back.is_blank(document[last]):
        last += 1
    most, where = (limits[1], "at the end") if last == len(document) else (limits[0], "in a row")
    if (run := last - number + 1) > most:
        yield f"there are {run} blank pages {where}, over {most}"


def _size_faults(page: Any, wanted: Point) -> Iterator[str]:
    if any(abs(found - length) > 0.05 for found, length in zip(page.get_size(), wanted)):
        sizes = (f"{w / INCH:.3f} x {h / INCH:.3f}" for w, h in (page.get_size(), wanted))
        yield "it is {} inches, not {}".format(*sizes)


def _interior_suspects(
    page: Any, safe: Box, advised: Box, press: Press, smallest_type: float
) -> Iterator[tuple[_Fault, Any]]:
    printer, black = press.printer, press.ink == "black"
    for item, box in read_back.objects(page):
        for text in _object_faults(item, printer, smallest_type):
            yield _Fault(text), item
        if not _within(box, advised) and not _within(box := read_back.traced(item) or box, advised):
            if read_back.is_ground(item) and _runs_off(box, safe, press.sheet):
                if press.commercial and not press.bleed:
                    yield _Fault(_NEEDS_BLEED, outside=safe), item
            elif not _within(box, safe):
                yield _Fault("there is ink in the margin", outside=safe), item
            else:
                text = Advice(f"there is ink nearer the spine than {printer.title} advises")
                yield _Fault(text, outside=advised), item
        for text in _ink_faults(item, printer, black):
            yield _Fault(text), item


def _runs_off(box: Box, safe: Box, sheet: Point) -> bool:
    """Whether it enters a margin, and goes on to the paper's edge wherever it does."""
    near = [box[n] <= 0.1 for n in (0, 1) if box[n] < safe[n] - SLACK]
    far = [box[n + 2] >= sheet[n] - 0.1 for n in (0, 1) if box[n + 2] > safe[n + 2] + SLACK]
    return bool(near + far) and all(near + far)


def _cover_suspects(page: Any, press: Press, pages: int) -> Iterator[tuple[_Fault, Any]]:
    printer, (width, height) = press.printer, press.cover_size(pages)
    edge, barcode = press.wrap + printer.margin * INCH, _barcode(press)
    safe = (edge, edge, width - edge, height - edge)
    middle, half, room = width / 2, press.spine(pages) / 2, press.spine_room(pages)
    lettering = (middle - room / 2, 0, middle + room / 2, height)
    reach = half + press.joint + printer.margin * INCH
    joints = (middle - reach, 0, middle + reach, height)
    joint = "hinge" if press.binding.hinge else "coil" if press.binding.punched else "fold"
    for item, box in read_back.objects(page):
        for text in _object_faults(item, printer, SMALLEST_TYPE):
            yield _Fault(text), item
        for text in _ink_faults(item, printer, black=False):
            yield _Fault(text), item
        if not read_back.is_text(item):
            continue
        if not _within(box, safe):
            yield _Fault("there is text too near the edge", outside=safe), item
        if all(barcode[n] < box[n + 2] and box[n] < barcode[n + 2] for n in (0, 1)):
            yield _Fault(_ON_BARCODE, inside=barcode), item
        if half and abs((box[0] + box[2]) / 2 - middle) <= half:
            if not room:
                yield _Fault(f"there is text on a spine of only {pages} pages"), item
            elif not _within(box, lettering):
                clearance = press.binding.spine.clearance
                text = f"the spine's text is within {clearance:g} inches of a fold"
                yield _Fault(text, outside=lettering), item
        elif (press.joint or not half) and joints[0] < box[2] and box[0] < joints[2]:
            yield _Fault(f"there is text too near the {joint}", inside=joints), item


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


def _object_faults(item: Any, printer: Printer, smallest_type: float) -> Iterator[str]:
    hairline = printer.hairline
    if raw.FPDFPageObj_HasTransparency(item):
        yield "there is transparency"
    if read_back.is_text(item):
        if not raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(item)):
            yield "a font is not embedded"
        if (size := read_back.type_size(item)) < smallest_type - SLACK:
            yield f"there is type of {size:.1f} pt, under {smallest_type:g} pt"
    elif (width := read_back.thinnest_line(item)) is not None and width < hairline - SLACK:
        yield f"there is a line of {width:.2f} pt, under {hairline:g} pt"
    elif printer.most_ppi and (ppi := round(read_back.pixels_per_inch(item))) > printer.most_ppi:
        yield Advice(f"there is a picture of {ppi} ppi, over {printer.title}'s {printer.most_ppi}")


def _ink_faults(item: Any, printer: Printer, black: bool) -> Iterator[str]:
    if not (black or printer.palest):
        return
    for ink in read_back.inks(item):
        if black and min(ink) != max(ink):
            yield "there is colour in a black-ink book"
        if 0 < (tint := (255 - min(ink)) / 255) < printer.least_tint:
            yield f"there is a tint of {tint:.1%}, under {printer.least_tint:.0%}"
        elif 0 < tint < printer.advised_tint:
            advised = f"{printer.advised_tint:.0%} that {printer.title} advises"
            yield Advice(f"there is a tint of {tint:.1%}, under the {advised}")
