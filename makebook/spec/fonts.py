"""The spec's fonts."""

from typing import Annotated

from layouts.text.fonts import FAMILIES
from makebook.spec.values import (
    Model,
    clean_text,
    pick,
    reads,
)


def _font(value: object) -> str:
    if not (name := clean_text(value, 1000)) or "." in name:
        return name and str(value).strip()
    try:
        return pick(name, list(FAMILIES), {"charis-sil": "charis"})
    except ValueError as error:
        raise ValueError(f"{error} Or name a .ttf file.") from None


FontName = Annotated[str, *reads(_font, {"type": "string", "examples": list(FAMILIES)})]


class Fonts(Model):
    body: FontName = ""
    """andika, charis, noto-sans, or a .ttf file."""
    heading: FontName = ""
    """The same, for titles."""
    digits: FontName = ""
    """The same, for what stands in the grids."""
    fallback: FontName = ""
    """A .ttf file for characters that the others lack."""
