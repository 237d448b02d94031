"""The keys of a counting section."""

from typing import Annotated, Literal

from makebook.spec import values
from makebook.spec.section import KindSection

SMALLEST_SIDE, LARGEST_SIDE = 3, 40  # centimetres


class CountSection(KindSection):
    dealt_ahead = True

    kind: Literal["count"]
    size: Annotated[tuple[int, int], *values.size(SMALLEST_SIDE, LARGEST_SIDE)] | None = None
    """The frame's width by height, in centimetres. By default it fills its place on the page."""
