"""A fingerprint of a tour that survives turning, mirroring and reversing it."""

from itertools import pairwise, product

from generator.knight.model import KnightPuzzle
from generator.rng import digest


def likeness(puzzle: KnightPuzzle) -> int:
    drawings = []
    for flip_rows, flip_columns, step in product((False, True), (False, True), (1, -1)):
        path = [
            (
                puzzle.rows - 1 - r if flip_rows else r,
                puzzle.columns - 1 - c if flip_columns else c,
            )[::step]
            for r, c in puzzle.tour + puzzle.tour[: puzzle.closed]
        ]
        drawings.append(sorted(sorted(jump) for jump in pairwise(path)))
    return digest(min(drawings))
