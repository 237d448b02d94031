"""The geometry of a maze whose passages cross."""

from generator.maze.model import Maze
from layouts.figures.maze.plan import MazePlan


def is_woven(maze: Maze) -> bool:
    return False


class WovenPlan(MazePlan):
    pass
