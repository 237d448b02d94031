"""From an edition to what the layouts work on: a style, and a book of pages."""

from collections import Counter
from collections.abc import Iterator

from layouts.errors import BadSetting
from layouts.figures.figure import Figure, Room
from layouts.pages.book import Book, paginate
from layouts.pages.manuscript import Chapter, Entry, Manuscript
from layouts.style import Style, make_style
from layouts.text.fonts import FAMILIES, Font, own_font
from layouts.text.shaping import missing_character
from layouts.writers.pdf import font_problem
from makebook import limits
from makebook.assets import Assets, Setting
from makebook.edition import Edition
from makebook.kinds import KINDS
from makebook.plan import setting_of
from makebook.spec.mixing import parts_of
from makebook.spec.models import Spec
from makebook.spec.values import pick


def style_of(spec: Spec, assets: Assets, for_cover: bool = False) -> Style:
    """Covers are printed in colour whatever the ink inside."""
    press = spec.page.press
    colours = spec.colours.model_dump(exclude_none=True)
    fonts = {
        role: _font(role, name, assets) for role, name in spec.fonts.model_dump().items() if name
    }
    black = press.ink == "black" and not for_cover
    return make_style(spec.theme, spec.language, black, press.printer.hairline, colours, fonts)


def _font(role: str, name: str, assets: Assets) -> str | Font:
    setting = ("fonts", role)
    if "." not in name:
        try:
            return pick(name, list(FAMILIES), {"charis-sil": "charis"})
        except ValueError as error:
            raise BadSetting(setting, f"{error} Or name a .ttf file.") from None
    font = own_font(assets.keep(name, setting, limits.FONT_BYTES))
    if problem := font_problem(font):
        raise BadSetting(setting, f"{name}: {problem}")
    return font


def unprintable_texts(spec: Spec, style: Style) -> Iterator[BadSetting]:
    """Every role falls back on the same fonts, so the body's face answers for all."""
    for setting, text in _printed_texts(spec):
        if sign := missing_character(style.faces["body"], text):
            yield BadSetting(
                setting,
                f'no font has the character "{sign}" (U+{ord(sign):04X}). Remove it, or set '
                "fonts.fallback to a .ttf file that has it.",
            )


def _printed_texts(spec: Spec) -> Iterator[tuple[Setting, str]]:
    for key in (
        "title",
        "subtitle",
        "author",
        "seed",
        "dedication",
        "introduction",
        "copyright",
        "isbn",
    ):
        yield (key,), str(getattr(spec, key))
    yield ("cover", "blurb"), spec.cover.blurb
    for number, section in enumerate(spec.sections):
        yield ("sections", number, "title"), section.title
        for part, keys in enumerate(parts_of(section)):
            for key, text in KINDS[keys.kind].printed_texts(keys):
                yield (*setting_of(spec, number, part), key), text


def figures_of(edition: Edition, assets: Assets) -> list[Figure]:
    figures = []
    positions: Counter[tuple[int, int]] = Counter()
    for record in edition.records:
        keys = parts_of(edition.spec.sections[record.section])[record.part]
        position = positions[record.section, record.part]
        figures.append(
            KINDS[record.kind].figure(keys, record.puzzle, record.level, position, assets)
        )
        positions[record.section, record.part] += 1
    return figures


def set_book(edition: Edition, style: Style, assets: Assets) -> tuple[Manuscript, Book]:
    spec = edition.spec
    entries: list[list[Entry]] = [[] for _ in spec.sections]
    rooms: dict[object, tuple[Room, Room]] = {}  # a rehearsal repeats a few puzzles many times
    for record, figure in zip(edition.records, figures_of(edition, assets)):
        if (key := (record.section, record.part, id(record.puzzle))) not in rooms:
            rooms[key] = figure.room(style, answer=False), figure.room(style, answer=True)
        entry = Entry(record.number, record.level, record.code, figure, rooms[key], record.section)
        entries[record.section].append(entry)
    chapters = []
    for section, own in zip(spec.sections, entries):
        names = {entry.figure.name(style) for entry in own}
        title = section.title or (names.pop() if len(names) == 1 else style.say("book.mixed"))
        chapters.append(Chapter(title, own, section.per_page, section.answers_per_page))
    manuscript = Manuscript(
        spec.title or style.say("book.untitled"),
        spec.subtitle,
        spec.author,
        str(spec.seed),
        chapters,
        spec.copyright,
        spec.isbn or "",
        spec.dedication,
        spec.introduction,
        spec.cover.blurb,
        spec.omit,
    )
    return manuscript, paginate(
        manuscript, style, spec.page.press, spec.page.booklet, edition.refitted
    )
