"""What each level asks of a child."""

from typing import NamedTuple

from generator.levels import Level


class Demand(NamedTuple):
    sorts: int
    low: int  # of each sort, where the frame has the room
    high: int
    fewest: int  # pictures in all, below which it is not this level
    turn: int  # degrees, either way
    growth: float  # of the largest picture over the smallest


DEMANDS: dict[Level, Demand] = {
    "beginner": Demand(3, 1, 5, 7, 0, 0),
    "easy": Demand(4, 2, 7, 9, 12, 0.1),
    "medium": Demand(5, 3, 9, 12, 35, 0.2),
    "hard": Demand(6, 4, 11, 15, 90, 0.3),
    "expert": Demand(7, 4, 14, 19, 180, 0.35),
}
