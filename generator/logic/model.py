"""A hint for a grid of digits. Cells count from 0 by rows."""

from dataclasses import dataclass

Unit = tuple[str, int]  # ("row" | "column" | "cage" | "run", index from 0)


@dataclass(frozen=True)
class Hint:
    """The step at which a solver gets stuck."""

    technique: str
    empty: int  # squares still empty at that moment
    target: int
    digit: int
    placed: bool  # `digit` goes in `target`; otherwise it is ruled out there
    cells: tuple[int, ...] = ()  # that the reasoning rests on
    digits: tuple[int, ...] = ()
    units: tuple[Unit, ...] = ()
