"""A picture that can stand anywhere in a book: one of ours, or one of the user's."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Literal

from layouts.drawing import Shape

if TYPE_CHECKING:  # a style holds a topic, which holds art
    from layouts.style import Style

Finish = Literal["colour", "grey", "lines"]


class Art(ABC):
    """Hashable, and small enough to send to a worker."""

    name: str

    @property
    @abstractmethod
    def extent(self) -> tuple[float, float]:
        """Its width and height, as shares of the longer of them."""

    @abstractmethod
    def draw(
        self,
        x: float,
        y: float,
        size: float,
        style: "Style",
        finish: Finish | None = None,
        *,
        angle: float = 0,
        flipped: bool = False,
    ) -> list[Shape]:
        """Centred on (x, y), its longer side `size` long. Without a `finish` it is in colour, or in
        black ink as lines to colour in."""
