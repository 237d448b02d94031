"""The changes that a reissue may ask for, read as a spec's values are."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from layouts.errors import BadSetting
from layouts.printers import PRINTERS
from makebook.edition.model import Edition
from makebook.edition.page import PageSettings
from makebook.spec.models import Spec
from makebook.spec.source import Source
from makebook.spec.validation import validate

_PAGE_KEYS = ("size", "printer")


def changed(edition: Edition, changes: Mapping[str, str]) -> Edition:
    """`changes` may hold size, printer, theme and language. Nothing else is judged anew."""
    if not changes:
        return edition
    settings = edition.settings
    asked: dict[str, object] = {key: changes[key] for key in changes if key not in _PAGE_KEYS}
    if on_page := {key: changes[key] for key in _PAGE_KEYS if key in changes}:
        asked["page"] = _carried_over(settings.page, on_page)
    spec = validate(Source(), Spec, asked | {"sections": ["maze"]})
    values = {key: getattr(spec, key) for key in asked}
    if on_page:
        values["page"] = _with_margins(PageSettings(**dict(spec.page)), settings.page)
    if (anew := replace(settings, **values)) == settings:
        return edition
    written = {**edition.spec, **spec.model_dump(mode="json", include=set(asked))}
    if on_page and anew.page.margins:
        written["page"] |= {"margins": asdict(anew.page.margins)}
    return replace(edition, settings=anew, spec=written, refitted=True)


def _carried_over(page: PageSettings, on_page: Mapping[str, str]) -> dict[str, object]:
    """The page's keys, but for its margins. A reissue has no flag for the binding or the bleed, so
    those that the printer lacks give way to its usual."""
    keys = asdict(page) | dict(on_page)
    del keys["margins"], keys["margins_give_way"]
    asked = {"page": {"printer": keys["printer"]}, "sections": ["maze"]}
    name = validate(Source(), Spec, asked).page.printer
    if name == page.printer:
        return keys
    keys["booklet"] = False
    if page.binding not in PRINTERS[name].bindings:
        keys["binding"] = "paperback"
    # Bleed is of no use to a home printer, and each other printer has its own.
    keys["bleed"] = True if page.bleed and name != "home" else None
    return keys


def _with_margins(page: PageSettings, before: PageSettings) -> PageSettings:
    """The user's margins stay, if they leave room."""
    if not before.margins:
        return page
    if (page.size, page.printer) == (before.size, before.printer):
        return before
    kept = replace(page, margins=before.margins, margins_give_way=True)
    try:
        kept.press.check_room()
    except BadSetting:
        return page
    return kept
