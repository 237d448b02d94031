"""The changes that a reissue may ask for, read as a spec's values are."""

from collections.abc import Mapping
from dataclasses import asdict, replace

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
        at_home = changes.get("printer", "home").lower() == "home"
        booklet = settings.page.booklet and at_home
        asked["page"] = asdict(settings.page) | on_page | {"booklet": booklet}
    spec = validate(Source(), Spec, asked | {"sections": ["maze"]})
    values = {key: getattr(spec, key) for key in asked}
    if on_page:
        values["page"] = PageSettings(**dict(spec.page))
    if (anew := replace(settings, **values)) == settings:
        return edition
    written = {**edition.spec, **spec.model_dump(mode="json", include=set(asked))}
    return replace(edition, settings=anew, spec=written, refitted=True)
