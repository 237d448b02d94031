"""What the pages need from a puzzle of any kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from layouts.drawing import Animation, Drawing
from layouts.style import Style


@dataclass(frozen=True)
class Room:
    """The least space that a figure needs: a part that grows with it, and a part that does not."""

    width: float
    height: float
    extra_width: float = 0
    extra_height: float = 0

    def zoom(self, width: float, height: float) -> float:
        """How many times its least size the figure can be in this space. Under 1 it does
        not fit."""
        return min(
            (width - self.extra_width) / self.width, (height - self.extra_height) / self.height
        )


@dataclass(frozen=True)
class Panel:
    """One picture of a worked example."""

    caption: str
    room: Room
    draw: Callable[[float, float], Drawing]


@dataclass(frozen=True)
class Technique:
    """A way of reasoning, shown in a picture whose caption explains it."""

    name: str
    panel: Panel


@dataclass(frozen=True)
class Listing:
    """A part of a table: under a heading, rows of a short key and what it stands for."""

    heading: str
    rows: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Table:
    """Facts to look up while solving."""

    title: str
    note: str
    listings: Sequence[Listing]


@dataclass(frozen=True)
class Lesson:
    title: str
    rules: Sequence[str]
    panels: Sequence[Panel]
    tip: str
    techniques: Sequence[Technique] = ()  # after the panels
    key: str = ""  # how to read their pictures
    table: Table | None = None  # it starts a page


class Figure(ABC):
    """A puzzle together with the choices that only affect its look."""

    has_answer = True
    most_answers = 6  # to a page, unless the spec says how many

    @abstractmethod
    def name(self, style: Style) -> str:
        """Figures of one name share a how-to-play page."""

    @abstractmethod
    def room(self, style: Style, answer: bool) -> Room:
        """What it needs to print well. It must be the same for every seed, and so must `prompt`'s
        length: they decide whether the book is refused."""

    def least_room(self, style: Style, answer: bool) -> Room:
        """What it needs to be printed at all. With less than its `room` it gets a warning."""
        return self.room(style, answer)

    @abstractmethod
    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        """As large as fits this space."""

    @abstractmethod
    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        """The how-to-play page for these figures, of which this is the first."""

    @abstractmethod
    def example(self) -> "Figure":
        """A small puzzle of the same sort, for where this one is too fine to show."""

    def comfortable_zoom(self, answer: bool) -> float:
        """The zoom at which it is pleasant and not merely legible; it settles `per_page`."""
        return 1.15 if answer else 1.6

    def prompt(self, style: Style, answer: bool) -> str:
        """A line to print above it."""
        return ""

    def rule(self, style: Style) -> str:
        """What a solver must know on a sheet that comes with no lesson. It may hold the prompt."""
        return ""

    def hint(self, style: Style) -> str | None:
        return None

    def animation(self, width: float, height: float, style: Style) -> Animation | None:
        return None

    def shortfall(self, width: float, height: float, style: Style, answer: bool) -> str:
        """What would be wrong with it in this space, which is less than its `room`."""
        return ""
