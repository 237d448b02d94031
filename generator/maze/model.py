"""A maze as plain data."""

from dataclasses import dataclass
from typing import Literal

from generator.outlines.mask import Mask

Cell = tuple[int, int]  # (row, column), or (ring, index) on a circle
Passage = tuple[int, int]  # indexes of two cells
GridName = Literal["square", "hex", "triangle", "circle"]
AlgorithmName = Literal["hunt-and-kill", "backtracker", "wilson", "prim", "kruskal"]
Scan = Literal["rows", "columns"]
EndsName = Literal["suggested", "corners", "centre", "none"]
Contour = tuple[tuple[int, ...], ...]  # a point, then the ends of lines and cubic curves' points
PER_CELL = 1000  # the units of `Letters`


@dataclass(frozen=True)
class Letters:
    """Outlines that stand in a square grid, measured from its top left corner."""

    contours: tuple[Contour, ...]
    edge: int  # the width of the line round them
    plaque: tuple[int, int, int, int] | None = None  # in cells: left, top, right, bottom


@dataclass(frozen=True)
class MazeOptions:
    size: tuple[int, int] | None = None  # columns, rows; None lets the level choose
    grid: GridName = "square"
    algorithm: AlgorithmName = "hunt-and-kill"
    scan: Scan = "rows"
    hunt_rate: float = 0.0
    ends: EndsName | tuple[Cell, Cell] = "suggested"
    shape: str | None = None
    text: Mask | None = None
    image: Mask | None = None
    weave: bool = False
    name: str = ""  # to stand in the maze as islands
    letters: Letters | None = None  # that name, set for this size


@dataclass(frozen=True)
class Effort:
    """What it takes to solve a maze from its start."""

    decisions: int  # junctions on the solution
    wrong_depth: int  # the depths of all wrong turns, added up
    misleading: int  # junctions where a wrong turn points nearer to the goal than the right one
    reader_steps: int  # walked by a reader who always tries the goalward turn first

    @property
    def total(self) -> float:
        return self.reader_steps + self.decisions + 2 * self.misleading + self.wrong_depth / 4


@dataclass(frozen=True)
class Maze:
    grid: GridName
    cells: tuple[Cell, ...]
    passages: tuple[Passage, ...]
    start: int | None = None
    end: int | None = None
    solution: tuple[int, ...] = ()
    rating: float = 0.0
    doors: tuple[int | None, int | None] = (None, None)  # the side of each end that is open
    effort: Effort | None = None
    letters: Letters | None = None
