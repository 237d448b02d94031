"""Our fixed text: what all books share, in `locales`, and each kind's own, in its folder."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Literal, get_args

Language = Literal["en", "es", "fr", "de", "pt", "ru", "ta"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@cache
def catalogue(language: Language) -> dict[str, str]:
    """{"table.key": text}"""
    texts = _read(files("layouts") / "locales" / f"{language}.toml")
    owners = dict.fromkeys(texts, "layouts/locales")
    for kind in _kinds():
        own, folder = kind_wording(kind, language), f"layouts/figures/{kind}/wording"
        if key := next((key for key in own if key in owners), None):
            raise ValueError(f"{key} is in {language}.toml of both {owners[key]} and {folder}")
        texts |= own
        owners |= dict.fromkeys(own, folder)
    return texts


def kind_wording(kind: str, language: Language) -> dict[str, str]:
    """The part of the catalogue that this kind's folder holds."""
    return _read(files("layouts") / "figures" / kind / "wording" / f"{language}.toml")


def _kinds() -> list[str]:
    folders = (files("layouts") / "figures").iterdir()
    return sorted(folder.name for folder in folders if (folder / "wording").is_dir())


def _read(file: Traversable) -> dict[str, str]:
    tables = tomllib.loads(file.read_text(encoding="utf-8"))
    return {f"{name}.{key}": text for name, table in tables.items() for key, text in table.items()}


def placeholders(text: str) -> list[str]:
    return list(dict.fromkeys(_PLACEHOLDER.findall(text)))


def without_placeholders(text: str) -> str:
    return _PLACEHOLDER.sub("", text)


def filled(text: str, values: Mapping[str, object]) -> str:
    """The text may be the user's, so all but a plain {placeholder} stays as it is."""
    return _PLACEHOLDER.sub(lambda place: str(values.get(place[1], place[0])), text)


def plural(language: str, count: int) -> str:
    """Which form a noun takes after this number: "one", "few" or "many"."""
    if language not in LANGUAGES:
        from icu4py.messageformat import MessageFormat  # large, and few books need it

        forms = "{count, plural, one {one} two {few} few {few} other {many}}"
        return MessageFormat(forms, language).format({"count": count})
    if language != "ru":
        return "one" if count == 1 else "many"
    if 10 < count % 100 < 15:
        return "many"
    return {1: "one", 2: "few", 3: "few", 4: "few"}.get(count % 10, "many")
