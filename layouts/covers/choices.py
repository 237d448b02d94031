"""What the user chose for the cover."""

from dataclasses import dataclass
from typing import Literal

from layouts.art.art import Art

DesignName = Literal["scene", "numerals", "calm", "picture", "classic"]


@dataclass(frozen=True)
class CoverPicture:
    name: str
    source: bytes | Art  # a photo's file, or a drawing


@dataclass(frozen=True)
class CoverChoices:
    design: DesignName | None = None  # None: the one that suits the book
    image: CoverPicture | None = None
    lettering: bool = True
    badge: str = ""
    samples: tuple[int, ...] | None = None  # puzzles' numbers; None: our choice
    back_image: CoverPicture | None = None
    bound_in: bool = False  # the front is the book's first page
