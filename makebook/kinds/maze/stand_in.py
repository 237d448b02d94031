"""A maze's cells and ends without its passages: enough to try it on a page."""

from itertools import islice

from generator.errors import Impossible
from generator.levels import Level
from generator.maze.ends import possible_ends
from generator.maze.grid import Grid, grid_for, outline_of
from generator.maze.model import Maze, MazeOptions
from generator.maze.weave import no_room, possible_crossings

FEWEST_LOOPS = 8  # with fewer, a section may run out of different mazes
FEWEST_IN_AN_OUTLINE = 60  # cells


def has_ways_round(grid: Grid) -> bool:
    """Whether its cells leave a maze enough ways to branch."""
    return sum(map(len, grid.neighbours)) // 2 - len(grid.cells) + 1 >= FEWEST_LOOPS


def stand_in(options: MazeOptions, level: Level, version: int) -> Maze:
    grid = grid_for(options, level)
    if not has_ways_round(grid) or (outline_of(options) and len(grid.cells) < FEWEST_IN_AN_OUTLINE):
        raise Impossible("size", "too little is left at this size for a good maze.")
    # One tunnel is enough to have it measured as a woven maze.
    tunnels = tuple(c.under for c in islice(possible_crossings(grid), int(options.weave)))
    if options.weave and not tunnels:
        raise no_room()
    if options.ends == "none":
        return Maze(options.grid, grid.cells, tunnels, letters=options.letters)
    ends = possible_ends(grid, options, version)
    start, way_in = next(iter(ends.starts.items()))
    end, way_out = next(iter(ends.goals[start].items()))
    path, doors = (start, end), (way_in, way_out)
    return Maze(
        options.grid, grid.cells, tunnels, *path, path, doors=doors, letters=options.letters
    )
