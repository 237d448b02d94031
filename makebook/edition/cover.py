"""The cover of a stored book."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CoverSettings:
    blurb: str
    image: str  # the name of an asset
    lettering: bool
