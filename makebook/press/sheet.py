"""The files of one puzzle outside any book."""

from layouts.drawing import INCH, Drawing
from layouts.figures.figure import Figure
from layouts.pages.manuscript import Entry
from layouts.pages.sheet import SHEET, draw_sheet
from layouts.style import Style
from layouts.writers.pdf import Metadata, PdfWriter
from layouts.writers.pdf_stream import prepare
from layouts.writers.svg import to_svg
from makebook.press.export.formats import DPI, PuzzleFormat
from makebook.press.export.raster import figure_png, mode_for

SIDE = 500.0  # points
MOST_PIXELS_ACROSS = 9_000


def _drawing(figure: Figure, style: Style, answer: bool) -> Drawing:
    room = figure.room(style, answer)
    width = max(SIDE, room.width + room.extra_width)
    height = max(SIDE, room.height + room.extra_height)
    return figure.draw(width, height, style, answer)


def puzzle_svg(figure: Figure, style: Style, title: str, answer: bool) -> bytes:
    return to_svg(_drawing(figure, style, answer), title)


def puzzle_files(entry: Entry, style: Style, form: PuzzleFormat | None = None) -> dict[str, bytes]:
    """The puzzle and its answer. With no `form`, as one PDF and as SVGs."""
    code, figure, files = entry.code, entry.figure, {}
    stems = {False: code} | ({True: f"{code}-answer"} if figure.has_answer else {})
    if form in ("pdf", None):
        writer = PdfWriter(SHEET, 0, Metadata(code, "", "", style.language, "makebook", None))
        for answer in stems:
            writer.draw(prepare([draw_sheet(entry, style, answer)]))
            writer.end_page()
        files[f"{code}.pdf"] = writer.finish()
    for answer, stem in stems.items():
        if form in ("svg", None):
            files[f"{stem}.svg"] = puzzle_svg(figure, style, code, answer)
        elif form == "png":
            files[f"{stem}.png"] = _png(_drawing(figure, style, answer), style)
    return files


def _png(drawing: Drawing, style: Style) -> bytes:
    """A huge maze gets fewer dots to the inch, or no program could open it."""
    dpi = min(DPI, int(MOST_PIXELS_ACROSS * INCH / max(drawing.width, drawing.height)))
    return figure_png(drawing, dpi, mode_for(style.black))
