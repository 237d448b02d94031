"""A page's margins: those that the user asks for, and those that it is laid out with."""

from dataclasses import dataclass

from layouts.drawing import Point


@dataclass(frozen=True)
class OwnMargins:
    """In inches. A side that is None is left to us."""

    top: float | None = None
    bottom: float | None = None
    inner: float | None = None
    outer: float | None = None

    @property
    def given(self) -> dict[str, float]:
        return {side: inches for side, inches in vars(self).items() if inches is not None}


@dataclass(frozen=True)
class Margins:
    trim: Point
    outer: float
    inner: float
    ends: Point | None = None  # top and bottom, if they are not as the outer

    @property
    def top(self) -> float:
        return self.ends[0] if self.ends else self.outer

    @property
    def bottom(self) -> float:
        return self.ends[1] if self.ends else self.outer

    @property
    def width(self) -> float:
        return self.trim[0] - self.outer - self.inner

    @property
    def height(self) -> float:
        return self.trim[1] - (self.top + self.bottom)

    def origin(self, page: int) -> Point:
        """Odd pages are right-hand pages, with the binding on their left."""
        return self.inner if page % 2 else self.outer, self.top
