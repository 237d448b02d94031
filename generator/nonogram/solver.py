"""Solving as a person does: a harder technique only when no easier one works in any line.

Lines are numbered rows first, then columns. Each level keeps the set of lines that have changed
since it last found nothing in them.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.bits import members
from generator.levels import LEVELS
from generator.nonogram.lines import Marks, open_part
from generator.nonogram.model import Clue
from generator.nonogram.techniques import LEVEL_OF
from generator.nonogram.techniques.basics import edge, finished, overlap
from generator.nonogram.techniques.ends import gap, reach
from generator.nonogram.techniques.look_ahead import State, carries_on, look_ahead
from generator.nonogram.techniques.middle import longest, packing
from generator.nonogram.techniques.whole_line import whole_line

Technique = Callable[[Clue, int, int, int], Marks]
_IN_ORDER: list[Technique] = [finished, overlap, edge, reach, gap, longest, packing, whole_line]
TIERS = [[t for t in _IN_ORDER if LEVEL_OF[t.__name__] == level] for level in LEVELS[:-1]]
EXPERT = len(TIERS)


class Step(NamedTuple):
    tier: int  # the level, from 0
    technique: str
    line: int
    filled: int
    crossed: int
    undecided: int  # squares of the grid, before the step
    beside: int | None = None


@lru_cache(maxsize=1 << 16)
def line_step(
    tier: int, clue: Clue, size: int, filled: int, empty: int
) -> tuple[str, int, int] | None:
    """The first technique of a level that decides more of an unfinished line, and its marks."""
    clue, start, end = open_part(clue, size, filled, empty)
    whole = (1 << end - start) - 1
    filled, empty = filled >> start & whole, empty >> start & whole
    undecided = whole & ~(filled | empty)
    for technique in TIERS[tier] if clue else [finished]:
        sure, crossed = technique(clue, end - start, filled, empty)
        if (sure | crossed) & undecided:
            return technique.__name__, (sure & undecided) << start, (crossed & undecided) << start
    return None


class Solver:
    """A grid whose clues have a solution, and the steps taken in it."""

    def __init__(self, clues: Sequence[Clue], rows: int, givens: Iterable[tuple[int, int]] = ()):
        self.clues, self.rows, self.columns = clues, rows, len(clues) - rows
        self.sizes = [self.columns] * rows + [rows] * self.columns
        self.filled, self.empty = [0] * len(clues), [0] * len(clues)
        self.open = [(1 << size) - 1 for size in self.sizes]
        self.undecided = rows * self.columns
        self.steps: list[Step] = []
        self.effort = 0  # lines looked at, for step budgets
        for square, value in givens:
            row, column = divmod(square, self.columns)
            self._mark(row, value << column, 1 - value << column)

    def solve(self, hardest: int = EXPERT) -> "Solver":
        """Go as far as the techniques up to that level allow."""
        clues, sizes, filled, empty = self.clues, self.sizes, self.filled, self.empty
        waiting = [(1 << len(clues)) - 1] * min(hardest + 1, EXPERT)
        tier = changed = line = 0
        while self.undecided:
            if tier < len(waiting):
                lines = waiting[tier]
                if not lines:
                    if changed:
                        waiting[1:] = [lines | changed for lines in waiting[1:]]
                    tier, changed = tier + 1, 0
                    continue
                lines = lines >> line << line or lines  # on down the page, then round again
                line = (lines & -lines).bit_length() - 1
                found = None
                if self.open[line]:
                    self.effort += 1
                    found = line_step(tier, clues[line], sizes[line], filled[line], empty[line])
                if not found:
                    waiting[tier] ^= 1 << line
                    continue
                step = Step(tier, found[0], line, found[1], found[2], self.undecided)
            elif hardest == EXPERT and (ahead := self._look_ahead()):
                step = ahead
            else:
                break
            self.steps.append(step)
            touched = self._mark(step.line, step.filled, step.crossed)
            waiting[0] |= touched
            tier, changed = 0, changed | touched
        return self

    @property
    def tier(self) -> int:
        """The level of the hardest step so far."""
        return max(self.steps).tier if self.steps else 0

    def square(self, line: int, place: int) -> int:
        if line < self.rows:
            return line * self.columns + place
        return place * self.columns + line - self.rows

    def _mark(self, line: int, sure: int, crossed: int) -> int:
        """Write in a line, and return the lines that this changes."""
        offset, bit = (self.rows, 1 << line) if line < self.rows else (0, 1 << line - self.rows)
        still_open, both = self.open, sure | crossed
        for marks, new in ((self.filled, sure), (self.empty, crossed)):
            marks[line] |= new
            while new:
                place = new.bit_length() - 1
                new ^= 1 << place
                marks[offset + place] |= bit
                still_open[offset + place] ^= bit
        still_open[line] ^= both
        self.undecided -= both.bit_count()
        return both << offset | 1 << line

    def _state(self, line: int) -> State:
        return self.clues[line], self.sizes[line], self.filled[line], self.empty[line]

    def _look_ahead(self) -> Step | None:
        for own, offset in ((range(self.rows), self.rows), (range(self.rows, len(self.clues)), 0)):
            for step in (1, -1):
                behind = 0  # crossing lines with an undecided square before this line
                for line in own[::step][:-1]:
                    on_edge, behind = self.open[line] & ~behind, behind | self.open[line]
                    if not on_edge or on_edge != self.open[line] or not self.open[line + step]:
                        continue
                    going_on = sum(
                        1 << place
                        for place in members(on_edge)
                        if carries_on(self._state(offset + place), line - own.start, step)
                    )
                    self.effort += 2 * on_edge.bit_count()
                    sure, crossed = look_ahead(
                        self._state(line), self._state(line + step), going_on, on_edge ^ going_on
                    )
                    if (sure | crossed) & on_edge:
                        marks = sure & on_edge, crossed & on_edge
                        return Step(EXPERT, "look_ahead", line, *marks, self.undecided, line + step)
        return None
