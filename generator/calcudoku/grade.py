"""Grades any calcudoku that has a solution, with the shared Latin-square solver."""

from collections.abc import Sequence
from dataclasses import replace

from generator.calcudoku.model import Cage, Calcudoku
from generator.calcudoku.techniques import techniques_for
from generator.latin.grade import grade


def graded(size: int, cages: Sequence[Cage]) -> Calcudoku | None:
    """None if the techniques do not solve it."""
    cages = tuple(sorted(cages, key=lambda cage: cage.cells))
    found = grade(size, singles(size, cages), techniques_for(size, cages))
    if found is None:
        return None
    hint = found.hint
    if hint and hint.technique == "last-in-cage":
        hint = replace(hint, digit=hint.digits[0], placed=True, digits=())
    blank = (0,) * size * size
    return Calcudoku(size, cages, blank, found.solution, found.rating, found.techniques, hint)


def singles(size: int, cages: Sequence[Cage]) -> list[int]:
    """The grid with only the cages of one square written in."""
    written = {cage.cells[0]: cage.target for cage in cages if cage.op == "="}
    return [written.get(cell, 0) for cell in range(size * size)]
