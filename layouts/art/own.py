"""A picture of the user's."""

from dataclasses import dataclass, field
from functools import cached_property

from generator.outlines.pixels import decode
from layouts.art.art import Art, Finish
from layouts.drawing import Group, Shape
from layouts.pictures import cut_out
from layouts.style import Style
from layouts.transforms import scaling


@dataclass(frozen=True)
class OwnArt(Art):
    name: str
    data: bytes = field(repr=False)

    @cached_property
    def extent(self) -> tuple[float, float]:
        width, height = decode(self.data).size
        return width / max(width, height), height / max(width, height)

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
        art = cut_out(self.data, size, size, black=style.black or finish in ("grey", "lines"))
        centred = Group(art.shapes, -art.width / 2, -art.height / 2)
        return [Group([centred], x, y, angle, scaling(-1 if flipped else 1, 1))]
