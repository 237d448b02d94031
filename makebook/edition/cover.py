"""The cover of a stored book."""

from dataclasses import dataclass

from layouts.covers.choices import DesignName


@dataclass(frozen=True)
class CoverSettings:
    blurb: str
    image: str  # the name of an asset, or of one of our pictures
    lettering: bool
    design: DesignName | None = None  # None: the one that suits the book
    badge: str = ""
    samples: tuple[int, ...] | None = None  # None: our choice
    back_image: str = ""
    spine: float | None = None  # inches

    @property
    def shapes_front(self) -> bool:
        """Whether a home book has a cover."""
        return bool(self.design or self.image or self.badge)
