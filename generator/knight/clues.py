"""Choosing which move numbers to print, and the level that results."""

from collections.abc import Collection
from itertools import pairwise

from generator.knight.deduce import LOOK_AHEAD, TWO_WAYS, Deducer
from generator.levels import LEVELS, Level
from generator.rng import Rng

LONGEST_GAP = (2, 3, 4, 6, 8)  # missing numbers in a row, at each level
FIRST_JUMPS = 2  # given, and drawn, for beginners
LOOK_AHEAD_TRIES = 12  # clues tried with the slowest rule


def longest_gap(moves: Collection[int], count: int) -> int:
    return max(b - a - 1 for a, b in pairwise([*sorted(moves), count]))


def grade(rule: int, gap: int) -> Level:
    """The harder of what the reasoning and the longest gap call for."""
    return LEVELS[max(rule, next(rank for rank, most in enumerate(LONGEST_GAP) if gap <= most))]


def choose_clues(
    deducer: Deducer, tour: list[int], level: Level, rng: Rng
) -> tuple[dict[int, int], int]:
    """{move from 0: square}, and the hardest rule that they need. It may fall short of the
    level."""
    rank, count = LEVELS.index(level), len(tour)
    always = set(range(FIRST_JUMPS + 1 if level == "beginner" else 1))
    if not deducer.closed:
        always.add(count - 1)  # readers want to know where they are heading
    clues = dict(enumerate(tour))

    def try_without(move: int, ceiling: int) -> bool:
        nonlocal clues
        fewer = {kept: square for kept, square in clues.items() if kept != move}
        if longest_gap(fewer, count) > LONGEST_GAP[rank]:
            return False
        if deducer.finds(move, fewer, tour, ceiling):  # and with it, as before, all the rest
            clues = fewer
        return True

    order = rng.shuffle(move for move in range(count) if move not in always)
    for move in order:
        try_without(move, min(rank, TWO_WAYS))
    if rank == LOOK_AHEAD:
        tries = LOOK_AHEAD_TRIES
        for move in order:
            if move in clues and tries:
                tries -= try_without(move, LOOK_AHEAD)
    needed = deducer.hardest_rule(clues, tour)
    assert needed is not None
    return clues, needed
