"""Text to positioned glyphs, by HarfBuzz. All measures are in ems, with y pointing down."""

from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import regex
import uharfbuzz

from layouts.drawing import Segment, curve
from layouts.text.fonts import Face, Font, harfbuzz

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\n]")


class Glyph(NamedTuple):
    id: int
    x: float
    y: float


class Run(NamedTuple):
    font: Font
    text: str
    glyphs: tuple[Glyph, ...]


class Shaped(NamedTuple):
    runs: tuple[Run, ...]
    width: float


def letters(text: str) -> list[str]:
    """Each letter with its marks."""
    return regex.findall(r"\X", text)


@lru_cache(maxsize=1 << 12)
def _lacking(font: Font, letter: str) -> str:
    glyph = harfbuzz(font).get_nominal_glyph
    return "".join(sign for sign in _INVISIBLE.sub("", letter) if not glyph(ord(sign)))


def _font_for(face: Face, letter: str) -> Font | None:
    return next((font for font in face if not _lacking(font, letter)), None)


def missing_character(face: Face, text: str) -> str | None:
    """The first character that would print as an empty box."""
    for letter in letters(text):
        if _font_for(face, letter) is None:
            return min((_lacking(font, letter) for font in face), key=len)[0]
    return None


def _by_font(face: Face, text: str) -> list[tuple[Font | None, str]]:
    if text and text.isascii() and _has_ascii(face[0]):
        return [(face[0], text)]
    groups = groupby(letters(text), lambda letter: _font_for(face, letter))
    return [(font, "".join(group)) for font, group in groups]


@cache
def _has_ascii(font: Font) -> bool:
    return not _lacking(font, "".join(map(chr, range(32, 127))))


@lru_cache(maxsize=1 << 14)
def shape(face: Face, text: str) -> Shaped:
    runs = []
    pen = 0.0
    for font, part in _by_font(face, text):
        if font is None:
            raise LookupError(f"no font has the characters {part!r}")
        shaper, buffer = harfbuzz(font), uharfbuzz.Buffer()
        buffer.add_str(part)
        buffer.language = "und"  # or HarfBuzz would ask the machine's locale
        buffer.guess_segment_properties()
        uharfbuzz.shape(shaper, buffer, {"liga": False})  # ligatures hide words from searches
        em = shaper.face.upem
        glyphs = []
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions):
            glyphs.append(Glyph(info.codepoint, pen + place.x_offset / em, -place.y_offset / em))
            pen += place.x_advance / em
        runs.append(Run(font, part, tuple(glyphs)))
    return Shaped(tuple(runs), pen)


@cache
def outline(font: Font, glyph: int) -> list[Segment]:
    pen = _Pen(harfbuzz(font).face.upem)
    harfbuzz(font).draw_glyph_with_pen(glyph, pen)
    return pen.segments


def ink_extent(face: Face, text: str) -> tuple[float, float]:
    """How far the text reaches above the baseline (a negative figure), and below it."""
    heights = [
        glyph.y + y
        for run in shape(face, text).runs
        for glyph in run.glyphs
        for _, numbers in outline(run.font, glyph.id)
        for y in numbers[1::2]
    ]
    return min(heights, default=-0.7), max(heights, default=0)


class _Pen:
    """Takes down an outline. The method names are the ones that font tools call."""

    def __init__(self, em: int) -> None:
        self.em = em
        self.segments: list[Segment] = []

    def _point(self, point: tuple[float, float]) -> tuple[float, float]:
        return point[0] / self.em, -point[1] / self.em

    def moveTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("M", self._point(point)))

    def lineTo(self, point: tuple[float, float]) -> None:
        self.segments.append(("L", self._point(point)))

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:
        *_, x, y = self.segments[-1][1]
        self.segments.append(curve((x, y), self._point(control), self._point(end)))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.segments.append(("C", tuple(n for point in points for n in self._point(point))))

    def closePath(self) -> None:
        self.segments.append(("Z", ()))
