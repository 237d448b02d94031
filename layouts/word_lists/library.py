"""Reads the bundled word lists, each file once and only when it is needed."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class WordList:
    """The words of one theme, as they print. `clues` has a clue for every word, or is empty."""

    name: str
    title: str
    words: tuple[str, ...]
    clues: Mapping[str, str] = field(hash=False)


def names() -> tuple[str, ...]:
    """Every list's name, in a fixed order in which neighbours differ in subject."""
    return tuple(_read("index"))


def word_list(name: str) -> WordList:
    """The list of this name. Raises KeyError for a name that is not in `names()`."""
    entry = _read(_read("index")[name])[name]
    clues = entry.get("clues", {})
    return WordList(name, entry["title"], tuple(clues or entry["words"]), dict(clues))


@cache
def _read(stem: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{stem}.toml").read_text(encoding="utf-8"))
