"""Checking a book's PDFs: before they are written, and at any time after."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from layouts.errors import BadSetting
from layouts.printers import LENGTH_SETTING, Press
from makebook import limits
from makebook.edition.model import Edition, Printing
from makebook.edition.styling import style_of
from makebook.errors import BuildError, InputError, Problem
from makebook.files.assets import Assets
from makebook.files.json_data import fingerprint
from makebook.files.reading import read_bytes
from makebook.press.cover import cover_press
from makebook.press.render import Rendered
from makebook.workers import Workers

BATCHES = 16  # enough to share out evenly; each opens the PDF again
FEWEST_AT_ONCE = 6  # pages
MOST_FAULTS = 40


def check_rendered(rendered: Rendered, workers: Workers) -> None:
    """Refuse what a commercial printer would, and add its advice to the warnings."""
    edition = rendered.typeset.edition
    if not (press := edition.settings.page.press).commercial:
        return
    cover = rendered.extras["cover.pdf"]
    faults, advice = _findings(edition, rendered.pages, rendered.interior, cover, workers)
    # A stored edition past the limits is printed all the same, and has its warning already.
    if all(warning.setting != LENGTH_SETTING for warning in rendered.typeset.book.warnings):
        faults = _length_faults(press, rendered.pages) + faults
    if faults:
        verdict = f"{press.printer.title} would reject this book, so it was not written:"
        raise BuildError("\n".join([verdict, *faults[:MOST_FAULTS]]))
    rendered.warnings += advice


def check_written(edition: Edition, printing: Printing, path: Path, workers: Workers) -> list[str]:
    """The PDFs that belong with the edition file at `path`. Gives the warnings."""
    press = edition.settings.page.press
    folder = path.resolve().parent
    places = {f"{edition.name}.pdf": folder.parent / f"{edition.name}.pdf"}
    if press.commercial or f"{edition.name}/cover.pdf" in printing.files:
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
    faults, advice = _findings(edition, printing.pages, pdf, next(iter(cover), None), workers)
    if faults and not problems:
        faults = [*faults[:MOST_FAULTS], "`makebook reissue` writes these PDFs again."]
    faults = _length_faults(press, printing.pages) + faults[: MOST_FAULTS + 1]
    if problems := problems + [Problem(str(path), None, fault) for fault in faults]:
        raise InputError(*problems)
    return [*map(str, press.doubts()), *advice]


def _length_faults(press: Press, pages: int) -> list[str]:
    try:
        press.check_length(pages)
    except BadSetting as fault:
        if fault.setting == LENGTH_SETTING:  # margins are measured on the pages
            return [fault.reason]
    if not pages % press.page_multiple:
        return []
    count = "an odd number" if pages % 2 else f"not a multiple of {press.page_multiple}"
    return [f"this book has {pages} pages, {count}"]


def _findings(
    edition: Edition, pages: int, pdf: bytes, cover: bytes | None, workers: Workers
) -> tuple[list[str], list[str]]:
    """The faults, and the advice."""
    # The PDF readers are slow to load, and a home build never needs them.
    from layouts import preflight
    from layouts.file_preflight import file_faults

    press = edition.settings.page.press
    if (count := preflight.page_count(pdf)) != pages:
        unread = "the PDF does not open: it is damaged, or needs a password"
        return [f"the PDF has {count} pages, not {pages}" if count else unread], []
    at_spine = press.printer.bleeds_at_spine
    found = preflight.placed("interior", file_faults(pdf, press.bleed, press.commercial, at_spine))
    if cover is not None and press.commercial:
        if preflight.page_count(cover):
            found += preflight.placed("cover", file_faults(cover, press.wrap, commercial=True))
        found += preflight.cover_faults(cover, cover_press(edition), pages)
    smallest = style_of(edition.settings, Assets(None, edition.assets)).sizes.smallest
    work = partial(preflight.interior_faults, pdf, press=press, smallest_type=smallest)
    step = max(FEWEST_AT_ONCE, pages // BATCHES)
    batches = [range(first, min(first + step, pages + 1)) for first in range(1, pages + 1, step)]
    found += [fault for batch in workers.map(work, batches, "Checking pages") for fault in batch]
    return (
        _gathered(fault for fault in found if not isinstance(fault, preflight.Advice)),
        _gathered(fault for fault in found if isinstance(fault, preflight.Advice)),
    )


def _gathered(faults: Iterable[str]) -> list[str]:
    """One line for a fault that many pages have, so that it hides no other."""
    places: dict[tuple[bool, str], list[str]] = {}
    for fault in faults:
        place, _, text = fault.partition(": ")
        places.setdefault((place.startswith("page "), text), []).append(place)
    return [
        f"{found[0]} and {len(found) - 1} more: {text}"
        if on_pages and len(found) > 2
        else f"{' and '.join(found)}: {text}"
        for (on_pages, text), found in places.items()
    ]
