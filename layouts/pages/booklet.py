"""Imposing pages two-up, to print on both sides, fold and staple."""

from collections.abc import Sequence

from layouts.drawing import Link, Point
from layouts.printers import PAPER_SIZES
from layouts.writers.pdf import Metadata, PdfWriter
from layouts.writers.pdf_stream import Stream


def sheet_for(trim: Point) -> tuple[Point, float]:
    """The home paper, on its side, that two pages suit best, and how far they shrink to fit it."""
    sheets = [(PAPER_SIZES[name][1], PAPER_SIZES[name][0]) for name in ("letter", "a4")]

    def fit(sheet: Point) -> float:
        return min(1, sheet[0] / (2 * trim[0]), sheet[1] / trim[1])

    own = [sheet for sheet in sheets if sheet[::-1] == trim]
    sheet = max(own or sheets, key=fit)
    return sheet, fit(sheet)


def sides(pages: int) -> list[tuple[int, int]]:
    """The (left, right) page numbers of each side of each sheet, outermost first."""
    pairs = [(pages - index, index + 1) for index in range(pages // 2)]
    return [(b, a) if index % 2 else (a, b) for index, (a, b) in enumerate(pairs)]


def impose(pages: Sequence[Stream], trim: Point, metadata: Metadata) -> bytes:
    sheet, scale = sheet_for(trim)
    writer = PdfWriter(sheet, 0, metadata)
    fold, top = sheet[0] / 2, (sheet[1] - trim[1] * scale) / 2
    for numbers in sides(len(pages)):
        for number, left in zip(numbers, (fold - trim[0] * scale, fold)):
            writer.draw([i for i in pages[number - 1] if not isinstance(i, Link)], left, top, scale)
        writer.end_page()
    return writer.finish()
