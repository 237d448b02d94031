"""A picture as line art. Its longer side is 1 long, and the origin is at its top left."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.outlines.geometry import Point

Loop = tuple[Point, ...]  # the last point joins the first, which is not repeated


class Patch(NamedTuple):
    """One closed area, as a child would colour it. It stops 0.002 short of the middle of each
    line, so a line that lies within it, such as a smile, is a thin hole."""

    loops: tuple[Loop, ...]  # the outer one and then its holes, to fill even-odd
    colour: str  # "#rrggbb"; white throughout a line drawing
    size: float  # its area
    centre: Point  # of the largest circle within it
    radius: float


class Line(NamedTuple):
    points: tuple[Point, ...]  # a closed line ends with its first point
    on_outline: bool


@dataclass(frozen=True)
class Plate:
    """To print it, fill `areas`, fill `inked` with ink, and stroke `lines` 0.005 wide or more."""

    name: str
    width: float
    height: float
    outline: Loop  # of the main body, clockwise on the page, in steps of 0.01 at most
    areas: tuple[Patch, ...]  # the largest first
    lines: tuple[Line, ...]  # only what shows
    inked: tuple[tuple[Loop, ...], ...]  # solid patches, such as eyes, each to fill even-odd
    silhouette: tuple[Loop, ...] = ()  # all that it covers, loose parts too, to fill even-odd

    def __hash__(self) -> int:
        return hash((self.name, self.width, self.height, len(self.outline)))
