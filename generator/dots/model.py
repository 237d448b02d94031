"""A dot-to-dot puzzle. Its lengths are shares of the longer side of its frame."""

from dataclasses import dataclass

from generator.outlines.geometry import Point

Line = tuple[Point, ...]
Box = tuple[float, float, float, float]  # left, top, right, bottom

LEAST_GAP = 4.0  # millimetres between any two dots, in print
POINT = 25.4 / 72  # in millimetres
# In ems of the labels' type.
DOT_RADIUS = 0.22
RING_RADIUS = 0.46  # round the first dot, to the outside of its line
LINE_WIDTH = 0.15  # at most
LABEL_HEIGHT = 1.1


@dataclass(frozen=True)
class DotsOptions:
    dots: int
    labels: str
    alphabet: str  # a language
    size: int  # the least length of the frame's longer side in print, in millimetres
    label_size: int  # in points, at that size

    @property
    def em(self) -> float:
        return self.label_size * POINT / self.size


@dataclass(frozen=True)
class DotsPuzzle:
    picture: str
    width: float
    height: float
    dots: tuple[Point, ...]  # in order; the last is joined to the first
    labels: tuple[str, ...]
    label_boxes: tuple[Box, ...]  # each holds its label, centred
    counting: str  # the sort of labels
    alphabet: str
    lines: tuple[Line, ...]  # already drawn
    inked: tuple[tuple[Line, ...], ...]  # solid patches, each an outline and its holes
    size: int  # the least length of the frame's longer side in print, in millimetres
    em: float  # the size of the labels' type
    rating: float
