"""One page as a slide. Workers do this."""

from typing import NamedTuple

from layouts.drawing import Box, Path, Picture, Point
from layouts.pages.page import Page, Placed, draw_page
from layouts.printers import Margins
from layouts.style import Style
from layouts.text.fonts import Font
from makebook.press.export import drawingml, raster
from makebook.press.export.paragraphs import Block, in_blocks
from makebook.press.export.pieces import pieces_of
from makebook.press.export.png_file import png

FIRST_ID = 2  # the slide's own list of shapes has 1


class SlidePicture(NamedTuple):
    name: str
    description: str
    box: Box
    data: bytes


class Slide(NamedTuple):
    shapes: list[str | SlidePicture]  # XML, or a picture, which the deck must first store
    fonts: set[Font]


def slide_of(margins: Margins, style: Style, trim: Point, dpi: int, page: Page) -> Slide:
    slide, left = Slide([], set()), margins.origin(page.number)[0]
    for piece in in_blocks(pieces_of(*draw_page(page, margins, style))):
        number = FIRST_ID + len(slide.shapes)
        if isinstance(piece, Block):
            align = piece.align((left, left + margins.width))
            slide.shapes.append(drawingml.text_xml(number, piece, align, trim[0], style.language))
            for line in piece.lines:
                slide.fonts.update(f for f, _ in drawingml.runs(line.text.face, line.text.text))
        elif isinstance(piece, Path):
            slide.shapes.append(drawingml.path_xml(number, piece))
        elif isinstance(piece, Picture):
            box = piece.x, piece.y, piece.x + piece.width, piece.y + piece.height
            slide.shapes.append(SlidePicture(f"Picture {number}", "", box, piece.data))
        elif shown := _on_page(piece.box, trim):
            data = png(raster.picture([piece.shape], shown, dpi, "RGBA"), dpi)
            names = _names(piece.figure, style) if piece.figure else (f"Drawing {number}", "")
            slide.shapes.append(SlidePicture(*names, shown, data))
    return slide


def _on_page(box: Box, trim: Point) -> Box | None:
    left, top = max(box[0], 0), max(box[1], 0)
    right, bottom = min(box[2], trim[0]), min(box[3], trim[1])
    return (left, top, right, bottom) if left < right and top < bottom else None


def _names(figure: Placed, style: Style) -> tuple[str, str]:
    """Its name in the list of shapes, and what a screen reader says for it."""
    entry = figure.entry
    description = f"{entry.label}. {entry.figure.name(style)}"
    if figure.answer:
        return f"Answer {entry.number}", f"{description}: {style.say('book.answers')}"
    return f"Puzzle {entry.number}", description
