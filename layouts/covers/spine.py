"""The spine, drawn along the x axis from its top."""

from layouts.colours import readable_on
from layouts.covers.marks import volume_colour
from layouts.covers.panel import Panel
from layouts.drawing import INCH, WHITE, Path, Shape, rectangle
from layouts.printers import SMALLEST_TYPE
from layouts.style import Role
from layouts.text.shaping import ink_extent
from layouts.text.typeset import CENTRE, LEFT, RIGHT, Type


def spine(panel: Panel, thickness: float, room: float) -> list[Shape]:
    """Text may take `room` of its thickness. What is too tall for that is left out."""
    style, manuscript, ink = panel.style, panel.manuscript, readable_on(panel.style.cover)
    start, end = panel.safe, panel.height - panel.safe

    def largest(role: Role, text: str, most: float, width: float, colour: str) -> Type | None:
        top, bottom = ink_extent(style.faces[role], text)
        if not text or (size := min(most, (room - 0.1) / (bottom - top))) < SMALLEST_TYPE:
            return None
        fitting = 0.99 * width / style.type(role, 1).width(text)
        return style.type(role, max(SMALLEST_TYPE, min(size, fitting)), colour)

    def centred(kind: Type, text: str, x: float, align: float) -> Shape:
        middle = kind.size * sum(ink_extent(kind.face, text)) / 2
        return kind.at(text, x, 0, align)._replace(y=-middle)

    shapes: list[Shape] = []
    if (volume := manuscript.volume) and thickness:
        kind = largest("bold", volume, 26, 0.2 * (end - start), WHITE)
        length = max(0.9 * INCH, kind.width(volume) + 20 if kind else 0)
        for rim, colour in ((2.5, WHITE), (0, volume_colour(volume))):
            tab = rectangle(start - rim, -thickness / 2, length + 2 * rim, thickness)
            shapes.append(Path(tab, fill=colour))
        shapes += [centred(kind, volume, start + length / 2, CENTRE)] if kind else []
        start += length + 16
    title, author = manuscript.title, manuscript.author
    if (kind := largest("heading", title, 26, end - start, ink)) is None:
        return shapes
    small = largest("bold", author, max(SMALLEST_TYPE, 0.8 * kind.size), 0.35 * (end - start), ink)
    if small and small.width(author) <= 0.4 * (end - start):
        shapes.append(centred(small, author, end, RIGHT))
        end -= small.width(author) + 2 * kind.size
        kind = largest("heading", title, 26, end - start, ink) or kind
    (line,) = kind.fit(title, end - start, 1.5 * kind.size, kind.size).lines
    return [*shapes, centred(kind, line, start, LEFT)]
