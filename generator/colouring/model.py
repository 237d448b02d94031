"""A colouring page. Places and lengths are fractions of its longer side, from its top left."""

from dataclasses import dataclass
from typing import Literal

from generator.levels import Level

Point = tuple[float, float]
Line = tuple[Point, ...]
Style = Literal["plain", "numbers", "sums"]
Size = tuple[int, int]  # across and down, in ems of the smallest label

PLUS, MINUS, TIMES = "+", "−", "×"
# The box that is kept clear for a label, in ems: each sign's width, the air at its ends together,
# and its height.
SIGN_WIDTH, LABEL_AIR, LABEL_HEIGHT = 0.6, 0.25, 1.0
CRAYONS = {
    "red": "#f03e3e",
    "orange": "#ff922b",
    "yellow": "#ffd93b",
    "light-green": "#a9e66b",
    "green": "#37b24d",
    "light-blue": "#a5d8ff",
    "blue": "#3b8fe8",
    "purple": "#9775fa",
    "pink": "#faa2c1",
    "peach": "#ffd8b0",
    "brown": "#a9703c",
    "grey": "#adb5bd",
    "black": "#495057",
    "white": "#ffffff",
}
_COLOURS: dict[Level, int] = {"beginner": 7, "easy": 8, "medium": 8, "hard": 9, "expert": 10}
_ROOM_FOR_A_COLOUR = 110  # square ems


def most_colours(level: Level, size: Size) -> int:
    """A small picture has fewer, or its key would outgrow it."""
    return max(4, min(_COLOURS[level], size[0] * size[1] // _ROOM_FOR_A_COLOUR))


@dataclass(frozen=True)
class Patch:
    """A piece of the picture that its lines enclose. A loop within another is a hole."""

    loops: tuple[Line, ...]
    colour: str  # a crayon
    given: bool = False  # too small for a label: printed already coloured, or white in black ink


@dataclass(frozen=True)
class Label:
    x: float  # of its centre
    y: float
    size: float  # of its type
    label: str
    colour: str
    patch: int


@dataclass(frozen=True)
class KeyEntry:
    number: int
    colour: str


@dataclass(frozen=True)
class Colouring:
    picture: str
    style: Style
    size: Size
    pen: float  # the width of its lines
    patches: tuple[Patch, ...]  # a plain picture needs none
    lines: tuple[Line, ...]  # a closed one ends with its first point
    inked: tuple[Line, ...]  # loops of solid ink, such as eyes
    areas: tuple[Label, ...]  # a large patch has several
    key: tuple[KeyEntry, ...]
    rating: float
