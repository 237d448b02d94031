"""From a book of pages to the bytes of its PDFs, and to its SVG files."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from layouts.colours import strength
from layouts.pages import booklet
from layouts.pages.page import Page
from layouts.pages.pupil import for_all
from layouts.printers import Press
from layouts.writers.pdf import Metadata, PdfWriter
from makebook.edition.model import Settings
from makebook.press.cover import cover_pdf, has_cover
from makebook.press.pages import Drawn, draw
from makebook.press.typeset import Typeset
from makebook.workers import Workers

BLURRED_PPI = 100  # plain to see, even from a home printer


@dataclass
class Rendered:
    typeset: Typeset
    interior: bytes = b""
    extras: dict[str, bytes] = field(default_factory=dict)  # cover, booklet and answers
    places: dict[int, dict[str, Any]] = field(default_factory=lambda: defaultdict(dict))
    svgs: dict[str, str] = field(default_factory=dict)  # name: fingerprint
    warnings: list[str] = field(default_factory=list)

    @property
    def pages(self) -> int:
        return len(self.typeset.book.pages)


def render(typeset: Typeset, workers: Workers, svg_folder: Path | None) -> Rendered:
    settings, result = typeset.edition.settings, Rendered(typeset)
    press, metadata = settings.page.press, _metadata(typeset)
    pages, key = typeset.book.pages, typeset.book.key
    # A commercial printer takes no metadata, links or bookmarks.
    at_spine = press.printer.bleeds_at_spine
    writer = PdfWriter(press.trim, press.bleed, None if press.commercial else metadata, at_spine)
    key_writer, streams = PdfWriter(press.trim, press.bleed, metadata, at_spine), []
    every, blurred = [*pages, *key], []
    for index, drawn in enumerate(_drawn(typeset, every, workers, svg_folder)):
        page, own = every[index], writer if index < len(pages) else key_writer
        own.draw(drawn.stream)
        _note_places(result, page, drawn, press, own.left_bleed)
        own.end_page(page.bookmarks)
        result.svgs |= drawn.svgs
        if drawn.least_ppi < BLURRED_PPI and own is writer:
            blurred.append((drawn.least_ppi, page.number))
        if settings.page.booklet and own is writer:
            streams.append(drawn.stream)
    result.interior = writer.finish()

    if key:
        result.extras["answers.pdf"] = key_writer.finish()
    if settings.page.booklet:
        result.extras["booklet.pdf"] = booklet.impose(streams, press.trim, metadata)
    if has_cover(settings):
        result.extras["cover.pdf"] = cover_pdf(typeset, result.warnings)
    result.warnings += setting_warnings(settings)
    if blurred and not press.commercial:  # where preflight gives stricter advice
        result.warnings.append(_blur_warning(*min(blurred)))
    return result


def _blur_warning(ppi: float, page: int) -> str:
    return (
        f"A picture of yours prints at only {ppi} dpi on page {page}, and will look blurred. "
        "Use a file with more pixels, or an SVG."
    )


def setting_warnings(settings: Settings) -> list[str]:
    """Those that need nothing drawn."""
    press, warnings = settings.page.press, []
    if settings.page.booklet and (scale := booklet.sheet_for(press.trim)[1]) < 0.99:
        warnings.append(
            f"The booklet's pages are shrunk to {scale:.0%} to fit two on a sheet. "
            "For full size, write page.size: a5 or half-letter."
        )
    return warnings + (_pale_colours(settings) if press.commercial else _unused_at_home(settings))


def _unused_at_home(settings: Settings) -> list[str]:
    cover, warnings = settings.cover, []
    if keys := [f"cover.{key}" for key in ("blurb", "back_image", "spine") if getattr(cover, key)]:
        warnings.append(
            f"This book does not print {' or '.join(keys)}: a back and a spine are made for "
            "page.printer: kdp or lulu."
        )
    if (keys or cover.samples) and not cover.shapes_front:
        warnings.append("There is no cover.pdf. For a front cover at home, add cover.design.")
    return warnings


def _pale_colours(settings: Settings) -> list[str]:
    printer = settings.page.press.printer
    return [
        f"colours.{role} is paler than the {printer.palest:.0%} tint that {printer.title} asks "
        "for, so it is printed deeper."
        for role, colour in settings.colours.items()
        if colour and 0 < strength(colour) < printer.palest
    ]


def _metadata(typeset: Typeset) -> Metadata:
    title, settings, date = typeset.manuscript.title, typeset.edition.settings, typeset.edition.date
    subtitle, language = for_all(typeset.manuscript.subtitle), typeset.style.language
    return Metadata(for_all(title), settings.author, subtitle, language, "makebook", date)


def _drawn(
    typeset: Typeset, pages: Sequence[Page], workers: Workers, svg_folder: Path | None
) -> Iterator[Drawn]:
    stems = {r.number: f"{r.number:03d}-{r.kind}" for r in typeset.edition.records}
    jobs = [(page, {e.number: stems[e.number] for e in page.entries}) for page in pages]
    work = partial(draw, typeset.book.margins, typeset.style, svg_folder)
    return workers.map(work, jobs, "Drawing pages")


def _note_places(
    result: Rendered, page: Page, drawn: Drawn, press: Press, left_bleed: float
) -> None:
    for number, answer, (left, top, right, bottom) in drawn.boxes:
        foot, head = (press.trim[1] - side + press.bleed for side in (bottom, top))
        box = (left + left_bleed, foot, right + left_bleed, head)
        prefix = "answer_" if answer else ""
        result.places[number][f"{prefix}page"] = page.number
        result.places[number][f"{prefix}box"] = [round(side, 2) for side in box]
