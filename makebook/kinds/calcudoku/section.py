"""The keys of a calcudoku section."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from generator.calcudoku.generate import check
from generator.calcudoku.model import CalcudokuOptions, Operation
from makebook.kinds.calcudoku.operations import OPERATIONS, read_operations
from makebook.kinds.kind import blaming_keys
from makebook.kinds.latin_sizes import side
from makebook.spec.asking import About, Ask
from makebook.spec.section import KindSection
from makebook.spec.values import Switch, reads

SMALLEST, LARGEST = 3, 9
_NAMES: dict[object, str] = {"+": "+ Add", "-": "− Subtract", "*": "× Multiply", "/": "÷ Divide"}
_SIGN = {"type": "string", "examples": list(OPERATIONS)}
_SIGNS = {"anyOf": [_SIGN, {"type": "array", "items": _SIGN}]}


class CalcudokuSection(KindSection):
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

    @model_validator(mode="after")
    def _possible(self) -> Self:
        with blaming_keys():
            for level in self.levels:
                check(self.options, level)
        return self

    @property
    def options(self) -> CalcudokuOptions:
        return CalcudokuOptions(self.size, self.operations)
