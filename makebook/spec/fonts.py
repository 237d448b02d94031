"""The spec's fonts."""

from typing import Annotated

from layouts.text.fonts import FAMILIES
from makebook.spec.values import Model, reads
from makebook.words import clean_text, pick

MOST_FALLBACKS = 8


def _font(value: object) -> str:
    if not (name := clean_text(value, 1000)) or "." in name:
        return name and str(value).strip()
    try:
        return pick(name, list(FAMILIES), {"charis-sil": "charis"})
    except ValueError as error:
        raise ValueError(f"{error} Or name a .ttf or .otf file.") from None


def _fallback(value: object) -> str | tuple[str, ...]:
    if not isinstance(value, list | tuple):
        return _font(value)
    if len(value) > MOST_FALLBACKS:
        raise ValueError(f"this list is over the limit of {MOST_FALLBACKS} fonts. Shorten it.")
    return tuple(filter(None, map(_font, value)))


FontName = Annotated[str, *reads(_font, {"type": "string", "examples": list(FAMILIES)})]
Fallback = Annotated[
    str | tuple[str, ...],
    *reads(_fallback, {"type": ["string", "array"], "items": {"type": "string"}}),
]


class Fonts(Model):
    body: FontName = ""
    """andika, charis, noto-sans, or a .ttf, .otf or .ttc file."""
    heading: FontName = ""
    """The same, for titles."""
    digits: FontName = ""
    """The same, for what stands in the grids."""
    fallback: Fallback = ""
    """A font file, or a list of them, for characters that the others lack."""
