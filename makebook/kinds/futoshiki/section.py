"""The keys of a futoshiki section."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from generator.futoshiki.generate import check
from generator.futoshiki.model import FutoshikiOptions
from makebook.kinds.kind import blaming_keys
from makebook.kinds.latin_sizes import side
from makebook.spec.asking import About, Ask
from makebook.spec.section import KindSection
from makebook.spec.values import Switch

SMALLEST, LARGEST = 4, 9


class FutoshikiSection(KindSection):
    """Fill the grid so that every greater-than sign is true."""

    about = About("Futoshiki", "Logic")

    kind: Literal["futoshiki"]
    size: Annotated[int, *side(SMALLEST, LARGEST), Ask("Size", common=True)] | None = None
    """Squares a side, 4 to 9. By default the level picks it."""
    hints: Annotated[Switch, Ask("Hints page", common=True)] = False
    """Give each puzzle a hint, on pages before the answers."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        with blaming_keys():
            for level in self.levels:
                check(self.options, level)
        return self

    @property
    def options(self) -> FutoshikiOptions:
        return FutoshikiOptions(self.size)
