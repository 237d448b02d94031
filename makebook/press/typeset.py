"""From an edition to a book of pages."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.levels import Level
from layouts.figures.figure import Figure
from layouts.pages.book import Book, paginate
from layouts.pages.manuscript import Chapter, Entry, Manuscript
from layouts.style import Style
from makebook.edition.model import Edition, Record, Settings
from makebook.edition.styling import style_of
from makebook.files.assets import Assets
from makebook.kinds import KINDS


@dataclass(frozen=True)
class Typeset:
    edition: Edition
    style: Style
    manuscript: Manuscript
    book: Book


def typeset(edition: Edition, lenient: bool = False) -> Typeset:
    """If `lenient`, as for a stored book, `per_page` gives way where it does not fit."""
    settings, assets = edition.settings, Assets(None, edition.assets)
    style = style_of(settings, assets)
    entries = [
        entry_of(r.number, r.level, r.code, figure_of(r, assets), r.section, style)
        for r in edition.records
    ]
    manuscript = manuscript_of(settings, edition.seed, entries, style)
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


def manuscript_of(
    settings: Settings, seed: int | str, entries: Iterable[Entry], style: Style
) -> Manuscript:
    by_section: list[list[Entry]] = [[] for _ in settings.sections]
    for entry in entries:
        by_section[entry.section].append(entry)
    chapters = []
    for section, own in zip(settings.sections, by_section):
        names = {entry.figure.name(style) for entry in own}
        title = section.title or (names.pop() if len(names) == 1 else style.say("book.mixed"))
        chapters.append(Chapter(title, own, section.per_page, section.answers_per_page))
    return Manuscript(
        settings.title or style.say("book.untitled"),
        settings.subtitle,
        settings.author,
        str(seed),
        chapters,
        settings.copyright,
        settings.isbn or "",
        settings.dedication,
        settings.introduction,
        settings.cover.blurb,
        settings.omit,
    )
