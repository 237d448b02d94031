"""A picture's name in hollow letters, to colour in."""

from layouts.drawing import WHITE, Path, Segment, Shape, Text, moved
from layouts.style import Style
from layouts.text.shaping import ink_extent, outline, shape

_SWELL = 0.022  # ems, on each side of a stroke: more room for the crayon
_SPACING = 0.09  # ems between letters, where the script lets them part
_LEAST = 26  # points: smaller letters cannot be coloured


def hollow_name(
    name: str, top: float, width: float, height: float, pen: float, style: Style
) -> list[Shape]:
    """Centred in this band; nothing, if it is too long for it. Each letter is drawn thick in ink
    and then thinner in white, which hides the overlaps within a font's letters."""
    face, text = style.faces["heading"], name[:1].upper() + name[1:]
    shaped = shape(face, text)
    glyphs = [(run.font, glyph) for run in shaped.runs for glyph in run.glyphs]
    spacing = _SPACING if len(glyphs) == len(text) and max(text) < "\u0530" else 0
    above, below = ink_extent(face, text)
    span = shaped.width + spacing * (len(glyphs) - 1)
    size = min((width - 2 * pen) / (span + 0.15), (height - 2 * pen) / (below - above + 3 * _SWELL))
    if size < _LEAST:
        return []
    left, base = (width - span * size) / 2, top + (height - (above + below) * size) / 2
    segments: list[Segment] = []
    for index, (font, glyph) in enumerate(glyphs):
        x = left + (glyph.x + index * spacing) * size
        segments += moved(outline(font, glyph.id), size, x, base + glyph.y * size)
    swell = 2 * _SWELL * size
    edge = max(style.hairline, min(pen, size / 30))
    # The white of the letters is also real text, to be searched and read aloud.
    starts = [left + (glyph.x + n * spacing) * size for n, (_, glyph) in enumerate(glyphs)]
    pieces = zip(starts, text) if spacing else [(left, text)]
    return [
        Path(segments, style.ink, swell + 2 * edge),
        Path(segments, WHITE, swell, WHITE),
        *(Text(x, base, piece, face, size, WHITE) for x, piece in pieces),
    ]
