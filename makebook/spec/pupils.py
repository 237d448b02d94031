"""The spec's class list: names, or the file that holds them."""

import re
from typing import Annotated, Any

from generator.levels import LEVELS, Level
from makebook.spec.asking import Ask
from makebook.spec.values import reads
from makebook.words import clean_text, pick, shown

LONGEST_NAME = 60
MOST_PUPILS = 500
_FILE = re.compile(r"\.(csv|tsv|txt|xlsx?|xlsm|ods|numbers)$", re.IGNORECASE)


def pupil_level(value: object) -> Level | None:
    """A level's name or its number from 1 to 5; None if it is left empty."""
    if not (typed := str("" if value is None else value).strip()):
        return None
    if number := re.fullmatch(r"(?i:level *)?([1-5])(\.0+)?", typed):
        return LEVELS[int(number[1]) - 1]
    try:
        return LEVELS[LEVELS.index(pick(typed, LEVELS))]
    except ValueError as error:
        raise ValueError(f"{error} Or write its number, from 1 to 5.") from None


def _pupil(value: Any) -> tuple[str, Level | None]:
    name, level = value, None
    if isinstance(value, dict) and "name" in value and value.keys() <= {"name", "level"}:
        name, level = value["name"], value.get("level")
    elif isinstance(value, list | tuple) and len(value) == 2:
        name, level = value
    elif isinstance(value, dict):
        raise ValueError("a pupil is a name, or {name: Emma, level: easy}. Write one of those.")
    if not (name := clean_text(name, LONGEST_NAME)):
        raise ValueError("a name in this list is empty. Write it, or remove it.")
    return name, pupil_level(level)


def _pupils(value: object) -> object:
    if isinstance(value, str):
        if _FILE.search(value.strip()):
            return value.strip()
        names = value.split("\n") if "\n" in value.strip() else re.split("[,;]", value)
        value = [name for name in names if name.strip()]
    if not isinstance(value, list | tuple):
        raise ValueError(f"{shown(value)} is no class list. Write [Emma, Noah], or class.csv.")
    if len(value) > MOST_PUPILS:
        raise ValueError(f"this list is over the limit of {MOST_PUPILS} pupils. Split it.")
    return tuple(map(_pupil, value))


Pupils = Annotated[
    str | tuple[tuple[str, Level | None], ...],
    *reads(_pupils, {"type": ["string", "array"]}),
    Ask(control="names", upload="list"),
]
