"""The spec's keys about our fixed text."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import ValidationError

from layouts.errors import BadSetting
from layouts.text.catalogue import LANGUAGES
from makebook.errors import Setting
from makebook.spec.asking import Ask
from makebook.spec.fixed_text import key_at, read_texts, why_unknown
from makebook.spec.source import MOST_PROBLEMS
from makebook.spec.values import SCALAR, reads
from makebook.words import clean_text, pick, shown

CATALOGUE_SUFFIXES = (".toml", ".yaml", ".yml")
OWN_NAMES: Mapping[object, str] = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt": "Português",
    "ru": "Русский",
    "ta": "தமிழ் (Tamil)",
}
_LANGUAGE_NAMES = {
    "english": "en",
    "spanish": "es",
    "portuguese": "pt",
    "português": "pt",
    "portugues": "pt",
    "pt-br": "pt",
    "pt-pt": "pt",
    "french": "fr",
    "german": "de",
    "russian": "ru",
    "tamil": "ta",
}


def our_language(value: object) -> str:
    return pick(value, LANGUAGES, _LANGUAGE_NAMES)


def _language(value: object) -> str:
    if isinstance(value, str) and value.strip().lower().endswith(CATALOGUE_SUFFIXES):
        return clean_text(value, 1000) and value.strip()
    try:
        return our_language(value)
    except ValueError as error:
        raise ValueError(
            f"{error} For any other, name a .toml file: `makebook catalogue` writes one."
        ) from None


def _wording(value: object) -> dict[str, str]:
    if not isinstance(value, Mapping):
        raise ValueError(
            f'{shown(value)} is not a group of keys. Write lines such as "book.answers: '
            'Solutions", indented alike.'
        )
    reading = read_texts(value)
    unknown = [BadSetting(place, why_unknown(place)) for place in reading.unknown[:MOST_PROBLEMS]]
    if faults := unknown + reading.faults:  # in the one form in which pydantic takes several
        raise ValidationError.from_exception_data(
            "wording",
            [{"type": "value_error", "input": value, "ctx": {"error": each}} for each in faults],
        )
    return reading.texts


def wording_lines(lines: Mapping[Setting, int]) -> dict[Setting, int]:
    """The line of each key of `wording`, by its name in the catalogue."""
    return {
        ("wording", key): line
        for place, line in lines.items()
        if place[:1] == ("wording",) and (key := key_at(place[1:]))
    }


_FILE = {"type": "string", "pattern": r"\.(toml|ya?ml)$"}
_TEXTS = {"type": "object", "additionalProperties": {"type": [*SCALAR, "object", "array", "null"]}}

LanguageName = Annotated[
    str,
    *reads(_language, {"anyOf": [{"enum": list(LANGUAGES)}, _FILE]}),
    Ask(names=OWN_NAMES, upload="catalogue", free=False),
]
Wording = Annotated[dict[str, str], *reads(_wording, _TEXTS), Ask(offers="wording")]
