"""The letter shapes that name mazes are cut from.

Seeds draw on these, so they come straight from fixed font files, and not through the typesetting in
layouts, which is free to improve.
"""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any

import regex
import uharfbuzz

from generator.outlines.geometry import Point, along, between

FONTS = ("NotoSans-Bold", "NotoSansTamil-Bold", "Andika-Bold")
CURVE_STEPS = 6
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def letters(text: str) -> list[str]:
    return regex.findall(r"\X", text)


def lacking(text: str) -> str | None:
    """The first letter that no font has."""
    return next((letter for letter in letters(text) if _font_for(letter) is None), None)


def width_of(text: str) -> float:
    """In ems."""
    return sum(advance for *_, advance in _glyphs(text))


def outlines(text: str, em: float, origin: Point) -> list[list[Point]]:
    """With y down, `em` units to the em, and the baseline starting `origin` ems from (0, 0)."""
    found: list[list[Point]] = []
    for font, glyph, (x, y), _ in _glyphs(text):
        pen = _Pen(font.face.upem, em, ((origin[0] + x) * em, (origin[1] + y) * em))
        font.draw_glyph_with_pen(glyph, pen)
        found += pen.outlines
    return found


@cache
def _font(name: str) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face((files("layouts") / f"fonts/{name}.ttf").read_bytes()))


def _font_for(letter: str) -> str | None:
    codes = [ord(sign) for sign in _INVISIBLE.sub("", letter)]
    return next((name for name in FONTS if all(map(_font(name).get_nominal_glyph, codes))), None)


def _glyphs(text: str) -> Iterator[tuple[Any, int, Point, float]]:
    """The font, number, place and advance of each."""
    pen = 0.0
    for name, run in groupby(letters(text), _font_for):
        font, buffer = _font(name), uharfbuzz.Buffer()
        buffer.add_str("".join(run))
        buffer.language = "und"  # or HarfBuzz would ask the machine's locale
        buffer.guess_segment_properties()
        uharfbuzz.shape(font, buffer, {"liga": False})
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions):
            x, y, advance = (n / font.face.upem for n in (at.x_offset, -at.y_offset, at.x_advance))
            yield font, info.codepoint, (pen + x, y), advance
            pen += advance


class _Pen:
    """Flattens an outline. The method names are the ones that HarfBuzz calls."""

    def __init__(self, units: int, em: float, origin: Point) -> None:
        self._units, self._em, self._origin = units, em, origin
        self._last: Point = (0, 0)
        self.outlines: list[list[Point]] = []

    def _in_ems(self, point: Point) -> Point:
        return point[0] / self._units, -point[1] / self._units

    def _placed(self, point: Point) -> Point:
        return point[0] * self._em + self._origin[0], point[1] * self._em + self._origin[1]

    def moveTo(self, point: Point) -> None:
        self.outlines.append([])
        self.lineTo(point)

    def lineTo(self, point: Point) -> None:
        self._last = self._in_ems(point)
        self.outlines[-1].append(self._placed(self._last))

    def qCurveTo(self, control: Point, end: Point) -> None:
        start, control, end = self._last, self._in_ems(control), self._in_ems(end)
        self._cubic(between(start, control, 2 / 3), between(end, control, 2 / 3), end)

    def curveTo(self, *points: Point) -> None:
        self._cubic(*map(self._in_ems, points))

    def _cubic(self, *cubic: Point) -> None:
        self._last = cubic[-1]
        points = [self.outlines[-1][-1], *map(self._placed, cubic)]
        self.outlines[-1] += [along(points, n / CURVE_STEPS) for n in range(1, CURVE_STEPS + 1)]

    def closePath(self) -> None:
        """Every outline is closed."""
