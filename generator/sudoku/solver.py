"""A solver that works as a person does: singles while there are any, then the easiest technique.

It never guesses, so a puzzle that it finishes has exactly one solution.
"""

from functools import cache
from typing import NamedTuple

from generator.levels import LEVELS, Level
from generator.sudoku.bitboard import BROKEN, Bitboard
from generator.sudoku.marks import Marks, Step
from generator.sudoku.model import Cage
from generator.sudoku.techniques import TECHNIQUES, Technique

PATIENCE = 20  # rounds of techniques in a puzzle that we make; more is a slog, and slow to find

Finding = tuple[Technique, list[Step]]
Findings = dict[int, Finding]  # by position, for one set of rules: grading retraces the last trial


@cache
def _toolbox(ceiling: Level, caged: bool) -> list[Technique]:
    rank = max(LEVELS.index(ceiling), LEVELS.index("easy"))
    return [
        technique
        for technique in TECHNIQUES
        if LEVELS.index(technique.level) <= rank and (caged or not technique.needs_cages)
    ]


def easiest_steps(marks: Marks, ceiling: Level, routine: Level = "easy") -> Finding | None:
    """What to do when no single is left. Up to `routine`, it is done all over the grid at once."""
    for technique in _toolbox(ceiling, bool(marks.cages)):
        found = technique.find(marks)
        if step := next(found, None):
            everywhere = LEVELS.index(technique.level) <= LEVELS.index(routine)
            return technique, [step, *found] if everywhere else [step]
    return None


def apply(board: Bitboard, state: int, steps: list[Step]) -> int:
    for step in steps:
        for cell, digit in step.removals:
            state = board.remove(state, cell * board.size + digit)
    return state


class Outcome(NamedTuple):
    state: int
    hardest: Level
    rounds: int  # of techniques beyond singles


def deduce(
    board: Bitboard,
    state: int,
    ceiling: Level,
    sums: tuple[Cage, ...] = (),
    findings: Findings | None = None,
) -> Outcome:
    """How far the techniques up to `ceiling` get. `findings` must come from no higher ceiling."""
    findings = {} if findings is None else findings
    hardest: Level = "easy"
    rounds = 0
    while (state := board.settle(state)) != BROKEN and not board.is_solved(state):
        if rounds == PATIENCE:
            break
        found = findings.get(state) or easiest_steps(Marks(board, state, sums), ceiling, "hard")
        if found is None:
            break
        findings[state] = found
        technique, steps = found
        rounds += technique.level != "easy"
        hardest = max(hardest, technique.level, key=LEVELS.index)
        state = apply(board, state, steps)
    return Outcome(state, hardest, rounds)
