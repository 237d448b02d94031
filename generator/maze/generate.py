"""Making a maze of a given level."""

from functools import partial
from math import sqrt

from generator.levels import Level
from generator.maze import search_v1
from generator.maze.algorithms import ALGORITHMS, hunt_and_kill
from generator.maze.ends import possible_ends
from generator.maze.grid import Grid, grid_for
from generator.maze.judge import Judge
from generator.maze.model import Maze, MazeOptions, Passage
from generator.maze.regions import no_regions, regions_of
from generator.maze.search import search
from generator.rng import Rng


def carve(grid: Grid, options: MazeOptions, rng: Rng) -> list[Passage]:
    if options.algorithm == "hunt-and-kill":
        scan = grid.by_columns if options.scan == "columns" else ()
        return hunt_and_kill.carve(grid.neighbours, rng, scan, options.hunt_rate)
    return ALGORITHMS[options.algorithm](grid.neighbours, rng)


def generate(options: MazeOptions, level: Level, rng: Rng, version: int = 1) -> Maze:
    grid = grid_for(options, level)
    carving = partial(carve, grid, options, rng)
    if options.ends == "none":
        rating = round(sqrt(len(grid.cells)), 2)
        return Maze(
            options.grid, grid.cells, tuple(carving()), rating=rating, letters=options.letters
        )

    judge = Judge(grid, options, possible_ends(grid, options, version), level, rng)
    if version == 1:
        tree, path = search_v1.search(judge, carving)
    else:
        regions = no_regions(grid) if level == "beginner" else regions_of(grid)
        tree, path = search(judge, carving, regions)
    start, end, effort = path[0], path[-1], tree.effort(path, grid.centres)
    return Maze(
        options.grid,
        grid.cells,
        tuple(tree.passages),
        start,
        end,
        tuple(path),
        round(sqrt(effort.total), 2),
        (judge.ends.starts[start], judge.ends.goals[start][end]),
        effort,
        options.letters,
    )
