"""Making a maze of a given level."""

from functools import partial
from math import sqrt

from generator.levels import Level
from generator.maze import search_v1
from generator.maze.algorithms import ALGORITHMS, hunt_and_kill
from generator.maze.ends import possible_ends
from generator.maze.grid import CACHED_CELLS, Grid, grid_for
from generator.maze.judge import Judge
from generator.maze.model import Maze, MazeOptions, Passage
from generator.maze.regions import Regions, no_regions, regions_of
from generator.maze.search import search
from generator.maze.tree import Tree
from generator.maze.weave import WovenGrid, no_room, times_met, woven
from generator.rng import Rng

WEAVINGS = 8  # sets of crossings that are tried for one maze, at most


def carve(grid: Grid, options: MazeOptions, rng: Rng) -> list[Passage]:
    if options.algorithm == "hunt-and-kill":
        scan = grid.by_columns if options.scan == "columns" else ()
        return hunt_and_kill.carve(grid.neighbours, rng, scan, options.hunt_rate)
    return ALGORITHMS[options.algorithm](grid.neighbours, rng)


def generate(options: MazeOptions, level: Level, rng: Rng, version: int = 1) -> Maze:
    grid = grid_for(options, level)
    if options.weave:
        return _woven(grid, options, level, rng, version)
    carving = partial(carve, grid, options, rng)
    if options.ends == "none":
        return _endless(grid, options, carving())
    judge = Judge(grid, options, possible_ends(grid, options, version), level, rng)
    if version == 1:
        return _solved(judge, options, *search_v1.search(judge, carving))
    return _solved(judge, options, *search(judge, carving, _regions(grid, level)))


def _woven(flat: Grid, options: MazeOptions, level: Level, rng: Rng, version: int) -> Maze:
    """The first whose solution goes both over and under a crossing, or else the nearest."""

    def carving(grid: WovenGrid) -> list[Passage]:
        return grid.with_crossings(carve(grid, options, rng))

    if options.ends == "none":
        return _endless(flat, options, carving(woven(flat, set(), rng)))
    ends, drafts = possible_ends(flat, options, version), []
    taken = {cell for start in ends.starts for cell in (start, *ends.goals[start])}
    regions = _regions(flat, level)
    for _ in range(WEAVINGS):
        judge = Judge(grid := woven(flat, taken, rng), options, ends, level, rng)
        tree, path = search(judge, partial(carving, grid), regions)
        passages, crossings = grid.finished(tree.passages)
        tree = Tree(len(flat.cells), passages, path[-1])
        path = tree.path(path[0], path[-1])
        over, under = times_met(crossings, path)
        fault = (
            not crossings,
            not over + under,
            regions.lack(regions.visited(path)),
            not under,
            not over,
        )
        drafts.append((fault, _solved(judge, options, tree, path)))
        if not any(fault) or (len(flat.cells) > CACHED_CELLS and under):
            break
    fault, maze = min(drafts, key=lambda draft: draft[0])
    if fault[0]:
        raise no_room()
    return maze


def _regions(grid: Grid, level: Level) -> Regions:
    return no_regions(grid) if level == "beginner" else regions_of(grid)


def _endless(grid: Grid, options: MazeOptions, passages: list[Passage]) -> Maze:
    rating = round(sqrt(len(grid.cells)), 2)
    return Maze(options.grid, grid.cells, tuple(passages), rating=rating, letters=options.letters)


def _solved(judge: Judge, options: MazeOptions, tree: Tree, path: list[int]) -> Maze:
    grid = judge.grid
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
