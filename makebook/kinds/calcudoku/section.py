"""The keys of a calcudoku section."""

from typing import Annotated, Literal

from generator.calcudoku.generate import check
from generator.calcudoku.model import CalcudokuOptions, Operation
from generator.levels import Level
from makebook.kinds.calcudoku.operations import OPERATIONS, read_operations
from makebook.kinds.latin_sizes import side
from makebook.kinds.reaching import ReachingSection
from makebook.spec.asking import About, Ask
from makebook.spec.values import Switch, reads

SMALLEST, LARGEST = 3, 9
_NAMES: dict[object, str] = {"+": "+ Add", "-": "− Subtract", "*": "× Multiply", "/": "÷ Divide"}
_SIGN = {"type": "string", "examples": list(OPERATIONS)}
_SIGNS = {"anyOf": [_SIGN, {"type": "array", "items": _SIGN}]}


class CalcudokuSection(ReachingSection):
    """Fill the grid so that each cage makes its number."""

    about = About("Calcudoku", "Logic")

    kind: Literal["calcudoku"]
    size: Annotated[int, *side(SMALLEST, LARGEST), Ask("Size", common=True)] | None = None
    """Squares a side, 3 to 9. By default the level picks it."""
    operations: Annotated[
        tuple[Operation, ...],
        *reads(read_operations, _SIGNS),
        Ask("Operations", common=True, names=_NAMES, free=False),
    ] = ()
    """Some of + − × ÷, as signs or words. By default all four, or + and − for beginners."""
    hints: Annotated[Switch, Ask("Hints page", common=True)] = False
    """Give each puzzle a hint, on pages before the answers."""

    def check(self, level: Level) -> None:
        check(self.options, level)

    @property
    def options(self) -> CalcudokuOptions:
        return CalcudokuOptions(self.size, self.operations)
