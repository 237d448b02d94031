"""The library's pictures: flat parts with one ink outline, on a 100 by 100 square.

A file holds only <path> elements, back to front, in absolute M, L, C and Z and filled even-odd.
stroke="none" leaves a part without its outline. The class `feature` marks what a maze of its shape
draws in, and `detail` what it could do without.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from xml.etree import ElementTree

from generator.outlines.geometry import bounds
from layouts.art.art import Art, Finish
from layouts.art.sketch import INK, outline_width, path
from layouts.colours import grey
from layouts.drawing import WHITE, Box, Group, Path, Segment, Shape, moved, points_of
from layouts.style import Style
from layouts.transforms import scaling

FILE_INK = "#22304a"  # in a file, this stands for the book's own ink


class Layer(NamedTuple):
    segments: Sequence[Segment]
    fill: str | None
    outlined: bool
    feature: bool
    detail: bool

    @property
    def is_shading(self) -> bool:
        """A patch of colour that line art leaves out."""
        return not self.outlined and self.fill not in (INK, WHITE)


@dataclass(frozen=True)
class Illustration(Art):
    name: str
    folder: str
    without: tuple[int, ...] = ()  # layers that `draw` leaves out; the rest stay where they were

    @property
    def layers(self) -> tuple[Layer, ...]:
        return _read(self.folder, self.name)

    @property
    def box(self) -> Box:
        return _box(self)

    @property
    def extent(self) -> tuple[float, float]:
        left, top, right, bottom = self.box
        side = max(right - left, bottom - top)
        return (right - left) / side, (bottom - top) / side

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
        finish = finish or ("lines" if style.black else "colour")
        line = outline_width(size, style)
        left, top, right, bottom = self.box
        scale = (size - line) / max(right - left, bottom - top)
        shapes = [
            Path(
                layer.segments,
                style.ink if layer.outlined else None,
                line / scale,
                painted(layer.fill, finish, style),
                even_odd=True,
            )
            for index, layer in enumerate(_centred(self))
            if index not in self.without and not (finish == "lines" and layer.is_shading)
        ]
        return [
            Group(shapes, x, y, angle, scaling(-scale if flipped else scale, scale), reused=True)
        ]


def painted(fill: str | None, finish: Finish, style: Style) -> str | None:
    if fill is None or fill == INK:
        return fill and style.ink
    if finish == "lines" or fill == WHITE:
        return WHITE
    return style.paint(grey(fill) if finish == "grey" else fill)


@cache
def _read(folder: str, name: str) -> tuple[Layer, ...]:
    layers = []
    for element in ElementTree.fromstring(
        (files("layouts") / f"art/{folder}/{name}.svg").read_bytes()
    ):
        notation, fill = element.get("d", ""), element.get("fill", "")
        if not (
            re.fullmatch(r"M[MLCZ\d .-]+", notation) and re.fullmatch("none|#[0-9a-f]{6}", fill)
        ):
            raise ValueError(f"{folder}/{name}.svg is not in the library's plain form")
        classes = element.get("class", "").split()
        paint = {"none": None, FILE_INK: INK}.get(fill, fill)
        outlined = element.get("stroke") != "none"
        layers.append(
            Layer(path(notation), paint, outlined, "feature" in classes, "detail" in classes)
        )
    return tuple(layers)


@cache
def _box(picture: Illustration) -> Box:
    return bounds([point for layer in picture.layers for point in points_of(layer.segments, 6)])


@cache
def _centred(picture: Illustration) -> list[Layer]:
    left, top, right, bottom = picture.box
    x, y = -(left + right) / 2, -(top + bottom) / 2
    return [layer._replace(segments=moved(layer.segments, 1, x, y)) for layer in picture.layers]
