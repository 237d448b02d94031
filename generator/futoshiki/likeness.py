"""One key for all the puzzles that a reader would take for the same one."""

from generator.futoshiki.model import Futoshiki
from generator.latin.squares import symmetries
from generator.rng import digest


def likeness(puzzle: Futoshiki) -> int:
    """Equal for turned and mirrored copies, and those with the digits and every sign reversed."""
    givens = [(cell, digit) for cell, digit in enumerate(puzzle.givens) if digit]
    reversed_givens = [(cell, puzzle.size + 1 - digit) for cell, digit in givens]
    reversed_less = tuple((large, small) for small, large in puzzle.less)
    least = min(
        (sorted((to[a], to[b]) for a, b in less), sorted((to[cell], d) for cell, d in digits))
        for to in symmetries(puzzle.size)
        for less, digits in ((puzzle.less, givens), (reversed_less, reversed_givens))
    )
    return digest(puzzle.size, least)
