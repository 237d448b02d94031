"""Font files: the bundled ones, and the user's own."""

import hashlib
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import uharfbuzz

FAMILIES = {"andika": "Andika", "charis": "CharisSIL", "noto-sans": "NotoSans"}
_FALLBACKS = ("NotoSans", "NotoSansTamil", "Andika")
_LAST_RESORT = "CharisSIL"  # so that every role can print the same characters
REGULAR, BOLD = 400, 700


class Font(NamedTuple):
    name: str
    own_data: bytes | None = None
    member: int = 0  # which font of a collection
    weight: int = REGULAR  # at which a variable font is set

    def data(self) -> bytes:
        if self.own_data is not None:
            return self.own_data
        return (files("layouts") / "fonts" / f"{self.name}.ttf").read_bytes()


Face = tuple[Font, ...]  # each character comes from the first font that has it


def own_font(data: bytes, member: int = 0) -> Font:
    return Font("Own" + hashlib.sha256(data).hexdigest()[:12], data, member)


def face(choice: str | Font, bold: bool, extra: tuple[Font, ...] = ()) -> Face:
    """A bundled family or the user's font, backed by the bundled ones and then by `extra`."""
    weight = "Bold" if bold else "Regular"
    first = choice if isinstance(choice, Font) else Font(f"{FAMILIES[choice]}-{weight}")
    fallbacks = (Font(f"{family}-{weight}") for family in _FALLBACKS)
    fonts = (first, *fallbacks, *extra, Font(f"{_LAST_RESORT}-{weight}"))
    return tuple(dict.fromkeys(map(_emboldened, fonts) if bold else fonts))


def _emboldened(font: Font) -> Font:
    variable = font.own_data and harfbuzz(font).face.has_var_data
    return font._replace(weight=BOLD) if variable else font


@cache
def harfbuzz(font: Font) -> Any:
    shaper = uharfbuzz.Font(uharfbuzz.Face(font.data(), font.member))
    if shaper.face.has_var_data:  # left alone, many are at their thinnest
        shaper.set_variations({"wght": font.weight})
    return shaper


@cache
def has_colour(font: Font) -> bool:
    return bool({"COLR", "CBDT", "sbix", "SVG "} & set(harfbuzz(font).face.table_tags))


def has_outline(font: Font, glyph: int) -> bool:
    starts: list[object] = []
    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(lambda *point: starts.append(point))
    harfbuzz(font).draw_glyph(glyph, pen, None)
    return bool(starts)


@cache
def figure_height(font: Font) -> float:
    """The height of digits and capitals, in ems, for centring them."""
    shaper = harfbuzz(font)
    glyph = shaper.get_nominal_glyph(ord("7"))
    extents = glyph and shaper.get_glyph_extents(glyph)
    return float(extents.y_bearing / shaper.face.upem) if extents and extents.height else 0.7
