"""The keys of a futoshiki section."""

from typing import Annotated, Literal

from generator.futoshiki.generate import check
from generator.futoshiki.model import FutoshikiOptions
from generator.levels import Level
from makebook.kinds.latin_sizes import side
from makebook.kinds.reaching import ReachingSection
from makebook.spec.asking import About, Ask
from makebook.spec.values import Switch

SMALLEST, LARGEST = 4, 9


class FutoshikiSection(ReachingSection):
    """Fill the grid so that every greater-than sign is true."""

    about = About("Futoshiki", "Logic")

    kind: Literal["futoshiki"]
    size: Annotated[int, *side(SMALLEST, LARGEST), Ask("Size", common=True)] | None = None
    """Squares a side, 4 to 9. By default the level picks it."""
    hints: Annotated[Switch, Ask("Hints page", common=True)] = False
    """Give each puzzle a hint, on pages before the answers."""

    def check(self, level: Level) -> None:
        check(self.options, level)

    @property
    def options(self) -> FutoshikiOptions:
        return FutoshikiOptions(self.size)
