"""The keys of a kakuro section."""

from typing import Annotated, Literal

from generator.kakuro.generate import LARGEST, SMALLEST, check
from generator.kakuro.model import KakuroOptions
from generator.levels import Level
from makebook.kinds.reaching import ReachingSection
from makebook.spec import values
from makebook.spec.asking import About, Ask
from makebook.spec.values import Switch


class KakuroSection(ReachingSection):
    """A crossword of sums: each run of digits adds up to its clue."""

    about = About("Kakuro", "Logic")

    kind: Literal["kakuro"]
    size: (
        Annotated[tuple[int, int], *values.size(SMALLEST, LARGEST), Ask("Size", common=True)] | None
    ) = None
    """Columns by rows, such as 8x10: 5 to 14, with the row and column of sums. By default the level
    picks it."""
    hints: Annotated[Switch, Ask("Hints page", common=True)] = False
    """Give each puzzle a hint, on pages before the answers."""

    def check(self, level: Level) -> None:
        check(self.options, level)

    @property
    def options(self) -> KakuroOptions:
        return KakuroOptions(self.size)
