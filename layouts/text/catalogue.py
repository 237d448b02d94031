"""Our fixed text, from one catalogue for each language."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

Language = Literal["en", "es", "fr", "de", "ru", "ta"]


@cache
def catalogue(language: Language) -> dict[str, str]:
    """{"table.key": text}"""
    source = (files("layouts") / "locales" / f"{language}.toml").read_text(encoding="utf-8")
    tables = tomllib.loads(source)
    return {f"{name}.{key}": text for name, table in tables.items() for key, text in table.items()}


def plural(language: Language, count: int) -> str:
    """Which form a noun takes after this number: "one", "few" or "many"."""
    if language != "ru":
        return "one" if count == 1 else "many"
    if 10 < count % 100 < 15:
        return "many"
    return {1: "one", 2: "few", 3: "few", 4: "few"}.get(count % 10, "many")
