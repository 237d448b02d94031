"""Font files: the bundled ones, and the user's own."""

import hashlib
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import uharfbuzz

FAMILIES = {"andika": "Andika", "charis": "CharisSIL", "noto-sans": "NotoSans"}
_FALLBACKS = ("NotoSans", "NotoSansTamil", "Andika")


class Font(NamedTuple):
    name: str
    own_data: bytes | None = None

    def data(self) -> bytes:
        return self.own_data or (files("layouts") / "fonts" / f"{self.name}.ttf").read_bytes()


Face = tuple[Font, ...]  # each character comes from the first font that has it


def own_font(data: bytes) -> Font:
    return Font("Own" + hashlib.sha256(data).hexdigest()[:12], data)


def face(choice: str | Font, bold: bool, extra: tuple[Font, ...] = ()) -> Face:
    """A bundled family or the user's font, backed by the bundled ones and then by `extra`."""
    weight = "Bold" if bold else "Regular"
    first = choice if isinstance(choice, Font) else Font(f"{FAMILIES[choice]}-{weight}")
    fallbacks = (Font(f"{family}-{weight}") for family in _FALLBACKS)
    return tuple(dict.fromkeys((first, *fallbacks, *extra)))


@cache
def harfbuzz(font: Font) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(font.data()))


@cache
def figure_height(font: Font) -> float:
    """The height of digits and capitals, in ems, for centring them."""
    shaper = harfbuzz(font)
    glyph = shaper.get_nominal_glyph(ord("7"))
    return float(shaper.get_glyph_extents(glyph).y_bearing / shaper.face.upem) if glyph else 0.7
