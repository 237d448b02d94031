"""What is printed with the grid: clues, pictures or words, under their headings."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from layouts.drawing import Path, Shape, arrow, line
from layouts.style import Role, Style
from layouts.text.typeset import Type

_ROLES: tuple[Role, Role] = ("body", "bold")


class Scale(NamedTuple):
    """How large a listing is set."""

    body: Type
    bold: Type
    heading: Type
    picture: float

    @property
    def gutter(self) -> float:
        return 1.5 * self.body.size


def scale_of(size: float, picture: float, style: Style) -> Scale:
    spacing = 1.45 if style.voice.tall else 1.25
    body, bold = (replace(style.type(role, size), spacing=spacing) for role in _ROLES)
    return Scale(body, bold, style.type("heading", size), picture)


@dataclass(frozen=True)
class Heading:
    text: str
    way: Literal["across", "down", ""] = ""  # shown by an arrow, for those who cannot yet read

    def width(self, scale: Scale) -> float:
        return scale.bold.width(self.text) + 1.5 * scale.bold.size * bool(self.way)

    @staticmethod
    def height(scale: Scale) -> float:
        return scale.bold.leading + 0.5 * scale.bold.size

    def draw(self, x: float, top: float, width: float, scale: Scale, style: Style) -> list[Shape]:
        size, middle = scale.bold.size, top + scale.bold.leading / 2
        foot, weight = top + scale.bold.leading + 0.1 * size, style.line(0.6)
        shapes: list[Shape] = [
            scale.bold.at(self.text, x, middle)._replace(colour=style.accent),
            Path(line(x + weight, foot, x + width - weight, foot), style.accent, weight),
        ]
        if self.way:
            centre, half = x + self.width(scale) - 0.55 * size, 0.42 * size
            dx, dy = (half, 0) if self.way == "across" else (0, half)
            ends = (centre - dx, middle - dy), (centre + dx, middle + dy)
            shapes += arrow(*ends, max(style.hairline, size / 9), 0.42 * size, style.accent)
        return shapes


class Setting(NamedTuple):
    """A listing at one width, measured but not yet drawn."""

    height: float
    draw: Callable[[Style], list[Shape]]
    merit: float = 1  # less where it reads less well


class Listing(ABC):
    """Hashable, since a room holds one."""

    has_pictures = False

    @abstractmethod
    def settings(self, width: float, scale: Scale) -> list[Setting]:
        """The ways to set it. There are none where it is too narrow."""

    @abstractmethod
    def most_height(self, width: float, scale: Scale) -> float:
        """One of its settings is no taller than this, whichever words go across."""

    @abstractmethod
    def unplaced(self) -> "Listing":
        """With all that the seed decides taken out, and the same `most_height`."""

    @abstractmethod
    def least_width(self, scale: Scale) -> float: ...
