"""Every page, puzzle and answer as a PNG file."""

from collections.abc import Iterator
from functools import partial

from layouts.drawing import Point
from layouts.pages.page import Page, draw_page
from layouts.printers import Margins
from layouts.style import Style
from makebook.press.cover import cover_pdf, has_cover
from makebook.press.export import raster
from makebook.press.export.placing import File
from makebook.press.export.png_file import png
from makebook.press.typeset import Typeset
from makebook.workers import Workers


def picture_files(typeset: Typeset, dpi: int, workers: Workers, notes: list[str]) -> Iterator[File]:
    book, records = typeset.book, typeset.edition.records
    press = typeset.edition.settings.page.press
    if has_cover(typeset.edition.settings):
        yield "png/cover.png", png(raster.trimmed(cover_pdf(typeset, notes), dpi, "RGB"), dpi)
    stems = {r.number: f"png/puzzles/{_padded(r.number, len(records))}-{r.kind}" for r in records}
    jobs = [
        (
            page,
            f"png/{folder}/page-{_padded(number, len(pages))}",
            {entry.number: stems[entry.number] for entry in page.entries},
        )
        for folder, pages in (("pages", book.pages), ("key", book.key))
        for number, page in enumerate(pages, 1)
    ]
    work = partial(_files_of_page, book.margins, typeset.style, press.trim, dpi)
    for files in workers.map(work, jobs, "Drawing pages"):
        yield from files


def _padded(number: int, most: int) -> str:
    return str(number).zfill(max(3, len(str(most))))


def _files_of_page(
    margins: Margins, style: Style, trim: Point, dpi: int, job: tuple[Page, str, dict[int, str]]
) -> list[File]:
    """`job` is the page, the start of its file's name, and that of each puzzle on it."""
    (page, name, stems), mode = job, raster.mode_for(style.black)
    shape, placed = draw_page(page, margins, style)
    files = [(f"{name}.png", png(raster.page_picture(shape, trim, dpi, mode), dpi))]
    for each in placed:
        name = f"{stems[each.entry.number]}{'-answer' * each.answer}.png"
        files.append((name, raster.figure_png(each.drawing, dpi, mode)))
    return files
