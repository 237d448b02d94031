"""`makebook check`: a spec before it is built, or a finished book."""

from functools import partial
from pathlib import Path

from makebook import edition as editions
from makebook import limits
from makebook.assets import Assets
from makebook.edition import Edition, fingerprint
from makebook.errors import InputError, Problem
from makebook.making import Maker
from makebook.project import open_project
from makebook.reading import read_bytes
from makebook.typesetting import style_of
from makebook.workers import Workers

PAGES_AT_ONCE = 100
MOST_FAULTS = 40


def check_spec(path: Path, workers: Workers) -> list[str]:
    project = open_project(path)
    pages = project.rehearse(Maker(project.seed, workers))
    return [
        *project.warnings,
        f"{path} is fine: {len(project.orders)} puzzles on about {pages} pages.",
    ]


def check_edition(path: Path, workers: Workers) -> list[str]:
    edition, printing = editions.read(path)
    editions.verify(edition, path, workers)
    folder = path.resolve().parent
    places = {f"{edition.name}.pdf": folder.parent / f"{edition.name}.pdf"}
    if edition.spec.page.press.commercial:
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
    faults = printing_faults(edition, printing.pages, pdf, next(iter(cover), None), workers)
    if problems := problems + [Problem(str(path), None, fault) for fault in faults[:MOST_FAULTS]]:
        raise InputError(*problems)
    return [
        f"All {len(edition.records)} puzzles and their answers are right.",
        f"All {printing.pages} pages{' and the cover' if cover else ''} pass: "
        "size, margins, fonts, lines and type.",
    ]


def printing_faults(
    edition: Edition, pages: int, pdf: bytes, cover: bytes | None, workers: Workers
) -> list[str]:
    from layouts import preflight  # PDFium is slow to load, and a home build never needs it

    press = edition.spec.page.press
    if (found := preflight.page_count(pdf)) != pages:
        return [f"the PDF has {found} pages, not {pages}" if found else "the PDF does not open"]
    smallest = style_of(edition.spec, Assets(None, edition.assets)).sizes.smallest
    work = partial(preflight.interior_faults, pdf, press=press, smallest_type=smallest)
    batches = [
        range(first, min(first + PAGES_AT_ONCE, pages + 1))
        for first in range(1, pages + 1, PAGES_AT_ONCE)
    ]
    faults = [fault for found in workers.map(work, batches, "Checking pages") for fault in found]
    return faults + (preflight.cover_faults(cover, press, pages) if cover is not None else [])
