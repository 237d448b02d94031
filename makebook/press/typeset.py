"""From an edition to a book of pages."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.levels import Level
from layouts.figures.figure import Figure
from layouts.pages.book import Book, paginate
from layouts.pages.manuscript import Entry, Manuscript
from layouts.style import Style
from makebook.edition.model import Edition, Record
from makebook.edition.styling import style_of
from makebook.files.assets import Assets
from makebook.kinds import KINDS
from makebook.press.manuscript import manuscript_of


@dataclass(frozen=True)
class Typeset:
    edition: Edition
    style: Style
    manuscript: Manuscript
    book: Book


def typeset(
    edition: Edition, lenient: bool = False, pause: Callable[[], None] = lambda: None
) -> Typeset:
    """If `lenient`, as for a stored book, `per_page` gives way where it does not fit. `pause` is
    called between puzzles, and may end the work by raising."""
    settings, assets = edition.settings, Assets(None, edition.assets)
    style = style_of(settings, assets)
    entries = []
    for r in edition.records:
        entry = entry_of(r.number, r.level, r.code, figure_of(r, assets), r.section, style)
        entries.append((entry, r.caption, r.pupil))
        pause()
    manuscript = manuscript_of(settings, edition.seed, entries, style, assets)
    book = paginate(manuscript, style, settings.page.press, settings.page.booklet, lenient)
    return Typeset(edition, style, manuscript, book)


def figure_of(record: Record, assets: Assets) -> Figure:
    return KINDS[record.kind].figure(record.puzzle, record.level, record.look, assets)


def entry_of(
    number: int, level: Level, code: str, figure: Figure, section: int, style: Style
) -> Entry:
    rooms = figure.room(style, answer=False), figure.room(style, answer=True)
    least = figure.least_room(style, answer=False), figure.least_room(style, answer=True)
    return Entry(number, level, code, figure, rooms, least, section)
