"""The keys of a nonogram section."""

from typing import Annotated, Literal

from generator.nonogram.model import LARGEST, SMALLEST
from makebook.spec import values
from makebook.spec.asking import About, Ask
from makebook.spec.section import KindSection
from makebook.spec.values import Switch


class NonogramSection(KindSection):
    """Shade squares by the numbers to reveal a picture."""

    about = About("Nonogram", "Logic", common=("topic", "picture"))
    dealt_ahead = True

    kind: Literal["nonogram"]
    size: (
        Annotated[tuple[int, int], *values.size(SMALLEST, LARGEST), Ask("Size", common=True)] | None
    ) = None
    """Squares a side, or columns by rows such as 10x15. By default 10 or 15, as the level and the
    page allow."""
    hints: Annotated[Switch, Ask("Hints page", common=True)] = False
    """Give each puzzle a hint, on pages before the answers."""
