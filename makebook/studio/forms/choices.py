"""The values to choose from, with their labels and pictures."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from layouts import word_lists
from layouts.art import library
from layouts.text.catalogue import catalogue
from makebook.kinds import KINDS
from makebook.kinds.words.section import ALL
from makebook.studio.forms.keys import Key, branches, capital, plain, types

Choice = dict[str, Any]


def thumbnail(group: str, name: object) -> str:
    return f"/thumbnail/{group}/{quote(str(name))}.png"


def kind_label(name: str) -> str:
    return KINDS[name].section.about.label or plain(name)


def choices_of(key: Key) -> list[Choice]:
    if offers := key.hints.get("offers"):
        return _OFFERS[offers]()
    if types(key.schema) == {"boolean"}:
        return [{"value": True, "label": "Yes"}, {"value": False, "label": "No"}]
    listed = [
        value
        for each in branches(key.schema)
        for value in each.get("enum") or each.get("examples", ())
    ]
    # A square's side is listed both as 6 and as 6x6.
    squares = {value: f"{value} × {value}" for value in listed if f"{value}x{value}" in listed}
    listed = [v for v in listed if not (squares and re.fullmatch(r"(\d+)x\1", str(v)))]
    names = squares | dict(key.hints.get("names", {}))
    # Names that cover every value give the order too.
    values = names if names.keys() >= set(listed) else dict.fromkeys([*listed, *names])
    choices = [{"value": value, "label": names.get(value) or plain(value)} for value in values]
    if group := key.hints.get("pictures"):
        return [choice | {"picture": thumbnail(group, choice["value"])} for choice in choices]
    return choices


def _kinds() -> list[Choice]:
    return [
        {
            "value": name,
            "label": kind_label(name),
            "picture": thumbnail("kind", name),
            "group": kind.section.about.family,
        }
        for name, kind in KINDS.items()
    ]


def _topics() -> list[Choice]:
    return [
        {"value": name, "label": plain(name), "picture": thumbnail("topic", name)}
        for name in library.topic_names()
    ]


def _pictures() -> list[Choice]:
    return [
        {
            "value": name,
            "label": capital(library.topic(picture.folder).names[name]["en"]),
            "picture": thumbnail("picture", name),
            "group": plain(picture.folder),
        }
        for name, picture in library.pictures().items()
    ]


def _word_lists() -> list[Choice]:
    titled = sorted((word_lists.word_list(name).title, name) for name in word_lists.names())
    return [{"value": name, "label": title} for title, name in [("All of them", ALL), *titled]]


def _wording() -> list[Choice]:
    return [{"value": key, "label": text} for key, text in catalogue("en").items()]


_OFFERS: dict[str, Callable[[], list[Choice]]] = {
    "kinds": _kinds,
    "topics": _topics,
    "pictures": _pictures,
    "word lists": _word_lists,
    "wording": _wording,
}
