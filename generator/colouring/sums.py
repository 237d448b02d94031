"""The sums of each level. Every result has a sum of three signs, which fits wherever any does."""

from collections.abc import Iterator
from functools import cache

from generator.colouring.model import MINUS, PLUS, TIMES
from generator.levels import Level
from generator.rng import Rng

SHORTEST = 3  # signs
# Those with the most sums first.
_RESULTS: dict[Level, tuple[int, ...]] = {
    "beginner": (5, 4, 3, 2, 1),
    "easy": (10, 9, 8, 7, 6, 5, 4, 3),
    "medium": (5, 4, 6, 3, 7, 2, 8, 1),
    "hard": (12, 11, 13, 9, 14, 8, 15, 7, 16, 6, 17),
    "expert": (24, 12, 18, 36, 16, 20, 30, 40, 8, 6, 28, 42, 48, 56),
}


def most_results(level: Level) -> int:
    return len(_RESULTS[level])


def results(level: Level, count: int, rng: Rng) -> list[int]:
    """Different ones, for colours from the most used to the least. The dullest is a spare."""
    chosen = rng.shuffle(_RESULTS[level][: max(count, len(_RESULTS[level]) - 1)])[:count]
    return sorted(chosen, key=lambda result: -len(sums_for(result, level)) // 3)


@cache
def sums_for(result: int, level: Level) -> tuple[str, ...]:
    if level == "expert":
        tables = range(2, 11)
        return tuple(f"{a}{TIMES}{b}" for a in tables for b in tables if a * b == result)
    least = {"beginner": 0 if result < 4 else 1, "hard": 2}.get(level, 1)
    added = [f"{a}{PLUS}{result - a}" for a in range(least, result - least + 1)]
    largest = {"medium": 10, "hard": 20}.get(level, 0)
    taken = [f"{result + b}{MINUS}{b}" for b in range(least, 10) if result + b <= largest]
    if level == "medium" and len(taken) > 2:  # subtraction is what is new here
        added = added[1:3]
    return (*added, *taken)


def endless(result: int, level: Level, rng: Rng) -> Iterator[str]:
    """None comes again before all have come."""
    while True:
        yield from rng.shuffle(sums_for(result, level))
