"""The files of one puzzle outside any book."""

from layouts.figures.figure import Figure
from layouts.pages.manuscript import Entry
from layouts.pages.sheet import SHEET, draw_sheet
from layouts.style import Style
from layouts.writers.pdf import Metadata, PdfWriter
from layouts.writers.pdf_stream import prepare
from layouts.writers.svg import to_svg

SVG_SIDE = 500.0  # points


def puzzle_svg(figure: Figure, style: Style, title: str, answer: bool) -> bytes:
    room = figure.room(style, answer)
    width = max(SVG_SIDE, room.width + room.extra_width)
    height = max(SVG_SIDE, room.height + room.extra_height)
    return to_svg(figure.draw(width, height, style, answer), title)


def puzzle_files(entry: Entry, style: Style) -> dict[str, bytes]:
    """The puzzle and its answer as SVGs, and as one PDF."""
    code = entry.code
    writer = PdfWriter(SHEET, 0, Metadata(code, "", "", style.language, "makebook", None))
    files = {}
    for answer in (False, True)[: 1 + entry.figure.has_answer]:
        writer.draw(prepare([draw_sheet(entry, style, answer)]))
        writer.end_page()
        files[f"{code}{'-answer' * answer}.svg"] = puzzle_svg(entry.figure, style, code, answer)
    return {f"{code}.pdf": writer.finish()} | files
