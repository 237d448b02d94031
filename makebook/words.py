"""Words as people type them, in a spec or in any other file."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

NEAR = 0.75  # one wrong letter in four


def shown(value: object) -> str:
    if isinstance(value, dict | list | tuple):
        return "a group of keys" if isinstance(value, dict) else "a list"
    return "an empty value" if value is None else f'"{str(value)[:40]}"'


def nearest(word: str, known: Iterable[str]) -> str:
    """A hint for a slip of the fingers or a word cut short, but not for another word."""
    word, known = word[:40], list(known)
    match = get_close_matches(word, known, 1, NEAR) or [
        name
        for name in known
        if (len(word) > 3 and name.startswith(word)) or name in re.split("[-_ ]", word)
    ]
    return f' Did you mean "{match[0]}"?' if match else ""


def pick(value: object, choices: Sequence[str], aliases: dict[str, str] | None = None) -> str:
    """A choice in any letter case, with any word separator, or in the plural."""
    typed = unicodedata.normalize("NFKC", str(value)).strip().lower()
    word = re.sub(r"[_\s]+", "-", re.sub("['’]", "", typed))
    for form in (word, word.removesuffix("s"), word.removesuffix("es"), word + "s"):
        if (form := (aliases or {}).get(form, form)) in choices:
            return form
    raise ValueError(
        f"{shown(value)} is not a choice.{nearest(word, choices)} Write one of: "
        f"{', '.join(choices)}."
    )


def clean_text(value: object, longest: int, lines: bool = False) -> str:
    if value in ({"name": None}, {"first": None}):  # {name} without its quotes
        value = "{" + "".join(value) + "}"
    if isinstance(value, dict | list | tuple) or value is None:
        raise ValueError(
            f'{shown(value)} is not text. If it is meant as text, put it in "straight quotes".'
        )
    text = unicodedata.normalize("NFC", str(value))
    rows = [re.sub(r"[^\S\xa0]+", " ", row).strip() for row in text.splitlines()]
    text = ("\n" if lines else " ").join(filter(None, rows))
    if odd := next(
        (c for c in text if unicodedata.category(c) in ("Cc", "Cs") and c != "\n"), None
    ):
        raise ValueError(
            f"this text has a character that cannot be printed (U+{ord(odd):04X}). Retype it."
        )
    if len(text) > longest:
        raise ValueError(
            f"this text has {len(text):,} characters. Shorten it to the limit of {longest:,}."
        )
    return text


def picture_name(value: object) -> str:
    """A file's path as it was typed, or a name in lower case with hyphens."""
    if "." in (typed := clean_text(value, 1000)):
        return str(value).strip()
    return "-".join(typed.lower().replace("_", " ").split())
