"""Solving as a person does, always by the easiest step, to find the level and the hint."""

from dataclasses import dataclass, replace

from generator.kakuro.model import Kakuro
from generator.kakuro.sums import ANY, Marks, digits_of, filled, usable
from generator.kakuro.techniques import TECHNIQUES
from generator.kakuro.techniques.subsets import closed_sets
from generator.levels import banded_rating
from generator.logic.model import Hint

TYPICAL_WORK = 200


@dataclass(frozen=True, order=True)
class Step:
    rank: int  # in TECHNIQUES
    fills_nothing: bool
    open_squares: int
    run: int
    before: Marks
    after: Marks


def deduce(puzzle: Kakuro) -> tuple[list[tuple[Step, int]], list[int]]:
    """The steps, each with the number of squares then empty, and the marks at the end."""
    through: dict[int, list[int]] = {}
    marks = [0] * len(puzzle.givens)
    for index, run in enumerate(puzzle.runs):
        for cell in run.cells:
            through.setdefault(cell, []).append(index)
            marks[cell] = 1 << puzzle.givens[cell] - 1 if puzzle.givens[cell] else ANY
    empty = marks.count(ANY)
    offers = [_easiest(puzzle, index, marks) for index in range(len(puzzle.runs))]
    steps = []
    while step := min(filter(None, offers), default=None):
        steps.append((step, empty))
        touched = []
        for cell, mark in zip(puzzle.runs[step.run].cells, step.after, strict=True):
            if marks[cell] != mark:
                marks[cell] = mark
                empty -= mark.bit_count() == 1
                touched += through[cell]
        for index in dict.fromkeys(touched):
            offers[index] = _easiest(puzzle, index, marks)
    return steps, marks


def grade(puzzle: Kakuro) -> Kakuro | None:
    """The puzzle with its rating, techniques and hint, or None if deduction does not finish it."""
    steps, marks = deduce(puzzle)
    if not steps or any(mark & mark - 1 for mark in marks):
        return None
    ranks = sorted({step.rank for step, _ in steps})
    level = TECHNIQUES[ranks[-1]].level
    hardest = max(ranks, key=lambda rank: (TECHNIQUES[rank].work, rank))
    stuck = [entry for entry in steps if entry[0].rank == hardest]
    if level in ("beginner", "easy"):  # their first steps only write pencil marks
        stuck.sort(key=lambda entry: entry[0].fills_nothing)
    work = sum(TECHNIQUES[step.rank].work for step, _ in steps)
    return replace(
        puzzle,
        rating=banded_rating(level, work, TYPICAL_WORK),
        techniques=tuple(TECHNIQUES[rank].name for rank in ranks),
        hint=_hint(puzzle, *stuck[0]),
    )


def _easiest(puzzle: Kakuro, index: int, marks: list[int]) -> Step | None:
    run = puzzle.runs[index]
    before = tuple([marks[cell] for cell in run.cells])
    held = filled(before)
    if open_squares := len(before) - held.bit_count():
        for rank, technique in enumerate(TECHNIQUES):
            if (after := technique.narrow(run.sum, before)) != before:
                return Step(rank, filled(after) == held, open_squares, index, before, after)
    return None


def _hint(puzzle: Kakuro, step: Step, empty: int) -> Hint:
    run, name = puzzle.runs[step.run], TECHNIQUES[step.rank].name
    squares = list(zip(run.cells, step.before, step.after, strict=True))
    target, before, after = min(
        (square for square in squares if square[1] != square[2]),
        key=lambda square: square[2].bit_count(),
    )
    cells = [cell for cell, mark, _ in squares if mark & mark - 1]
    digits = after
    if name in ("only-combination", "possible-digits"):
        digits = usable(run.sum, len(squares), filled(step.before))
    elif name == "subset":
        digits = next(closed_sets(step.before))
        cells = [cell for cell, mark, _ in squares if cell in cells and not mark & ~digits]
    elif name == "combination-fit":
        for _, mark, left in squares:
            digits |= left if mark & mark - 1 else 0
    placed = after.bit_count() == 1
    crossing = next(
        index for index, other in enumerate(puzzle.runs) if target in other.cells and other != run
    )
    return Hint(
        name,
        empty,
        target,
        digits_of(after if placed else before & ~after)[0],
        placed,
        tuple(cells),
        digits_of(digits),
        (("run", step.run), ("run", crossing)),
    )
