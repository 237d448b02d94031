"""A fingerprint of a nonogram that survives turning and mirroring it."""

from generator.nonogram.model import Nonogram
from generator.rng import digest


def likeness(puzzle: Nonogram) -> int:
    squares, width = puzzle.solution, puzzle.columns
    rows = [squares[start : start + width] for start in range(0, len(squares), width)]
    views = []
    for _ in range(4):
        rows = list(zip(*rows[::-1]))
        views += [rows, rows[::-1]]
    return digest(min(views))
