"""Deduction without a record, for a generator that asks only how far the techniques get."""

from collections.abc import Sequence

from generator.latin.grid import Grid
from generator.latin.marks import Marks, Technique


def deduce(grid: Grid, state: int, techniques: Sequence[Technique], goal: int = 0) -> int:
    """The state once it is solved or stuck, or once all the candidates in `goal` are gone."""
    goal = goal or grid.everything
    written = 0
    while state & goal:
        # Neither kind of single is sought while the cheaper kind is to be had.
        sure = grid.naked(state)
        if sure != written or (sure := sure | grid.hidden(state)) != written:
            state, written = grid.write(state, sure), sure
        elif grid.is_solved(state) or (after := _advance(grid, state, techniques)) == state:
            break
        else:
            state = after
    return state


def _advance(grid: Grid, state: int, techniques: Sequence[Technique]) -> int:
    """The state after every step of the easiest technique that has one."""
    marks = None
    for technique in techniques:
        if technique.sweep:
            after = technique.sweep(state)
        else:
            marks = marks or Marks(grid, state)
            after = state
            for step in technique.find(marks):
                after &= ~grid.bits(step.removals)
                if technique.level == "expert":  # too dear to look for more
                    break
        if after != state:
            return after
    return state
