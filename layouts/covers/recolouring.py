"""Changing every colour of a finished drawing."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from layouts.drawing import Group, Path, Shape, Text


def recoloured(shapes: Iterable[Shape], change: Callable[[str], str]) -> list[Shape]:
    def changed(shape: Shape) -> Shape:
        if isinstance(shape, Path):
            stroke, fill = shape.stroke, shape.fill
            return shape._replace(stroke=stroke and change(stroke), fill=fill and change(fill))
        if isinstance(shape, Text):
            return shape._replace(colour=change(shape.colour))
        if isinstance(shape, Group):
            return replace(shape, shapes=recoloured(shape.shapes, change))
        return shape

    return [changed(shape) for shape in shapes]
