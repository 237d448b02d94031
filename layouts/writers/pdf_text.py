"""Shaped text as real, searchable PDF text in embedded subsets of its fonts."""

import io
from collections import defaultdict
from itertools import count, groupby
from typing import Any

from reportlab.pdfbase.ttfonts import TTFont

from layouts.text.fonts import Font, harfbuzz
from layouts.text.shaping import Run, shape
from layouts.writers.pdf_stream import Words


def load(font: Font) -> Any:
    return TTFont(font.name, io.BytesIO(font.data()), asciiReadable=False)


class TextWriter:
    """Belongs to one document."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._fonts: dict[Font, Any] = {}
        self._stand_ins: dict[tuple[Font, int], str] = {}
        self._written: dict[Words, str] = {}
        self._codes: dict[Font, dict[str, tuple[int, str, float]]] = defaultdict(dict)

    def operators(self, words: Words) -> str:
        """Shows the words, and ends the text object that the stream began for them."""
        if (shown := self._written.get(words)) is None:
            runs = shape(words.face, words.text).runs
            self._written[words] = shown = f"{self._runs(runs, round(words.size, 2))} ET"
        return shown

    def _runs(self, runs: tuple[Run, ...], size: float) -> str:
        parts = []
        pen = 0.0  # thousandths of an em, as PDF counts
        for run in runs:
            if run.font not in self._fonts:
                self._fonts[run.font] = load(run.font)
            font, codes = self._fonts[run.font], self._codes[run.font]
            nominal = [font.face.charToGlyph.get(ord(sign)) for sign in run.text]
            plain = nominal == [glyph.id for glyph in run.glyphs] and max(run.text) < "\ud800"
            signs = run.text if plain else [self._sign(run.font, g.id) for g in run.glyphs]
            placed = []
            for sign, glyph in zip(signs, run.glyphs):
                if sign not in codes:
                    ((subset, raw),) = font.splitString(sign, self._document)
                    codes[sign] = subset, f"<{raw.hex()}>", font.face.getCharWidth(ord(sign))
                subset, code, width = codes[sign]
                shift = round(pen - 1000 * glyph.x)
                placed.append((subset, glyph.y, f"{shift or ''}{code}"))
                pen += width - shift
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
