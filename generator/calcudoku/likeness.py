"""A fingerprint that survives turning, mirroring and transposing."""

from generator.calcudoku.model import Calcudoku
from generator.latin.squares import symmetries
from generator.rng import digest


def likeness(puzzle: Calcudoku) -> int:
    """The least of the clues' eight views. It decides retries, so it may never change."""
    views = (
        sorted(
            (sorted((moved[c], puzzle.givens[c]) for c in cage.cells), cage.op, cage.target)
            for cage in puzzle.cages
        )
        for moved in symmetries(puzzle.size)
    )
    return digest("calcudoku", min(views))
