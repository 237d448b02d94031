"""The keys of a spot-the-difference section."""

from typing import Annotated, Literal

from generator.differences.grade import MOST_DIFFERENCES
from makebook.spec.asking import About, Ask
from makebook.spec.section import KindSection
from makebook.spec.values import Switch, whole


class DifferencesSection(KindSection):
    """Two pictures that are almost the same."""

    about = About("Spot the difference", "Pictures", common=("topic", "picture"))
    dealt_ahead = True

    kind: Literal["differences"]
    differences: (
        Annotated[int, *whole(1, MOST_DIFFERENCES), Ask("Differences", common=True)] | None
    ) = None
    """How many there are to find. By default from 3 at beginner to 10 at expert."""
    side_by_side: Annotated[Switch, Ask("Side by side")] | None = None
    """Puts the scenes side by side, and not one above the other. By default they are so where that
    makes them larger, as on a landscape page."""
