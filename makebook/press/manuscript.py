"""Gathering a book's settings and puzzles into what the layouts paginate."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from layouts.covers.choices import CoverChoices
from layouts.pages.manuscript import Chapter, Entry, Insert, Manuscript
from layouts.style import Style
from makebook.edition.model import SectionSettings, Settings
from makebook.files.assets import Assets
from makebook.files.cover_pictures import cover_picture


def manuscript_of(
    settings: Settings,
    seed: int | str,
    entries: Iterable[tuple[Entry, str | None, int | None]],
    style: Style,
    assets: Assets,
) -> Manuscript:
    """Each entry comes with the user's caption and its pupil, if it has them."""
    by_section: list[list[Entry]] = [[] for _ in settings.sections]
    given: Counter[int] = Counter()
    for entry, caption, pupil in entries:
        if pupil is not None:
            given[pupil] += 1
            entry = replace(entry, pupil=settings.pupils[pupil], own_number=given[pupil])
        by_section[entry.section].append(replace(entry, caption=caption))
    fill = settings.owner.fill if settings.owner else str
    cover = _cover(settings, assets)
    is_loose = not (settings.page.press.commercial or cover.bound_in)
    has_photo = cover.image and isinstance(cover.image.source, bytes)
    picture = settings.title_image or (settings.cover.image if is_loose and has_photo else "")
    chapters = [_chapter(*pair, style, assets, fill) for pair in zip(settings.sections, by_section)]
    if settings.pupils and settings.title and not style.shows("title"):
        chapters = [
            _under(settings.title, *pair, style) for pair in zip(settings.sections, chapters)
        ]
    return Manuscript(
        fill(settings.title) or style.say("book.untitled"),
        fill(settings.subtitle),
        settings.author,
        str(seed),
        chapters,
        settings.copyright,
        settings.isbn or "",
        fill(settings.dedication),
        fill(settings.introduction),
        fill(settings.cover.blurb),
        settings.answers or ("separate" if settings.pupils else "back"),
        settings.page.single_sided,
        assets.keep_picture(picture, ("title_image",)) if picture else None,
        settings.owner.name if settings.owner else "",
        settings.pupils,
        settings.volume,
        "name-lines" not in settings.omit,
        cover,
    )


def _cover(settings: Settings, assets: Assets) -> CoverChoices:
    """At home it is the book's first page, but not of a class set, nor where its only key is a
    photo, which then goes on the title page."""
    own = settings.cover
    image = cover_picture(own.image, assets, ("cover", "image"))
    is_photo = image and isinstance(image.source, bytes)
    on_title_page = is_photo and not (own.design or own.badge or settings.title_image)
    is_apart = settings.page.press.commercial or settings.pupils or on_title_page
    return CoverChoices(
        own.design,
        image,
        own.lettering,
        own.badge,
        own.samples,
        cover_picture(own.back_image, assets, ("cover", "back_image")),
        own.shapes_front and not is_apart,
    )


def _under(title: str, section: SectionSettings, chapter: Chapter, style: Style) -> Chapter:
    """A class set has no title page, so its title heads the sheets."""
    if chapter.insert:
        return chapter
    is_named = section.title or chapter.title != style.say("book.mixed")
    parts = (title, chapter.title) if is_named else (title,)
    return replace(chapter, title="  ·  ".join(dict.fromkeys(parts)))


def _chapter(
    section: SectionSettings,
    entries: list[Entry],
    style: Style,
    assets: Assets,
    fill: Callable[[str], str],
) -> Chapter:
    if own := section.insert:
        image = assets.keep_picture(own.image, ("sections",)) if own.image else None
        insert = Insert(own.page, fill(own.text), image, own.image, own.fill, own.count)
        return Chapter(fill(section.title), (), None, None, insert)
    names = {entry.figure.name(style) for entry in entries}
    title = fill(section.title) or (names.pop() if len(names) == 1 else style.say("book.mixed"))
    return Chapter(title, entries, section.per_page, section.answers_per_page)
