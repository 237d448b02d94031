"""Pairs, triples and quads: n cells of a unit and n digits that belong to each other."""

from collections.abc import Iterator

from generator.bits import members
from generator.sudoku.marks import Marks, Step, tight_groups


def naked(marks: Marks, count: int) -> Iterator[Step]:
    """The cells have no other digits, so the unit's other cells lose these."""
    cells = marks.cells
    for index, (unit, pick) in enumerate(zip(marks.board.units, marks.board.pickers)):
        for positions, digits in tight_groups(pick(cells), count):
            group = [unit[at] for at in positions]
            others = [cell for cell in unit if cells[cell] & digits and cell not in group]
            removals = [(cell, d) for cell in others for d in members(cells[cell] & digits)]
            yield Step(removals, group, members(digits), [index])


def hidden(marks: Marks, count: int) -> Iterator[Step]:
    """The digits have no other places, so these cells lose their other digits."""
    for index, unit in enumerate(marks.board.units):
        for digits, positions in tight_groups(marks.places[index], count):
            group = [unit[at] for at in members(positions)]
            removals = [(c, d) for c in group for d in members(marks.cells[c]) if d not in digits]
            yield Step(removals, group, digits, [index])
