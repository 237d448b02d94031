"""A grid of squares as a puzzle, with the rating and the hint that solving it gives."""

from collections.abc import Sequence

from generator.levels import LEVELS, banded_rating
from generator.nonogram.draft import work_of
from generator.nonogram.lines import clue_of, first, lines_of
from generator.nonogram.model import Hint, Line, Nonogram
from generator.nonogram.solver import Solver
from generator.nonogram.techniques import LEVEL_OF

TYPICAL_WORK = 300


def _hint(solver: Solver) -> Hint | None:
    """The first of the hardest steps; for a beginner, the first that fills a square."""

    def named(line: int) -> Line:
        return ("row", line) if line < solver.rows else ("column", line - solver.rows)

    if not solver.steps:
        return None
    step = max(solver.steps, key=lambda step: (step.tier, not step.tier and step.filled > 0))
    target = solver.square(step.line, first(step.filled or step.crossed))
    beside = None if step.beside is None else named(step.beside)
    return Hint(step.technique, step.undecided, named(step.line), target, step.filled > 0, beside)


def graded(
    squares: Sequence[int], columns: int, givens: tuple[tuple[int, int], ...] = ()
) -> Nonogram | None:
    """None if the techniques cannot solve it."""
    rows = len(squares) // columns
    clues = tuple(clue_of(line) for line in lines_of(squares, columns))
    solver = Solver(clues, rows, givens).solve()
    if solver.undecided:
        return None
    used = {step.technique for step in solver.steps}
    return Nonogram(
        rows,
        columns,
        clues[:rows],
        clues[rows:],
        givens,
        tuple(squares),
        banded_rating(LEVELS[solver.tier], work_of(solver), TYPICAL_WORK),
        techniques=tuple(name for name in LEVEL_OF if name in used),
        hint=_hint(solver),
    )
