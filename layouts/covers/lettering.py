"""Display lettering. The words stay real text, over outlines of their own shape."""

from collections.abc import Iterable
from dataclasses import replace

from layouts.covers.panel import Panel
from layouts.drawing import Path, Segment, Shape, Text, moved
from layouts.text.shaping import outline, shape
from layouts.text.typeset import Paragraph


def headline(panel: Panel, text: str, parts: float, colour: str, height: float) -> Paragraph:
    """As large as fits, with its lines closer than a page would have them."""
    kind = panel.type("heading", parts, colour)
    if not panel.style.voice.tall and text.isascii():  # accents need the room
        kind = replace(kind, spacing=1.06)
    return panel.fitted(kind, text, height, 0.97)


def outlined(
    lines: Iterable[Shape], edge: str, rim: float, drop: float, hairline: float
) -> list[Shape]:
    """Fattened, with a rim and a shadow in the colour `edge`. Their depths are in ems."""
    behind: list[Shape] = []
    faces: list[Shape] = []
    for text in lines:
        assert isinstance(text, Text)
        letters, fat = _letters(text), 0.028 * text.size
        width = max(hairline, fat + 2 * rim * text.size)
        for share in (1, 0.5, 0):
            down = share * drop * text.size
            behind.append(Path(moved(letters, 1, down / 2, down), edge, width, edge))
        faces += [Path(letters, text.colour, fat), text] if fat >= hairline else [text]
    return behind + faces


def _letters(text: Text) -> list[Segment]:
    size = text.size
    return [
        segment
        for run in shape(text.face, text.text).runs
        for glyph in run.glyphs
        for segment in moved(
            outline(run.font, glyph.id), size, text.x + glyph.x * size, text.y + glyph.y * size
        )
    ]
