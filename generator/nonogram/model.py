"""A nonogram as plain data. Squares count from 0 by rows; 1 is filled and 0 is empty."""

from dataclasses import dataclass

SMALLEST, LARGEST = 5, 30  # squares along a side
DARK = 128

Clue = tuple[int, ...]  # the lengths of a line's runs; an empty line has none
Line = tuple[str, int]  # ("row" | "column", index from 0)


@dataclass(frozen=True)
class Sketch:
    """A picture at the size of the grid."""

    columns: int
    rows: int
    darkness: tuple[int, ...]  # 0 to 255, filled from DARK; the further from it, the surer


@dataclass(frozen=True)
class NonogramOptions:
    sketches: tuple[Sketch, ...]  # of one picture, the best likeness first
    picture: str = ""
    mirror: bool = True  # whether left and right may change places


@dataclass(frozen=True)
class Hint:
    """The step at which a solver gets stuck. `techniques` says what it means for each."""

    technique: str
    empty: int  # squares still undecided at that moment
    line: Line
    target: int  # a square of that line
    filled: bool  # what the target turns out to be
    beside: Line | None = None  # the second line of a look-ahead


@dataclass(frozen=True)
class Nonogram:
    rows: int
    columns: int
    row_clues: tuple[Clue, ...]
    column_clues: tuple[Clue, ...]
    givens: tuple[tuple[int, int], ...]  # (square, 0 or 1)
    solution: tuple[int, ...]
    rating: float
    picture: str = ""
    techniques: tuple[str, ...] = ()
    hint: Hint | None = None
    mended: int = 0  # squares that differ from the sketch
    mirrored: bool = False
