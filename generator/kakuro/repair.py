"""Turning a random filling into a puzzle of one level, a digit or two at a time.

The sums are first made more telling. Then digits change where the level's solver stalls, and a
change is kept if it leaves little more doubt than before. Once the solver finishes, changes go on
until the level below stalls with a fair share of the grid still empty.
"""

from generator.kakuro.filling import DOUBT, Filling
from generator.kakuro.solver import Solver
from generator.kakuro.sums import ANY
from generator.levels import LEVELS, Level
from generator.rng import Rng

# Rounds of changes that make the sums more telling. Fewer leave the solver more to do.
SHARPENING: dict[Level, int] = {"beginner": 8, "easy": 8, "medium": 5, "hard": 4, "expert": 3}
TRIES_PER_SQUARE = 60
SQUARES_PER_GIVEN = 10  # at beginner
LEFT_BY_LEVEL_BELOW = 50  # percent of the white squares, at least
SLACK = 12  # added vagueness beyond which a change is not worth solving for
HEAT = 12  # added doubt up to which a change may still be kept


def repair(filling: Filling, level: Level, rng: Rng) -> list[int] | None:
    """Changes the filling until it has the level, and returns the squares to give, or None."""
    white = filling.white
    for cell in white * SHARPENING[level]:
        filling.attempt(filling.propose(cell, rng), 0)
    search = _Search(filling, level, rng)
    if level == "beginner":
        return search.given if search.solve_with_givens() else None
    return [] if search.solve() and search.harden(LEVELS[LEVELS.index(level) - 1]) else None


class _Search:
    def __init__(self, filling: Filling, level: Level, rng: Rng) -> None:
        self.filling, self.rng = filling, rng
        self.solver = Solver(filling.runs, level)
        self.given: list[int] = []
        self.blank = [ANY if digit else 0 for digit in filling.digits]
        self.tries = TRIES_PER_SQUARE * len(filling.white)

    def marks(self, solver: Solver) -> list[int]:
        marks = self.blank[:]
        for cell in self.given:
            marks[cell] = 1 << self.filling.digits[cell] - 1
        solver.narrow(self.filling.totals, marks)
        return marks

    def empty(self, marks: list[int]) -> list[int]:
        return [cell for cell in self.filling.white if marks[cell] & marks[cell] - 1]

    def solve(self, spare: int = 0) -> bool:
        """Changes digits until the solver finishes, or only `spare` tries are left."""
        filling, rng = self.filling, self.rng
        marks = self.marks(self.solver)
        doubt, empty, idle = _doubt(marks), self.empty(marks), 0
        while empty and self.tries > spare:
            self.tries -= 1
            idle += 1
            cell = rng.choice(empty)
            if rng.below(4) == 0:
                cell = rng.choice(filling.runs[rng.choice(filling.through[cell])])
            if not (undo := filling.attempt(filling.propose(cell, rng), SLACK + idle // 4)):
                continue
            marks = self.marks(self.solver)
            # The longer nothing has helped, the worse a change may be, so as to leave a dead end.
            if (found := _doubt(marks)) <= doubt + rng.below(HEAT + idle // 2):
                idle = 0 if found < doubt else idle
                doubt, empty = found, self.empty(marks)
            else:
                filling.apply(undo)
        return not empty

    def solve_with_givens(self) -> bool:
        """Gives a square whenever a round of changes has not been enough."""
        squares = len(self.filling.white)
        while not self.solve(spare=max(self.tries - 2 * squares, 0)):
            if not self.tries:
                return False
            if len(self.given) < max(1, squares // SQUARES_PER_GIVEN):
                self.given.append(min(self.empty(self.marks(self.solver)), key=self._doubt_given))
        for cell in self.given[:]:
            if self._doubt_without(cell):
                self.given.append(cell)
        return True

    def _doubt_given(self, cell: int) -> int:
        self.given.append(cell)
        doubt = _doubt(self.marks(self.solver))
        self.given.pop()
        return doubt

    def _doubt_without(self, cell: int) -> int:
        self.given.remove(cell)
        return _doubt(self.marks(self.solver))

    def harden(self, below: Level) -> bool:
        """Changes digits, keeping the grid solvable, until it is well beyond the level below."""
        filling, rng = self.filling, self.rng
        weaker = Solver(filling.runs, below)
        wanted = len(filling.white) * LEFT_BY_LEVEL_BELOW // 100
        left = len(self.empty(self.marks(weaker)))
        while left < wanted and self.tries:
            self.tries -= 1
            if not (change := filling.propose(rng.choice(filling.white), rng)):
                continue
            undo = filling.apply(change)
            if (
                not _doubt(self.marks(self.solver))
                and (found := len(self.empty(self.marks(weaker)))) >= left
            ):
                left = found
            else:
                filling.apply(undo)
        return left >= wanted


def _doubt(marks: list[int]) -> int:
    return sum(map(DOUBT.__getitem__, map(int.bit_count, marks)))
