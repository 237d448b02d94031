"""The spec's fonts."""

from typing import Annotated

from layouts.text.fonts import FAMILIES
from makebook.spec.asking import Ask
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


FontName = Annotated[
    str,
    *reads(_font, {"type": "string", "examples": list(FAMILIES)}),
    Ask(upload="font", names={"noto-sans": "Noto Sans"}, free=False),
]
Fallback = Annotated[
    str | tuple[str, ...],
    *reads(_fallback, {"type": ["string", "array"], "items": {"type": "string"}}),
]


class Fonts(Model):
    body: Annotated[FontName, Ask("Text font", default="the style's own")] = ""
    """One of ours, or a .ttf, .otf or .ttc file of your own."""
    heading: Annotated[FontName, Ask("Heading font", default="the style's own")] = ""
    """For titles: one of ours, or a font file."""
    digits: Annotated[FontName, Ask("Grid font", default="the style's own")] = ""
    """For what stands in the grids: one of ours, or a font file."""
    fallback: Annotated[Fallback, Ask("Spare fonts", upload="font")] = ""
    """Font files for characters that the other fonts lack."""
