"""A sketch with some squares changed, and how far a solver gets with it."""

from dataclasses import dataclass

from generator.bits import members
from generator.nonogram.lines import clue_of, lines_of
from generator.nonogram.model import DARK, Sketch
from generator.nonogram.solver import Solver

WORK = (1, 6, 15, 40, 100)  # of one step at each level
SPECK = 150  # the added cost of a lone speck, or of changing a square that is quite sure
_RING = ((0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1))


@dataclass(frozen=True)
class Draft:
    changes: frozenset[int]
    givens: tuple[tuple[int, int], ...]
    undecided: tuple[int, ...]  # squares at which the solver is stuck
    tier: int  # the level of its hardest step, from 0
    work: int


def is_drawn(sketch: Sketch) -> bool:
    """Whether somebody chose every square."""
    return set(sketch.darkness) <= {0, 255}


def work_of(solver: Solver) -> int:
    return sum(WORK[step.tier] for step in solver.steps)


class Easel:
    """Tries changes to one sketch with the techniques up to one level, and counts the effort."""

    def __init__(self, sketch: Sketch, tier: int) -> None:
        self.sketch, self.tier, self.effort = sketch, tier, 0
        self.squares = [int(darkness >= DARK) for darkness in sketch.darkness]
        self._lines = lines_of(self.squares, sketch.columns)
        self._tried: dict[tuple[frozenset[int], tuple[int, ...]], Draft] = {}

    def draft(self, changes: frozenset[int] = frozenset(), given: tuple[int, ...] = ()) -> Draft:
        if (changes, given) not in self._tried:
            rows, columns, lines = self.sketch.rows, self.sketch.columns, self._lines.copy()
            for square in changes:
                row, column = divmod(square, columns)
                lines[row] ^= 1 << column
                lines[rows + column] ^= 1 << row
            givens = tuple((s, self.squares[s] ^ (s in changes)) for s in sorted(given))
            solver = Solver([clue_of(line) for line in lines], rows, givens).solve(self.tier)
            self.effort += solver.effort
            stuck = tuple(r * columns + c for r in range(rows) for c in members(solver.open[r]))
            draft = Draft(changes, givens, stuck, solver.tier, work_of(solver))
            self._tried[changes, given] = draft
        return self._tried[changes, given]

    def tears(self, changes: frozenset[int]) -> bool:
        """Whether they cut a dark line, which would open an outline or set a part adrift."""
        rows, columns = self.sketch.rows, self.sketch.columns

        def is_light(row: int, column: int) -> bool:
            square, is_inside = row * columns + column, 0 <= row < rows and 0 <= column < columns
            return not is_inside or self.squares[square] == (square in changes)

        for row, column in (divmod(square, columns) for square in changes if self.squares[square]):
            light = [is_light(row + down, column + across) for down, across in _RING] * 2
            # Going round the square, each light side that dark follows ends a stretch of light.
            if sum(light[n] and not (light[n + 1] and light[n + 2]) for n in (0, 2, 4, 6)) > 1:
                return True
        return False

    def cost(self, square: int) -> int:
        """How much it hurts the picture to change a square."""
        rows, columns = self.sketch.rows, self.sketch.columns
        row, column = divmod(square, columns)
        around = [
            self.squares[r * columns + c]
            for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
            if 0 <= r < rows and 0 <= c < columns
        ]
        alike = around.count(self.squares[square])
        doubt = abs(2 * self.sketch.darkness[square] - 255) // 2
        return doubt + 8 * alike + SPECK * (alike == len(around)) + SPECK * (doubt == 127)
