"""Checking a book's PDFs: before they are written, and at any time after."""

from functools import partial
from pathlib import Path

from makebook import limits
from makebook.edition.model import Edition, Printing
from makebook.edition.styling import style_of
from makebook.errors import BuildError, InputError, Problem
from makebook.files.assets import Assets
from makebook.files.json_data import fingerprint
from makebook.files.reading import read_bytes
from makebook.press.render import Rendered
from makebook.workers import Workers

PAGES_AT_ONCE = 100
MOST_FAULTS = 40


def check_rendered(rendered: Rendered, workers: Workers) -> None:
    """Refuse what a commercial printer would."""
    edition = rendered.typeset.edition
    if not (press := edition.settings.page.press).commercial:
        return
    cover = rendered.extras["cover.pdf"]
    if faults := _faults(edition, rendered.pages, rendered.interior, cover, workers):
        verdict = f"{press.printer.title} would reject this book, so it was not written:"
        raise BuildError("\n".join([verdict, *faults[:MOST_FAULTS]]))


def check_written(edition: Edition, printing: Printing, path: Path, workers: Workers) -> None:
    """The PDFs that belong with the edition file at `path`."""
    folder = path.resolve().parent
    places = {f"{edition.name}.pdf": folder.parent / f"{edition.name}.pdf"}
    if edition.settings.page.press.commercial:
        places[f"{edition.name}/cover.pdf"] = folder / "cover.pdf"
    pdf, *cover = found = [read_bytes(place, 5 * limits.EDITION_BYTES) for place in places.values()]
    problems = [
        Problem(
            str(place),
            None,
            "this is not the file that was built with this edition. `makebook reissue` writes "
            "it again.",
        )
        for (name, place), data in zip(places.items(), found)
        if fingerprint(data) != printing.files.get(name)
    ]
    faults = _faults(edition, printing.pages, pdf, next(iter(cover), None), workers)
    if problems := problems + [Problem(str(path), None, fault) for fault in faults[:MOST_FAULTS]]:
        raise InputError(*problems)


def _faults(
    edition: Edition, pages: int, pdf: bytes, cover: bytes | None, workers: Workers
) -> list[str]:
    from layouts import preflight  # PDFium is slow to load, and a home build never needs it

    press = edition.settings.page.press
    if (found := preflight.page_count(pdf)) != pages:
        return [f"the PDF has {found} pages, not {pages}" if found else "the PDF does not open"]
    smallest = style_of(edition.settings, Assets(None, edition.assets)).sizes.smallest
    work = partial(preflight.interior_faults, pdf, press=press, smallest_type=smallest)
    batches = [
        range(first, min(first + PAGES_AT_ONCE, pages + 1))
        for first in range(1, pages + 1, PAGES_AT_ONCE)
    ]
    faults = [fault for found in workers.map(work, batches, "Checking pages") for fault in found]
    return faults + (preflight.cover_faults(cover, press, pages) if cover is not None else [])
