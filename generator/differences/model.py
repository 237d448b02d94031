"""A spot-the-difference puzzle as data."""

from dataclasses import dataclass
from typing import Literal

from generator.scenes.model import Actor, Scene

Change = Literal["missing", "swapped", "flipped", "resized", "detail"]

# What any level must show. Lengths are in widths of a scene.
LEAST_TURN = 0.2  # of a silhouette, moved by a flip
LEAST_DETAIL = 0.027
DETAIL_INK = 0.009  # its area, for each unit of that: a ring so wide has it, and a mere stroke not
LEAST_PROP = 0.036  # the longer side of a piece of scenery that changes
MOST_SHRUNK = 0.72  # of its size


@dataclass(frozen=True)
class Spot:
    """A circle: its centre and its diameter."""

    x: float
    y: float
    size: float


@dataclass(frozen=True)
class Detail:
    layers: tuple[int, ...]
    spot: Spot
    ink: float  # the area that it changes plainly, in the ink that shows it least


@dataclass(frozen=True)
class Subject:
    """A picture, and which changes to it show in every ink. Its spots are in shares of its longer
    side, from its middle."""

    actor: Actor
    body: Spot
    turn: float = 0  # the share of its silhouette that a flip moves
    details: tuple[Detail, ...] = ()
    twins: tuple[str, ...] = ()  # those of the cast that could be taken for it


@dataclass(frozen=True)
class Difference:
    """Its ring on the second scene."""

    x: float
    y: float
    size: float  # the diameter
    change: Change


@dataclass(frozen=True)
class Frame:
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Differences:
    """`differences` and `frames` are in fractions of the longer side of the box round both scenes,
    from its top left."""

    differences: tuple[Difference, ...]
    scenes: tuple[Scene, Scene]
    frames: tuple[Frame, Frame]
    cast: tuple[Subject, ...]
    rating: float

    @property
    def width(self) -> float:
        """Of that box."""
        first, second = self.frames
        return second.x + second.width + first.x

    @property
    def height(self) -> float:
        first, second = self.frames
        return second.y + second.height + first.y
