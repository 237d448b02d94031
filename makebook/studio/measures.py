"""The sizes of a book's pages and cover, in points, for the guides that are laid over them."""

from typing import Any

from layouts.drawing import INCH, Box
from layouts.printers import Press
from makebook.press.cover import cover_press, has_cover
from makebook.press.typeset import Typeset


def measures_of(typeset: Typeset) -> dict[str, Any]:
    press, book = cover_press(typeset.edition), typeset.book
    is_apart = has_cover(typeset.edition.settings) and not typeset.manuscript.cover.bound_in
    cover_size = press.cover_size(len(book.pages)) if press.commercial else press.sheet
    guides = _wrap_around(press, len(book.pages)) if press.commercial else _front(press)
    return {
        "trim": press.trim,
        "bleed": press.bleed,
        "spineBleed": press.left_bleed(1),
        **{side: getattr(book.margins, side) for side in ("top", "bottom", "inner", "outer")},
        "cover": cover_size if is_apart else None,
        "coverBleed": press.wrap if press.commercial else press.bleed,
        "coverGuides": [{"kind": kind, "box": box} for kind, box in guides if is_apart],
        "panel": press.panel[0] if press.commercial else None,
        "joint": press.joint,
    }


def _front(press: Press) -> list[tuple[str, Box]]:
    bleed, (width, height) = press.bleed, press.trim
    return [("trim", (bleed, bleed, bleed + width, bleed + height))]


def _wrap_around(press: Press, pages: int) -> list[tuple[str, Box]]:
    """The fold's box is the spine. Safe is what the printer's margin leaves of each board."""
    (width, height), wrap = press.cover_size(pages), press.wrap
    fold, safe, foot = wrap + press.panel[0], press.printer.margin * INCH, height - wrap
    inner, outer = fold - press.joint - safe, wrap + safe
    left, top, right, bottom = press.barcode
    return [
        ("trim", (wrap, wrap, width - wrap, foot)),
        ("fold", (fold, wrap, width - fold, foot)),
        ("safe", (outer, outer, inner, foot - safe)),
        ("safe", (width - inner, outer, width - outer, foot - safe)),
        ("barcode", (left + wrap, top + wrap, right + wrap, bottom + wrap)),
    ]
