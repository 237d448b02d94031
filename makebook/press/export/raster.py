"""Shapes to pixels. They go by way of the PDF writer, so a picture cannot differ from the print."""

from collections.abc import Sequence
from typing import Literal

import pypdfium2
from PIL import Image

from layouts.drawing import INCH, Box, Drawing, Point, Shape
from layouts.writers.pdf import PdfWriter
from layouts.writers.pdf_stream import prepare
from makebook.press.export.png_file import png

Mode = Literal["L", "RGB", "RGBA"]  # grey, colour, and colour with no paper behind it

RIM = 3.0  # points around a figure, for the lines on its edge


def mode_for(black: bool) -> Mode:
    return "L" if black else "RGB"


def around(drawing: Drawing) -> Box:
    return -RIM, -RIM, drawing.width + RIM, drawing.height + RIM


def page_picture(shape: Shape, trim: Point, dpi: float, mode: Mode) -> Image.Image:
    return picture([shape], (0, 0, *trim), dpi, mode)


def picture(shapes: Sequence[Shape], box: Box, dpi: float, mode: Mode) -> Image.Image:
    """What shows of the shapes within `box`."""
    left, top, right, bottom = box
    writer = PdfWriter((right - left, bottom - top), 0, None)
    writer.draw(prepare(shapes), -left, -top)
    writer.end_page()
    return trimmed(writer.finish(), dpi, mode)


def trimmed(pdf: bytes, dpi: float, mode: Mode, last: float | None = None) -> Image.Image:
    """The PDF's first page without its bleed, or only the `last` points at the right of that."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        left, bottom, right, top = page.get_trimbox()
        left = right - last if last else left
        page.set_cropbox(left, bottom, right, top)
        # PDFium's own sizing rounds up, which gives letter paper 3301 rows.
        width, height = (max(1, round(side * dpi / INCH)) for side in (right - left, top - bottom))
        raw = pypdfium2.raw
        layout = {"L": raw.FPDFBitmap_Gray, "RGB": raw.FPDFBitmap_BGRx, "RGBA": raw.FPDFBitmap_BGRA}
        # With red first and four bytes a pixel, Pillow takes the pixels without copying them.
        order = 0 if mode == "L" else raw.FPDF_REVERSE_BYTE_ORDER
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, layout[mode], bool(order))
        bitmap.fill_rect((255, 255, 255, 0 if mode == "RGBA" else 255), 0, 0, width, height)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, order)
        image: Image.Image = bitmap.to_pil()
        bitmap.close()
        return image


def figure_png(drawing: Drawing, dpi: float, mode: Mode) -> bytes:
    return png(picture(drawing.shapes, around(drawing), dpi, mode), dpi)
