"""Taking clues out of a full grid until the puzzle needs the techniques of a level."""

from functools import cache
from itertools import accumulate
from operator import and_

from generator.bits import members
from generator.levels import Level
from generator.rng import Rng
from generator.sudoku.ambiguity import Ambiguities
from generator.sudoku.bitboard import bitboard_for
from generator.sudoku.model import Rules, Symmetry
from generator.sudoku.solver import Findings, deduce

WALK_STEPS = 40
# A 16x16 in which singles leave more than this share of the blanks is slow to try and seldom works.
MOST_LEFT = 0.76
STEPPING_STONE = 2  # rounds in a puzzle short of the level; more would slow every later trial
SWAPPED = 3  # groups of clues put back at each step of the walk


@cache
def symmetric_groups(size: int, symmetry: Symmetry) -> tuple[int, ...]:
    """The sets of cells that are given or empty together."""
    groups = []
    for cell in range(size * size):
        row, column = divmod(cell, size)
        twin = {
            "rotational": size * size - 1 - cell,
            "mirror": row * size + size - 1 - column,
            "diagonal": column * size + row,
            "none": cell,
        }[symmetry]
        if twin >= cell:
            groups.append(1 << cell | 1 << twin)
    return tuple(groups)


class Digger:
    """Holds one full grid and the groups of clues that are still given."""

    def __init__(self, rules: Rules, solution: tuple[int, ...], symmetry: Symmetry, rng: Rng):
        self.board = bitboard_for(rules)
        self.cages = rules.cages
        self.solution = solution
        self.rng = rng
        self.kept = rng.shuffle(symmetric_groups(rules.size, symmetry))
        self.positions = {
            group: self.board.position((cell, solution[cell]) for cell in members(group))
            for group in self.kept
        }
        self.ambiguities = Ambiguities(self.board, solution)
        self.findings: Findings = {}

    def givens(self) -> tuple[int, ...]:
        given = sum(self.kept)
        return tuple(d if given >> cell & 1 else 0 for cell, d in enumerate(self.solution))

    def thin(self, ceiling: Level, fewest: int = 0) -> bool:
        """Try each group once, and drop it if techniques up to `ceiling` still solve the puzzle.

        Above easy it stops, and returns True, as soon as the puzzle needs that level.
        """
        board, queue = self.board, self.kept
        later = [*accumulate(map(self.positions.__getitem__, reversed(queue)), and_)][::-1]
        later.append(board.start)
        earlier, given = board.start, sum(queue)
        self.kept = []
        for index, group in enumerate(queue):
            needs, rest = None, given ^ group
            if rest.bit_count() >= fewest and self.ambiguities.are_settled_by(rest):
                needs = self._needs(earlier & later[index + 1], rest, group, ceiling)
            if needs is None:
                self.kept.append(group)
                earlier &= self.positions[group]
            elif needs == ceiling != "easy":
                self.kept += queue[index + 1 :]
                return True
            else:
                given = rest
        return False

    def walk_to(self, level: Level) -> bool:
        """A puzzle that is too easy is a near miss: put a few clues back and take others out."""
        if not self.cages:
            self.ambiguities.add_swaps()
        self.thin("easy")
        for _ in range(WALK_STEPS):
            if self.thin(level):
                return True
            dropped = [group for group in self.positions if group not in self.kept]
            self.kept = self.rng.shuffle(self.kept) + self.rng.shuffle(dropped)[:SWAPPED]
        return False

    def _needs(self, state: int, given: int, removed: int, ceiling: Level) -> Level | None:
        state = self.board.settle(state)
        if self.board.is_solved(state):
            return "easy"
        blanks = self.board.area - given.bit_count()
        if self.board.size == 16 and self.board.empty_cells(state) > MOST_LEFT * blanks:
            return None
        if not self.cages and (ceiling == "easy" or self.ambiguities.find(state, removed)):
            return None
        state, hardest, rounds = deduce(self.board, state, ceiling, self.cages, self.findings)
        worth_keeping = hardest == ceiling or rounds <= STEPPING_STONE
        return hardest if self.board.is_solved(state) and worth_keeping else None
