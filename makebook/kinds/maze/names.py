"""Mazes with a name in them."""

from collections.abc import Callable
from dataclasses import replace

from generator.maze.model import Maze, MazeOptions
from layouts.figures.maze.plan import MazePlan
from makebook.kinds.kind import Supply, Variation
from makebook.kinds.maze.lettering import from_text
from makebook.kinds.maze.look import MazeLook
from makebook.kinds.maze.section import MazeSection


def named(
    plain: MazeOptions, section: MazeSection, supply: Supply
) -> list[Variation[MazeOptions, Maze]]:
    masks = [from_text(text) for text in section.text]
    return [Variation(replace(plain, text=mask), personal=True) for mask in masks]


def has_islands(options: MazeOptions) -> bool:
    return False


def name_plan_maker(look: MazeLook) -> Callable[[Maze], MazePlan]:
    return MazePlan
