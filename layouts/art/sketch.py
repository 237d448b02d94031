"""Art is sketched on a 100 by 100 square, in SVG's path notation, and drawn at any size."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from layouts.drawing import Path, Segment, Shape, curve, ellipse, moved
from layouts.style import Style

INK = "ink"  # as a fill: the book's own ink


class Part(NamedTuple):
    segments: Sequence[Segment]
    fill: str | None = None
    outlined: bool = True


def dot(x: float, y: float, radius: float, fill: str = INK) -> Part:
    return Part(ellipse(x, y, radius), fill, outlined=False)


def path(notation: str) -> list[Segment]:
    """Absolute M, L, Q, C and Z. Further points after M or L are further lines."""
    segments: list[Segment] = []
    for verb, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", notation):
        n = tuple(map(float, text.split()))
        if verb in "ML":
            segments += [("L" if at else verb, n[at : at + 2]) for at in range(0, len(n), 2)]
        elif verb == "Q":
            *_, x, y = segments[-1][1]
            segments.append(curve((x, y), (n[0], n[1]), (n[2], n[3])))
        else:
            segments.append((verb, n))
    return segments


def outline_width(size: float, style: Style) -> float:
    """Finer, for its size, the larger a picture is."""
    return max(style.hairline, min(0.03 * size, 0.7 + 0.011 * size, 2.2 + 0.003 * size))


def sketch(parts: Sequence[Part], x: float, y: float, size: float, style: Style) -> list[Shape]:
    """The parts, centred on (x, y)."""
    width = outline_width(size, style)
    return [
        Path(
            moved(part.segments, size / 100, x - size / 2, y - size / 2),
            style.ink if part.outlined else None,
            width,
            style.ink if part.fill == INK else part.fill and style.paint(part.fill),
        )
        for part in parts
    ]
