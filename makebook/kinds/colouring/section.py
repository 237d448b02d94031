"""The keys of a colouring section."""

from typing import Annotated, Literal, get_args

from generator.colouring.model import Style
from makebook.spec import values
from makebook.spec.asking import About, Ask
from makebook.spec.section import KindSection

SMALLEST, LARGEST = 12, 120  # ems a side


class ColouringSection(KindSection):
    """A picture to colour freely, by numbers or by sums."""

    about = About("Colouring", "Pictures", common=("topic", "picture"))
    dealt_ahead = True

    kind: Literal["colouring"]
    style: Annotated[
        Style,
        *values.choice(get_args(Style)),
        Ask(
            "How to colour",
            common=True,
            names={"plain": "Freely", "numbers": "By numbers", "sums": "By sums"},
        ),
    ] = "plain"
    """Any colours you like, a number in each area, or a sum in each area."""
    size: Annotated[tuple[int, int], *values.size(SMALLEST, LARGEST), Ask("Size")] | None = None
    """Width by height, such as 40x50, counted in the smallest label's type size. By default it
    fills the page."""
