"""The five difficulty levels that every kind of puzzle shares."""

from typing import Literal, get_args

Level = Literal["beginner", "easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


def banded_rating(level: Level, work: float, typical: float) -> float:
    """A rating whose whole part is the level (1 to 5) and whose fraction rises with the work."""
    return LEVELS.index(level) + 1 + int(1000 * work / (work + typical)) / 1000


def level_of(rating: float) -> Level:
    """The level that a banded rating lies in."""
    return LEVELS[int(rating) - 1]


def ramp(levels: tuple[Level, ...], position: int, count: int) -> Level:
    """Levels share the puzzles evenly. Too few puzzles still reach the last level."""
    if 1 < count < len(levels):
        return levels[position * (len(levels) - 1) // (count - 1)]
    return levels[position * len(levels) // count]
