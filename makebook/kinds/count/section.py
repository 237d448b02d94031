"""The keys of a counting section."""

from typing import Annotated, Literal

from makebook.spec import values
from makebook.spec.asking import About, Ask
from makebook.spec.section import KindSection

SMALLEST_SIDE, LARGEST_SIDE = 3, 40  # centimetres


class CountSection(KindSection):
    """Find and count the pictures of each sort."""

    about = About("Counting", "Pictures", common=("topic", "picture"))
    dealt_ahead = True

    kind: Literal["count"]
    size: (
        Annotated[tuple[int, int], *values.size(SMALLEST_SIDE, LARGEST_SIDE), Ask("Size")] | None
    ) = None
    """The frame's width by height in centimetres, such as 16x12. By default it fills its place on
    the page."""
