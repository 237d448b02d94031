"""A user's shapes within a printer's rules."""

from collections.abc import Iterable

from layouts.colours import deepened, grey
from layouts.drawing import Group, Path, Shape


def inked(shapes: Iterable[Shape], thinnest: float, least_tint: float, black: bool) -> list[Shape]:
    """Only a line or a tint that the press would lose is changed, and by no more than it needs."""

    def paint(colour: str | None) -> str | None:
        return colour and deepened(grey(colour) if black else colour, least_tint)

    found: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Group):
            squeeze = shape.transform.area / shape.transform.stretch
            inner = inked(shape.shapes, thinnest / squeeze, least_tint, black)
            found.append(Group(inner, transform=shape.transform, clip=shape.clip))
        elif isinstance(shape, Path):
            width = max(shape.width, thinnest) if shape.stroke else shape.width
            fill, stroke = paint(shape.fill), paint(shape.stroke)
            found.append(shape._replace(fill=fill, stroke=stroke, width=width))
    return found
