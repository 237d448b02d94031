"""Shaped text as real, searchable PDF text in embedded subsets of its fonts."""

import io
from itertools import count, groupby
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from layouts.drawing import Text
from layouts.text.fonts import Face, Font, harfbuzz
from layouts.text.shaping import Run, shape
from layouts.writers.pdf_stream import fill_colour


def load(font: Font) -> Any:
    return TTFont(font.name, io.BytesIO(font.data()), asciiReadable=False)


class TextWriter:
    """Belongs to one document."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._fonts: dict[Font, Any] = {}
        self._stand_ins: dict[tuple[Font, int], str] = {}
        self._written: dict[tuple[Face, str, float], str] = {}

    def operators(self, text: Text) -> str:
        key = (text.face, text.text, text.size)
        if (body := self._written.get(key)) is None:
            runs = shape(text.face, text.text).runs
            self._written[key] = body = self._runs(runs, round(text.size, 2))
        return f"{fill_colour(text.colour)} BT 1 0 0 -1 {text.x:.2f} {text.y:.2f} Tm {body} ET"

    def _runs(self, runs: tuple[Run, ...], size: float) -> str:
        parts = []
        pen = 0.0  # thousandths of an em, as PDF counts
        for run in runs:
            if run.font not in self._fonts:
                self._fonts[run.font] = load(run.font)
            font = self._fonts[run.font]
            nominal = [font.face.charToGlyph.get(ord(sign)) for sign in run.text]
            plain = nominal == [glyph.id for glyph in run.glyphs] and max(run.text) < "\ud800"
            signs = run.text if plain else [self._sign(run.font, g.id) for g in run.glyphs]
            placed = []
            for sign, glyph in zip(signs, run.glyphs):
                ((subset, code),) = font.splitString(sign, self._document)
                shift = round(pen - 1000 * glyph.x)
                placed.append((subset, glyph.y, f"{shift or ''}<{code.hex()}>"))
                pen += font.face.getCharWidth(ord(sign)) - shift
            body = []
            for (subset, drop), group in groupby(placed, lambda item: item[:2]):
                name = font.getSubsetInternalName(subset, self._document)
                shown = f"{name} {size:g} Tf [{''.join(item[2] for item in group)}] TJ"
                body.append(f"{-drop * size:.2f} Ts {shown} 0 Ts" if drop else shown)
            if not plain:  # glyphs were joined or reordered: say what they spell
                spelling = run.text.encode("utf-16-be").hex()
                body = [f"/Span <</ActualText <feff{spelling}>>> BDC", *body, "EMC"]
            parts += body
        return " ".join(parts)

    def _sign(self, font: Font, glyph: int) -> str:
        """A character that selects this glyph; a private one if it has none of its own."""
        if (font, glyph) not in self._stand_ins:
            face = self._fonts[font].face
            code = min(face.glyphToChar.get(glyph, [0x10000]))
            if not 0x20 <= code <= 0xFFFF:
                code = next(code for code in count(0xE000) if code not in face.charToGlyph)
                shaper = harfbuzz(font)
                face.charToGlyph[code] = glyph
                face.charWidths[code] = 1000 * shaper.get_glyph_h_advance(glyph) / shaper.face.upem
            self._stand_ins[font, glyph] = chr(code)
        return self._stand_ins[font, glyph]
