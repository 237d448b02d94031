"""Text to positioned glyphs, by HarfBuzz. All measures are in ems, with y pointing down."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, groupby
from typing import Any, NamedTuple

import regex
import uharfbuzz

from layouts.drawing import Segment, curve
from layouts.text.direction import left_to_right, levels
from layouts.text.fonts import Face, Font, harfbuzz, has_colour, has_outline

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\n]")
_NON_JOINER = "\u200c"


class Glyph(NamedTuple):
    id: int
    x: float
    y: float
    source: int  # where in its run's text the characters that it shows begin


_glyph = partial(tuple.__new__, Glyph)  # twice as quick as Glyph(), and called for every letter


class Run(NamedTuple):
    font: Font
    text: str
    glyphs: tuple[Glyph, ...]  # from left to right
    rtl: bool


class Shaped(NamedTuple):
    runs: tuple[Run, ...]  # from left to right
    width: float


class _Item(NamedTuple):
    """A stretch of text that can be shaped as one."""

    start: int
    end: int
    font: Font
    script: str | None
    rtl: bool


def letters(text: str) -> list[str]:
    """Each letter with its marks."""
    return regex.findall(r"\X", text)


@lru_cache(maxsize=1 << 12)
def _lacking(font: Font, letter: str) -> str:
    return "".join(sign for sign in _INVISIBLE.sub("", letter) if not _has(font, sign))


def _has(font: Font, sign: str) -> bool:
    glyph = harfbuzz(font).get_nominal_glyph(ord(sign))
    if glyph and has_colour(font) and not sign.isspace():
        return has_outline(font, glyph)  # a picture alone would print blank
    return bool(glyph)


def _font_for(face: Face, letter: str) -> Font | None:
    return next((font for font in face if not _lacking(font, letter)), None)


def missing_character(face: Face, text: str) -> str | None:
    """The first character that would print as an empty box."""
    if text.isascii() and text.isprintable() and _has_ascii(face[0]):
        return None
    for letter in letters(text):
        if _font_for(face, letter) is None:
            return min((_lacking(font, letter) for font in face), key=len)[0]
    return None


def _items(face: Face, text: str) -> list[_Item]:
    """Split by direction, font and script, and put in order from left to right."""
    if text and text.isascii() and _has_ascii(face[0]):
        return [_Item(0, len(text), face[0], None, False)]
    signs, depths = letters(text), levels(text)
    starts = [0, *accumulate(map(len, signs))]
    fonts = [_font_for(face, letter) for letter in signs]
    items, first = [], 0
    kinds = zip((depths[start] for start in starts[:-1]), fonts, _scripts(signs))
    for (level, font, script), group in groupby(kinds):
        start, end = starts[first], starts[first := first + len(list(group))]
        if font is None:
            raise LookupError(f"no font has the characters {text[start:end]!r}")
        items.append((level, _Item(start, end, font, script, level % 2 == 1)))
    return left_to_right(items)


def _scripts(signs: list[str]) -> Sequence[str | None]:
    """Spaces, digits and punctuation go with the script before them, or else with the first."""
    own = [_script(letter) for letter in signs]
    current = next(filter(None, own), None)
    return [current := script or current for script in own]


@lru_cache(maxsize=1 << 12)
def _script(letter: str) -> str | None:
    buffer = uharfbuzz.Buffer()
    buffer.add_str(letter)
    buffer.guess_segment_properties()
    return buffer.script or None


@cache
def _has_ascii(font: Font) -> bool:
    return not _lacking(font, "".join(map(chr, range(32, 127))))


@lru_cache(maxsize=1 << 14)
def shape(face: Face, text: str) -> Shaped:
    runs = []
    pen = 0.0
    for item in _items(face, text):
        buffer, em = _shaped(text, item), harfbuzz(item.font).face.upem
        glyphs, start = [], item.start
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or ()):
            x, y = pen + place.x_offset / em, -place.y_offset / em
            glyphs.append(_glyph((info.codepoint, x, y, info.cluster - start)))
            pen += place.x_advance / em
        if glyphs:
            runs.append(Run(item.font, text[item.start : item.end], tuple(glyphs), item.rtl))
    return Shaped(tuple(runs), pen)


def _shaped(text: str, item: _Item) -> Any:
    """HarfBuzz sees the whole text, so letters join across items. It also mirrors brackets."""
    buffer = uharfbuzz.Buffer()
    if item.end - item.start == len(text):
        buffer.add_str(text)  # quicker
    else:
        buffer.add_codepoints(list(map(ord, text)), item.start, item.end - item.start)
    # Persian spells with the non-joiner, so that keeps its place in a PDF's text.
    if not text.isascii() and _NON_JOINER not in text:
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.language = "und"  # or HarfBuzz would ask the machine's locale
    buffer.direction = "rtl" if item.rtl else "ltr"
    if item.script:
        buffer.script = item.script
    buffer.guess_segment_properties()
    # Ligatures hide words from searches, but other scripts may need theirs to be read at all.
    features = {"liga": False} if item.script in (None, "Latn", "Cyrl", "Grek") else {}
    uharfbuzz.shape(harfbuzz(item.font), buffer, features)
    return buffer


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
    # PDFium, with which preflight measures, gives a glyph a 64th more than its height.
    return min(heights, default=-0.7) * 65 / 64, max(heights, default=0)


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
