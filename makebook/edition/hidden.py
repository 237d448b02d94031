"""Which of our additions a book leaves out."""

from layouts.parts import Part
from layouts.style import Style
from makebook.edition.model import Settings

_BOOKISH: tuple[Part, ...] = ("title", "imprint", "contents", "notes", "page-numbers", "progress")
_TELLING: tuple[Part, ...] = ("levels", "codes", "references")  # a pupil's level, or the answer


def hidden_parts(settings: Settings, style: Style) -> frozenset[Part]:
    """What the user omits, and what does not suit this sort of book unless they ask to show it."""
    page, unsuited = settings.page, set[Part]()
    if page.press.commercial:
        unsuited.add("seed")  # with which anyone could make the whole book again
    if settings.theme == "large-print":
        unsuited.add("codes")
    if not style.rewards:
        unsuited |= {"progress", "certificate"}
    is_loose = "title" in settings.omit and not (page.press.commercial or page.booklet)
    if settings.pupils:
        unsuited |= {*_BOOKISH, *_TELLING}
    elif not (is_loose and style.design.name_lines):
        unsuited.add("name-lines")
    if settings.answers == "separate" or {"page-numbers", "answers"} & set(settings.omit):
        unsuited.add("references")
    return frozenset(unsuited.difference(settings.show).union(settings.omit))
