"""Reading the user's words for our fixed text, from `wording` or from a catalogue."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache

from layouts.errors import BadSetting
from layouts.text.catalogue import catalogue, placeholders, without_placeholders
from makebook.errors import Setting
from makebook.spec.values import normal_key
from makebook.spec.yaml_reader import typed_form
from makebook.words import NEAR, clean_text, nearest, shown

OWNER = ("name", "first")
_IMPERSONAL = ("levels.", "techniques.", "hints.")
_PICTURES = "hints.pictures"
_LONGEST_LABEL, _LONGEST_PASSAGE = 200, 1000
_SENTENCE = 40  # characters of English, past which a text is set as a paragraph
_BRACED = re.compile(r"\{+([^{}]*)\}+")


@dataclass
class Reading:
    texts: dict[str, str] = field(default_factory=dict)
    places: dict[str, Setting] = field(default_factory=dict)  # where each key was written
    unknown: list[Setting] = field(default_factory=list)
    faults: list[BadSetting] = field(default_factory=list)


def read_texts(data: Mapping[str, object]) -> Reading:
    """From flat keys, such as book.answers, or from groups of them."""
    reading = Reading()
    for place, value in _entries(data):
        if (key := key_at(place)) is None:
            reading.unknown.append(place)
        elif key in reading.places:
            reading.faults.append(BadSetting(place, f"{key} is set twice. Keep one."))
        else:
            reading.places[key] = place
            try:
                reading.texts[key] = _text(key, value)
            except ValueError as error:
                reading.faults.append(BadSetting(place, str(error)))
    return reading


def _entries(data: Mapping[str, object]) -> Iterator[tuple[Setting, object]]:
    tables = {key.partition(".")[0] for key in _keys()}
    for name, value in data.items():
        if isinstance(value, Mapping) and key_at((name,)) is None:
            yield from (((name, key), text) for key, text in value.items())
        elif value is not None or normal_key(name) not in tables:
            yield (name,), value


@cache
def _keys() -> dict[str, str]:
    return {normal_key(key): key for key in catalogue("en")}


def key_at(place: Setting) -> str | None:
    return _keys().get(".".join(normal_key(str(step)) for step in place))


def why_unknown(place: Setting) -> str:
    typed = ".".join(map(typed_form, place))
    last = _plain(typed_form(place[-1]))
    english = catalogue("en")
    by_text = {key: _plain(text) for key, text in english.items()}
    by_name = {key: _plain(key.partition(".")[2]) for key in english}
    whole = {key: _plain(key) for key in english}
    likely = (
        [key for key in english if last in (by_text[key], by_name[key])]
        or _closest(_plain(typed), whole)
        or _closest(last, by_text)
        or _closest(last, by_name)
        or [key for key in english if len(last) > 3 and last in by_text[key]]
    )
    advice = f"Did you mean {' or '.join(likely[:3])}? " if likely else ""
    return f"{shown(typed)} is not a key of the fixed text. {advice}`makebook catalogue` lists all."


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", normal_key(without_placeholders(text[:300]))))


def _closest(typed: str, forms: Mapping[str, str]) -> list[str]:
    match = get_close_matches(typed, forms.values(), 1, NEAR)
    return [key for key, form in forms.items() if form in match]


def takes_owner(key: str) -> bool:
    """Whether {name} and {first} here mean the person whom the book is for."""
    own = placeholders(catalogue("en")[key])
    return not key.startswith(_IMPERSONAL) and not set(own) & set(OWNER)


def braced(names: Iterable[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in names)


def _text(key: str, value: object) -> str:
    english = catalogue("en")[key]
    if isinstance(value, Mapping) and list(value.values()) == [None]:  # {page} without quotes
        value = braced(map(typed_form, value))
    if key == _PICTURES and isinstance(value, list):
        value = ", ".join(clean_text(name, _LONGEST_LABEL) for name in value)
    longest = _LONGEST_PASSAGE if len(english) > _SENTENCE else _LONGEST_LABEL
    text = _with_sound_placeholders(key, clean_text("" if value is None else value, longest))
    if key != _PICTURES:
        return text
    names = [name.strip() for name in re.split("[,،、，]", text) if name.strip()]
    if len(names) != len(english.split(", ")):
        raise ValueError(
            f"this must name all nine pictures, and names {len(names)}. Write them in this order, "
            f"with commas: {english}."
        )
    return ", ".join(names)


def _with_sound_placeholders(key: str, text: str) -> str:
    allowed = [*placeholders(catalogue("en")[key]), *(OWNER if takes_owner(key) else ())]

    def sound(place: re.Match[str]) -> str:
        name = re.sub(r"^first[ _-]?name$", "first", place[1].strip().lower())
        if name in allowed:
            return braced([name])
        if not any(map(str.isalpha, name)):  # such as {1, 2, 3}
            return place[0]
        takes = f"may hold {braced(allowed)}" if allowed else "takes none"
        raise ValueError(
            f"{shown(place[0])} is not a placeholder here.{nearest(name, allowed)} "
            f"This text {takes}."
        )

    text = _BRACED.sub(sound, text)
    for name in allowed:
        if re.search(rf"\{{ *{name}\b|\b{name} *\}}", without_placeholders(text), re.IGNORECASE):
            raise ValueError(f"a brace is missing. Write {braced([name])}.")
    return text
