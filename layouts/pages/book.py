"""Breaking a manuscript into pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, lcm

from layouts.errors import BadSetting
from layouts.pages.binder import Binder
from layouts.pages.class_set import class_key, class_leaves
from layouts.pages.fitting import Misfit
from layouts.pages.frame import Frame
from layouts.pages.leaves import numbered, padded, within_blank_limits
from layouts.pages.manuscript import Manuscript
from layouts.pages.page import Page
from layouts.printers import Margins, Press
from layouts.style import Style


@dataclass(frozen=True)
class Book:
    pages: Sequence[Page]
    margins: Margins
    warnings: Sequence[BadSetting] = ()  # about what prints, but not as well as it could
    misfits: Sequence[Misfit] = ()
    key: Sequence[Page] = ()  # the answers, where they are printed apart


def paginate(
    manuscript: Manuscript, style: Style, press: Press, booklet: bool, relax: bool = False
) -> Book:
    """Refuses what cannot be printed. With `relax`, as for a stored book, which had no trial to
    warn of its misfits, all that can give way does."""
    book = lay_out(manuscript, style, press, booklet, relax)
    if refused := [misfit.fault(style) for misfit in book.misfits if not misfit.fit.printable]:
        raise ExceptionGroup("misfits", refused)
    warnings = [misfit.fault(style) for misfit in book.misfits] if relax else []
    try:
        press.check_length(len(book.pages))
    except BadSetting as fault:
        if not relax:
            raise
        warnings.append(fault)
    return replace(book, warnings=[*book.warnings, *warnings])


def lay_out(
    manuscript: Manuscript, style: Style, press: Press, booklet: bool, relax: bool = False
) -> Book:
    """The pages, whether or not all fits. The inside margin depends on the page count, and that on
    the margin: go on until both hold."""
    multiple = lcm(4 if booklet else 2 if style.shows("notes") else 1, press.page_multiple)
    bound = press.commercial or booklet or (style.shows("title") and not manuscript.pupils)
    margins = press.margins(1)
    while True:
        frame = Frame(margins.width, margins.height, style)
        binder = Binder(manuscript, frame, margins, press.bleed, bound, relax)
        leaves = class_leaves(binder) if manuscript.pupils else binder.book()
        most_pages = ceil((len(leaves) + binder.spare_pages) / multiple) * multiple
        if (needed := press.margins(most_pages)).inner <= margins.inner:
            break
        margins = needed

    leaves, warnings = within_blank_limits(padded(leaves, multiple, frame), press.printer, frame)
    key = []
    if manuscript.answers == "separate":
        key = class_key(binder) if manuscript.pupils else binder.key()
    if booklet and len(manuscript.pupils) > 1:
        reason = "this one booklet holds the whole class. For loose sheets, remove this line."
        warnings.append(BadSetting(("page", "booklet"), reason))
    warnings += binder.warnings.values()
    return Book(numbered(leaves, frame), margins, warnings, binder.misfits, numbered(key, frame))
