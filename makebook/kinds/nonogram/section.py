"""The keys of a nonogram section."""

from typing import Annotated, Literal

from generator.nonogram.model import LARGEST, SMALLEST
from makebook.spec import values
from makebook.spec.section import KindSection
from makebook.spec.values import Switch


class NonogramSection(KindSection):
    dealt_ahead = True

    kind: Literal["nonogram"]
    size: Annotated[tuple[int, int], *values.size(SMALLEST, LARGEST)] | None = None
    """Squares a side, or columns by rows. By default 10 or 15, as the level and the page allow."""
    hints: Switch = False
    """Give each puzzle a hint, on pages before the answers."""
