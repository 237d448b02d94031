"""The keys of a colouring section."""

from typing import Annotated, Literal, get_args

from generator.colouring.model import Style
from makebook.spec import values
from makebook.spec.section import KindSection

SMALLEST, LARGEST = 12, 120  # ems a side


class ColouringSection(KindSection):
    dealt_ahead = True

    kind: Literal["colouring"]
    style: Annotated[Style, *values.choice(get_args(Style))] = "plain"
    """Any colours you like, a number in each area, or a sum in each area."""
    size: Annotated[tuple[int, int], *values.size(SMALLEST, LARGEST)] | None = None
    """Width by height, counted in the smallest label's type size. By default it fills the page."""
