"""The stages in order. Every front end calls these.

text -> LoadedSpec -> Plan -> Edition -> Typeset -> Rendered -> files
     spec/        puzzles/          press/
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from layouts.errors import BadSetting
from layouts.pages.book import Book
from makebook.edition import file as edition_file
from makebook.edition import proof
from makebook.edition.bulk import check_bulk
from makebook.edition.model import Edition, Printing
from makebook.press import preflight, reissuing
from makebook.press.export.formats import BookFormat
from makebook.press.publish import Result, publish
from makebook.press.render import render
from makebook.press.staging import staged
from makebook.press.trial import finish_trial, try_layout
from makebook.press.typeset import Typeset, typeset
from makebook.puzzles.choose import make_edition
from makebook.puzzles.making import Made, Maker
from makebook.puzzles.plan import Plan
from makebook.puzzles.plan import make_plan as make_plan
from makebook.spec.changes import changed
from makebook.spec.source import Source
from makebook.workers import Workers

if TYPE_CHECKING:
    from makebook.press.export.exporting import Exported

FEW_PUZZLES = 30


def check(plan: Plan, maker: Maker) -> Book:
    """Refuse what will not fit, before the long work."""
    with plan.source.blamed():
        return try_layout(plan, _samples(plan, maker))


def _samples(plan: Plan, maker: Maker) -> list[Made]:
    samples = maker.samples(plan.orders)
    check_bulk([(o.section, s.puzzle, s.stored) for o, s in zip(plan.orders, samples)], plan.assets)
    maker.workers.stop_if_cancelled()
    return samples


def compose(plan: Plan, maker: Maker) -> Typeset:
    check(plan, maker)
    with plan.source.blamed():
        return typeset(make_edition(plan, maker), pause=maker.workers.stop_if_cancelled)


def recompose(plan: Plan, maker: Maker) -> Typeset:
    """As `compose`, and quicker where the maker has most of the puzzles already: then there is no
    long work to spare, and the book is its own trial. Any refusal is left to `compose` to word."""
    if maker.missing(plan.orders) <= FEW_PUZZLES:
        with suppress(BadSetting, ExceptionGroup):
            samples = _samples(plan, maker)
            composed = typeset(make_edition(plan, maker), pause=maker.workers.stop_if_cancelled)
            maker.workers.stop_if_cancelled()
            finish_trial(plan, samples, composed)
            return composed
    return compose(plan, maker)


def build(plan: Plan, maker: Maker, out: Path) -> Result:
    with plan.source.blamed():
        composed = compose(plan, maker)
        return _print(composed, out, maker.workers, warnings(plan, composed.book))


def warnings(plan: Plan, book: Book) -> list[str]:
    doubts = plan.settings.page.press.doubts()
    return [*map(str, plan.warnings), *plan.source.said([*doubts, *book.warnings])]


def open_edition(path: Path, workers: Workers) -> tuple[Edition, Printing]:
    edition, printing = edition_file.read(path)
    proof.verify(edition, path, workers)
    return edition, printing


def check_edition(path: Path, workers: Workers) -> tuple[Edition, Printing, list[str]]:
    """With its warnings."""
    edition, printing = open_edition(path, workers)
    return edition, printing, preflight.check_written(edition, printing, path, workers)


def reissue(path: Path, out: Path, changes: Mapping[str, str], workers: Workers) -> Result:
    stored, printing = open_edition(path, workers)
    if (edition := changed(stored, changes)) is not stored:
        edition = reissuing.named_apart(edition, path, out, changes)
    with (source := Source(str(path))).blamed():
        composed, press = typeset(edition, lenient=True), edition.settings.page.press
        if edition is not stored:
            press.check_length(len(composed.book.pages))
        notes = source.said([*press.doubts(), *composed.book.warnings])
        notes += reissuing.warnings(composed, stored, printing)
        return _print(composed, out, workers, notes)


def export(
    path: Path, form: BookFormat, dpi: int, out: Path | None, workers: Workers
) -> "Exported":
    from makebook.press.export import exporting  # slow to load, and no build needs it

    edition, printing = open_edition(path, workers)
    with Source(str(path)).blamed():
        composed, notes = typeset(edition, lenient=True), []
        if (pages := len(composed.book.pages)) != printing.pages:
            notes.append(
                f"This makebook sets the book on {pages} pages, and it was printed on "
                f"{printing.pages}. For a PDF that matches, run: makebook reissue {path}"
            )
        folder = exporting.folder_for(path, edition.name, out)
        return exporting.export(composed, form, dpi, folder, workers, notes)


def _print(book: Typeset, out: Path, workers: Workers, warnings: Sequence[str]) -> Result:
    name = book.edition.name
    with staged(out, name) as staging, workers:  # workers stop before their folder is removed
        rendered = render(book, workers, staging.directory(f"{name}/svg"))
        preflight.check_rendered(rendered, workers)
        workers.stop_if_cancelled()
        return publish(rendered, staging, warnings)
