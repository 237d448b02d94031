"""Shaped text as real, searchable PDF text in embedded subsets of its fonts.

Glyphs are written from left to right, since that is the order from which viewers work out the
order of reading.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, groupby
from typing import Any

from reportlab.pdfbase import pdfdoc

from layouts.text.direction import without_controls
from layouts.text.fonts import Font, harfbuzz
from layouts.text.shaping import Glyph, Run, shape
from layouts.writers.pdf_fonts import advance, embed
from layouts.writers.pdf_stream import Words

_Piece = tuple[Sequence[Glyph], str | None]  # with their text, if the font's table misspells it


class TextWriter:
    """Belongs to one document."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._names: dict[Font, str] = {}
        self._spellings: dict[Font, dict[int, str]] = {}
        self._written: dict[Words, str] = {}

    def operators(self, words: Words) -> str:
        """Shows the words, and ends the text object that the stream began for them."""
        if (shown := self._written.get(words)) is None:
            runs = shape(words.face, words.text).runs
            self._written[words] = shown = f"{self._runs(runs, round(words.size, 2))} ET"
        return shown

    def finish(self) -> None:
        """Embeds the glyphs that were shown."""
        fonts = self._document.idToObject[pdfdoc.BasicFonts].dict
        for font, name in self._names.items():
            fonts[name] = embed(self._document, font, self._spellings[font])

    def _runs(self, runs: tuple[Run, ...], size: float) -> str:
        parts = []
        pen = 0  # thousandths of an em, as PDF counts
        for run in runs:
            name = self._names.setdefault(run.font, f"F{len(self._names) + 1}")
            parts.append(f"/{name} {size:g} Tf")
            for glyphs, text in _pieces(run, self._spellings.setdefault(run.font, {})):
                body = []
                for drop, group in groupby(glyphs, lambda glyph: glyph.y):
                    codes = []
                    for glyph in group:
                        shift = pen - round(1000 * glyph.x)
                        codes.append(f"{shift or ''}<{glyph.id:04x}>")
                        pen += advance(run.font, glyph.id) - shift
                    shown = f"[{''.join(codes).replace('><', '')}] TJ"
                    body.append(f"{-drop * size:.2f} Ts {shown} 0 Ts" if drop else shown)
                if text is not None:
                    spelling = text.encode("utf-16-be").hex()
                    body = [f"/Span <</ActualText <feff{spelling}>>> BDC", *body, "EMC"]
                parts += body
        return " ".join(parts)


def _pieces(run: Run, spellings: dict[int, str]) -> list[_Piece]:
    """A glyph means what it first stood for, and that is added to `spellings`."""
    if not run.rtl and [spellings.get(glyph.id) for glyph in run.glyphs] == list(run.text):
        return [(run.glyphs, None)]
    pieces: list[_Piece] = []
    nominal = harfbuzz(run.font).get_nominal_glyph
    for glyphs, text in _clusters(run):
        if run.rtl:
            text = _ligatures().get(text, text)
        for glyph in glyphs:
            if glyph.id not in spellings:
                own = (sign for sign in " " + text if nominal(ord(sign)) == glyph.id)
                spellings[glyph.id] = next(own, text)
        if run.rtl:  # viewers place a cluster by its first glyph, which must not be a raised vowel
            glyphs.reverse()
        spelt = len(glyphs) == 1 and spellings[glyphs[0].id] == text
        pieces.append((glyphs, None if spelt else text))
    if all(text is None for _, text in pieces):
        return [(run.glyphs, None)]
    # A viewer would take the text of a whole right-to-left run for glyphs, and turn it round.
    return pieces if run.rtl else [(run.glyphs, without_controls(run.text))]


def _clusters(run: Run) -> Iterator[tuple[list[Glyph], str]]:
    """The smallest groups of glyphs that stand for whole characters."""
    starts = sorted({glyph.source for glyph in run.glyphs})
    ends = dict(zip(starts, [*starts[1:], len(run.text)]))
    for start, glyphs in groupby(run.glyphs, lambda glyph: glyph.source):
        yield list(glyphs), without_controls(run.text[start : ends[start]])


@cache
def _ligatures() -> dict[str, str]:
    """Unicode's single characters for Arabic ligatures. Viewers reverse a glyph's several letters,
    but search these as the letters that they join."""
    forms = map(chr, chain(range(0xFEFC, 0xFEF4, -1), range(0xFDFB, 0xFBE9, -1)))
    spelt = {unicodedata.normalize("NFKC", form): form for form in forms}
    return {letters: form for letters, form in spelt.items() if len(letters) > 1}
