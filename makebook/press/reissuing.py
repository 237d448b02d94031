"""What a reissue must mind about the edition that it comes from."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from makebook.edition.model import Edition, Printing
from makebook.press.typeset import Typeset


def named_apart(edition: Edition, path: Path, out: Path, changes: Mapping[str, str]) -> Edition:
    """A changed edition is never written over the one at `path`."""
    if (out / edition.name).resolve() != path.resolve().parent:
        return edition
    words = ("".join(filter(str.isalnum, value)).lower() for value in changes.values())
    return replace(edition, name="-".join([edition.name, *words]))


def warnings(book: Typeset, stored: Edition, printing: Printing) -> list[str]:
    pages, edition = len(book.book.pages), book.edition
    expected_at_home = edition is not stored and not edition.settings.page.press.commercial
    if pages == printing.pages or expected_at_home:
        return []
    return [
        f"This reissue has {pages} pages, and the stored edition had {printing.pages}. The spine "
        "depends on that, so if a printer has this book, upload its cover again too."
    ]
