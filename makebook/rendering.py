"""From an edition to the bytes of its PDFs, and to its SVG files."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from layouts.pages import booklet
from layouts.pages.cover import CoverImage, draw_cover, front_size
from layouts.pages.manuscript import Manuscript
from layouts.pages.page import Page, Placed, draw_page
from layouts.pictures import cropped_to_fill
from layouts.printers import Margins
from layouts.style import Style
from layouts.writers.pdf import Metadata, PdfWriter
from layouts.writers.pdf_stream import Stream, prepare
from layouts.writers.svg import to_animated_svg, to_svg
from makebook.assets import Assets
from makebook.edition import Edition, fingerprint
from makebook.typesetting import set_book, style_of
from makebook.workers import Workers

SHARP_DPI = 300


@dataclass
class Rendered:
    pages: int
    margins: Margins
    interior: bytes = b""
    extras: dict[str, bytes] = field(default_factory=dict)  # cover.pdf, booklet.pdf
    places: dict[int, dict[str, Any]] = field(default_factory=lambda: defaultdict(dict))
    svgs: dict[str, str] = field(default_factory=dict)  # name: fingerprint
    warnings: list[str] = field(default_factory=list)


class _Drawn(NamedTuple):
    stream: Stream
    boxes: list[tuple[int, bool, tuple[float, ...]]]
    svgs: dict[str, str]


def _svg_files(stem: str, placed: Placed, style: Style) -> dict[str, bytes]:
    entry, drawing = placed.entry, placed.drawing
    title = f"{entry.number}. {entry.figure.name(style)}"
    if not placed.answer:
        return {f"{stem}.svg": to_svg(drawing, title)}
    title = f"{title}: {style.say('book.answers')}"
    files = {f"{stem}-answer.svg": to_svg(drawing, title)}
    if animation := entry.figure.animation(480, 480, style.for_section(entry.section)):
        files[f"{stem}-animated.svg"] = to_animated_svg(animation, title)
    return files


def _draw(
    margins: Margins, style: Style, folder: Path | None, job: tuple[Page, dict[int, str]]
) -> _Drawn:
    page, stems = job
    shape, placed = draw_page(page, margins, style)
    svgs = {}
    if folder:
        for each in placed:
            for name, data in _svg_files(stems[each.entry.number], each, style).items():
                (folder / name).write_bytes(data)
                svgs[name] = fingerprint(data)
    return _Drawn(prepare([shape]), [(p.entry.number, p.answer, p.box) for p in placed], svgs)


def render(edition: Edition, workers: Workers, svg_folder: Path | None) -> Rendered:
    spec, assets = edition.spec, Assets(None, edition.assets)
    style, press = style_of(spec, assets), spec.page.press
    manuscript, book = set_book(edition, style, assets)
    metadata = Metadata(
        manuscript.title, spec.author, spec.subtitle, spec.language, "makebook", edition.date
    )
    result = Rendered(len(book.pages), book.margins)

    stems = {record.number: f"{record.number:03d}-{record.kind}" for record in edition.records}
    jobs = [(page, {e.number: stems[e.number] for e in page.entries}) for page in book.pages]
    writer, streams = PdfWriter(press.trim, press.bleed, metadata), []
    for drawn, page in zip(
        workers.map(partial(_draw, book.margins, style, svg_folder), jobs, "Drawing pages"),
        book.pages,
        strict=True,
    ):
        writer.draw(drawn.stream)
        writer.end_page(page.bookmarks)
        result.svgs |= drawn.svgs
        if spec.page.booklet:
            streams.append(drawn.stream)
        for number, answer, (left, top, right, bottom) in drawn.boxes:
            box = (left, press.trim[1] - bottom, right, press.trim[1] - top)
            prefix = "answer_" if answer else ""
            result.places[number][f"{prefix}page"] = page.number
            result.places[number][f"{prefix}box"] = [round(side + press.bleed, 2) for side in box]
    result.interior = writer.finish()

    if spec.page.booklet:
        result.extras["booklet.pdf"] = booklet.impose(streams, press.trim, metadata)
        if (scale := booklet.sheet_for(press.trim)[1]) < 0.99:
            result.warnings.append(
                f"The booklet's pages are shrunk to {scale:.0%} to fit two on a sheet. "
                "For full size, write page.size: a5 or half-letter."
            )
    if press.commercial:
        result.extras["cover.pdf"] = _cover_pdf(
            edition, manuscript, len(book.pages), metadata, result.warnings
        )
    elif spec.cover.blurb or spec.cover.image:
        result.warnings.append(
            "There is no cover.pdf: covers are made for page.printer: kdp or lulu."
        )
    return result


def _cover_pdf(
    edition: Edition, manuscript: Manuscript, pages: int, metadata: Metadata, warnings: list[str]
) -> bytes:
    spec, press = edition.spec, edition.spec.page.press
    assets, image = Assets(None, edition.assets), None
    if spec.cover.image:
        width, height = front_size(press)
        crop = partial(cropped_to_fill, width=width, height=height)
        data, dpi = assets.picture(spec.cover.image, ("cover", "image"), crop)
        image = CoverImage(data, spec.cover.lettering)
        if round(dpi) < SHARP_DPI:
            warnings.append(
                f"{spec.cover.image} prints at {dpi:.0f} dpi and will look soft. "
                f"For {SHARP_DPI} dpi, "
                f"use a picture of {width * SHARP_DPI / 72:.0f} x "
                f"{height * SHARP_DPI / 72:.0f} pixels."
            )
    drawing = draw_cover(manuscript, style_of(spec, assets, for_cover=True), press, pages, image)
    writer = PdfWriter((drawing.width, drawing.height), 0, metadata)
    writer.draw(prepare(drawing.shapes))
    writer.end_page()
    return writer.finish()
