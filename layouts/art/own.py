"""A picture of the user's."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil, log2

from generator.outlines.svg_file import SIDE
from generator.outlines.svg_tree import is_svg
from layouts.art.art import Art, Finish
from layouts.art.svg.inking import inked
from layouts.art.svg.vectors import vectors
from layouts.drawing import Group, Shape
from layouts.pictures import proportions, sticker
from layouts.style import Style
from layouts.transforms import scaling


@dataclass(frozen=True)
class OwnArt(Art):
    """It is as large as what it shows, without its empty margins. As lines, it is grey. It is
    never flipped: there is no telling which way it faces, and it may have words on it."""

    name: str
    data: bytes = field(repr=False)

    @property
    def extent(self) -> tuple[float, float]:
        return proportions(self.data)

    def draw(
        self,
        x: float,
        y: float,
        size: float,
        style: Style,
        finish: Finish | None = None,
        *,
        angle: float = 0,
        flipped: bool = False,
    ) -> list[Shape]:
        if size <= 0:
            return []
        black = style.black or finish in ("grey", "lines")
        scale = max(size - style.hairline, size / 2) / SIDE  # a thickened line needs room
        # In steps, so that pictures of much the same size are stored as one.
        thinnest = 2 ** (ceil(2 * log2(max(style.hairline / scale, 0.01))) / 2)
        if (shapes := _in_vectors(self.data, thinnest, style.least_tint, black)) is None:
            shapes, scale = [sticker(self.data, size, black)], size / SIDE
        return [Group(shapes, x, y, angle, scaling(scale), reused=True)]


@lru_cache(maxsize=512)
def _in_vectors(data: bytes, thinnest: float, tint: float, black: bool) -> Sequence[Shape] | None:
    found = vectors(data) if is_svg(data) else None
    return inked(found.shapes, thinnest, tint, black) if found else None
