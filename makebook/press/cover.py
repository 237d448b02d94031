"""The cover's PDF."""

from dataclasses import replace

from layouts.covers.whole import draw_cover, draw_front
from layouts.drawing import INCH
from layouts.errors import BadSetting
from layouts.pages.manuscript import Manuscript
from layouts.printers import Press
from layouts.writers.pdf import PdfWriter
from layouts.writers.pdf_stream import prepare
from makebook.edition.model import Edition, Settings
from makebook.edition.styling import style_of
from makebook.files.assets import Assets
from makebook.press.typeset import Typeset

SPINE_DOUBT = INCH / 16  # what a binder may be out by in any case


def has_cover(settings: Settings) -> bool:
    return settings.page.press.commercial or settings.cover.shapes_front


def cover_press(edition: Edition) -> Press:
    """With the user's spine, unless a reissue has changed the book that it was worked out for."""
    press, spine = edition.settings.page.press, edition.settings.cover.spine
    if spine is None or edition.refitted or not press.spine(1):
        return press
    return replace(press, own_spine=spine * INCH)


def check_cover(settings: Settings, assets: Assets, manuscript: Manuscript, pages: int) -> None:
    """Refuse what the cover cannot show."""
    count = len(manuscript.entries)
    if (last := max(settings.cover.samples or (), default=0)) > count:
        reason = f"this book has no puzzle {last}. Write numbers from 1 to {count}."
        raise BadSetting(("cover", "samples"), reason)
    if (press := settings.page.press).commercial:
        style = style_of(settings, assets, for_cover=True)
        draw_cover(manuscript, style, press, pages, style_of(settings, assets))


def cover_pdf(typeset: Typeset, warnings: list[str]) -> bytes:
    edition, manuscript, pages = typeset.edition, typeset.manuscript, len(typeset.book.pages)
    if not (press := cover_press(edition)).commercial:
        margins = typeset.book.margins
        shapes, notes = draw_front(manuscript, typeset.style, margins.width, margins.height)
        writer = PdfWriter(press.trim, press.bleed, None)
        writer.draw(prepare(shapes), *margins.origin(1))
    else:
        style = style_of(edition.settings, Assets(None, edition.assets), for_cover=True)
        drawing, notes = draw_cover(manuscript, style, press, pages, typeset.style)
        notes += _spine_doubts(edition, pages)
        trim = drawing.width - 2 * press.wrap, drawing.height - 2 * press.wrap
        writer = PdfWriter(trim, press.wrap, None)
        writer.draw(prepare(drawing.shapes), -press.wrap, -press.wrap)
    warnings += notes
    writer.end_page()
    return writer.finish()


def _spine_doubts(edition: Edition, pages: int) -> list[str]:
    press, own = edition.settings.page.press, edition.settings.cover.spine
    if own is None:
        return []
    if not (ours := press.spine(pages)):
        return [f"cover.spine is not used: a book with binding: {press.bound_as} has no spine."]
    if edition.refitted:
        return [
            "cover.spine was for the book as first built, so this reissue has makebook's own "
            f"figure of {ours / INCH:.3f} inches."
        ]
    if abs(own * INCH - ours) <= SPINE_DOUBT:
        return []
    return [
        f"cover.spine is {own:g} inches, and makebook works out {ours / INCH:.3f} for {pages} "
        f"pages of {press.paper} paper. Yours is used: check the pages, paper and unit that you "
        "gave the printer's calculator."
    ]
