"""What a reissue must mind about the edition that it comes from."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from layouts.drawing import INCH
from layouts.printers import AIR
from makebook.edition.model import Edition, Printing
from makebook.press.typeset import Typeset


def named_apart(edition: Edition, path: Path, out: Path, changes: Mapping[str, str]) -> Edition:
    """A changed edition is never written over the one at `path`."""
    if (out / edition.name).resolve() != path.resolve().parent:
        return edition
    words = ("".join(filter(str.isalnum, value)).lower() for value in changes.values())
    return replace(edition, name="-".join([edition.name, *words]))


def warnings(book: Typeset, stored: Edition, printing: Printing) -> list[str]:
    return [*_given_way(book, stored), *_other_length(book, stored, printing)]


def _given_way(book: Typeset, stored: Edition) -> Iterator[str]:
    before, page = stored.settings.page, book.edition.settings.page
    title = page.press.printer.title
    if page.binding != before.binding:
        yield f"{title} has no {before.binding} binding, so this reissue is a paperback."
    if page.bleed and page.printer == "kdp" and before.printer != "kdp":
        yield "This reissue has bleed: choose that on KDP's form."
    if before.margins and not page.margins:
        yield "Your margins leave too little of this page, so this reissue has the usual ones."
    own = page.press.own_margins.given
    used = {side: getattr(book.book.margins, side) - AIR for side in own}
    if wider := [f"{s} {used[s] / INCH:.3g}" for s in own if used[s] > own[s] * INCH + 0.1]:
        yield f"{title} needs wider margins than yours. In inches, they are: {', '.join(wider)}."


def _other_length(book: Typeset, stored: Edition, printing: Printing) -> list[str]:
    pages, edition = len(book.book.pages), book.edition
    expected_at_home = edition is not stored and not edition.settings.page.press.commercial
    if pages == printing.pages or expected_at_home:
        return []
    return [
        f"This reissue has {pages} pages, and the stored edition had {printing.pages}. The spine "
        "depends on that, so if a printer has this book, upload its cover again too."
    ]
