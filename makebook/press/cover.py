"""The cover's PDF."""

from functools import partial

from layouts.pages.cover import CoverImage, draw_cover, front_size
from layouts.pages.manuscript import Manuscript
from layouts.pictures import cropped_to_fill
from layouts.writers.pdf import PdfWriter
from layouts.writers.pdf_stream import prepare
from makebook.edition.model import Settings
from makebook.edition.styling import style_of
from makebook.files.assets import Assets
from makebook.press.typeset import Typeset

SHARP_DPI = 300


def check_cover(settings: Settings, assets: Assets, manuscript: Manuscript, pages: int) -> None:
    """Refuse words that will not fit on the cover, if the book has one."""
    if (press := settings.page.press).commercial:
        draw_cover(manuscript, style_of(settings, assets, for_cover=True), press, pages, None)


def cover_pdf(typeset: Typeset, warnings: list[str]) -> bytes:
    edition, manuscript, pages = typeset.edition, typeset.manuscript, len(typeset.book.pages)
    settings, press = edition.settings, edition.settings.page.press
    assets, image = Assets(None, edition.assets), None
    if settings.cover.image:
        width, height = front_size(press)
        crop = partial(cropped_to_fill, width=width, height=height)
        data, dpi = assets.picture(settings.cover.image, ("cover", "image"), crop)
        image = CoverImage(data, settings.cover.lettering)
        if round(dpi) < SHARP_DPI:
            warnings.append(
                f"{settings.cover.image} prints at {dpi:.0f} dpi and will look soft. "
                f"For {SHARP_DPI} dpi, "
                f"use a picture of {width * SHARP_DPI / 72:.0f} x "
                f"{height * SHARP_DPI / 72:.0f} pixels."
            )
    drawing = draw_cover(
        manuscript, style_of(settings, assets, for_cover=True), press, pages, image
    )
    trim = drawing.width - 2 * press.wrap, drawing.height - 2 * press.wrap
    writer = PdfWriter(trim, press.wrap, None)
    writer.draw(prepare(drawing.shapes), -press.wrap, -press.wrap)
    writer.end_page()
    return writer.finish()
