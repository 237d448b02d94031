"""Making a maze of a given level: carve several, try several ends in each, keep the best fit."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt

from generator.levels import Level
from generator.maze.algorithms import ALGORITHMS, hunt_and_kill
from generator.maze.ends import Ends, possible_ends
from generator.maze.grid import Grid, grid_for, outline_of
from generator.maze.model import Effort, Maze, MazeOptions, Passage
from generator.maze.tree import Tree, links_of, steps_from
from generator.rng import Rng

# The simulated reader's steps for each cell of the maze. Two would be every passage, both ways.
READER_STEPS = {"beginner": 0.35, "easy": 0.62, "medium": 0.9, "hard": 1.2, "expert": 1.5}
CLOSE_ENOUGH, TOLERABLE = 0.07, 0.14  # misses of that figure
WINDING = 1.4  # a solution is this many times the way without walls, at least
WINDING_IN_SHAPES = 1.25  # where the outline already bends the way, and leaves less room
ALONG_THE_WALL = 0.45  # the share of a solution on the outer edge, at most
FAR = 0.55  # suggested ends are this share of the longest edge-to-edge path apart, at least
STARTS, GOALS = 4, 12  # tried in each carving
CELL_BUDGET = 30_000  # cells carved, and rerouted, in search of one maze


@dataclass(frozen=True)
class Candidate:
    passages: list[Passage]
    path: list[int]
    effort: Effort
    least: float  # the shortest solution that counts as far in this carving
    unfairness: float  # 0 when the solution winds and keeps off the outer wall
    miss: float  # of the level's target

    @property
    def fault(self) -> tuple[float, float]:
        return self.unfairness, self.miss


def carve(grid: Grid, options: MazeOptions, rng: Rng) -> list[Passage]:
    if options.algorithm == "hunt-and-kill":
        scan = grid.by_columns if options.scan == "columns" else ()
        return hunt_and_kill.carve(grid.neighbours, rng, scan, options.hunt_rate)
    return ALGORITHMS[options.algorithm](grid.neighbours, rng)


def generate(options: MazeOptions, level: Level, rng: Rng, version: int = 1) -> Maze:
    grid = grid_for(options, level)
    count = len(grid.cells)
    if options.ends == "none":
        passages = carve(grid, options, rng)
        return Maze(options.grid, grid.cells, tuple(passages), rating=round(sqrt(count), 2))

    ends = possible_ends(grid, options)
    judge = _Judge(grid, options, level, ends, rng)
    best = judge.best_of(carve(grid, options, rng))
    for _ in range(min(40, CELL_BUDGET // count)):
        if best.fault <= (0, CLOSE_ENOUGH):
            break
        best = min(best, judge.best_of(carve(grid, options, rng)), key=lambda c: c.fault)
    # Some textures are never fair, or never hard, by chance. A few moved walls mend that.
    for moved in range(400):
        spent = moved * count > 10 * CELL_BUDGET and (moved > 10 or not best.unfairness)
        if spent or best.fault <= (0, TOLERABLE):
            break
        best = min(judge.rerouted(best), best, key=lambda candidate: candidate.fault)

    start, end = best.path[0], best.path[-1]
    return Maze(
        options.grid,
        grid.cells,
        tuple(best.passages),
        start,
        end,
        tuple(best.path),
        round(sqrt(best.effort.total), 2),
        (ends.starts[start], ends.goals[start][end]),
        best.effort,
    )


class _Judge:
    def __init__(self, grid: Grid, options: MazeOptions, level: Level, ends: Ends, rng: Rng):
        self.grid, self.ends, self.rng = grid, ends, rng
        self.target = READER_STEPS[level]
        self.choice = options.ends
        self.winding = WINDING_IN_SHAPES if outline_of(options) else WINDING
        # In a thin shape most cells are on the edge, and so is any way through it.
        self.wall_share = max(ALONG_THE_WALL, 0.1 + len(grid.outer_sides) / len(grid.cells))
        self.starts = rng.shuffle(ends.starts)[: 6 * STARTS]
        self.direct: dict[int, dict[int, int]] = {}  # steps without walls, from start to goal

    def best_of(self, passages: list[Passage]) -> Candidate:
        tried = []
        for candidate in self._candidates(passages):
            tried.append(candidate)
            if candidate.fault <= (0, CLOSE_ENOUGH):
                break
        return min(tried, key=lambda candidate: candidate.fault)

    def rerouted(self, old: Candidate) -> Candidate:
        """Wall off one step of the solution, and open another wall between the two halves."""
        at = self.rng.below(len(old.path) - 1)
        step = set(old.path[at : at + 2])
        passages = [passage for passage in old.passages if set(passage) != step]
        steps = steps_from(links_of(len(self.grid.cells), passages), old.path[0])
        between = [
            (cell, other)
            for cell, others in enumerate(self.grid.neighbours)
            for other in others
            if steps[cell] >= 0 > steps[other]
        ]
        passages.append(self.rng.choice(between))
        tree = Tree(links_of(len(steps), passages), old.path[0])
        return self._judged(passages, tree, old.path[-1], old.least)

    def _candidates(self, passages: list[Passage]) -> Iterator[Candidate]:
        links = links_of(len(self.grid.cells), passages)
        edge, starts, least = self.grid.outer_sides, self.rng.shuffle(self.starts), 0.0
        if self.choice in ("suggested", "centre"):
            origin = min(self.ends.goals[starts[0]])
            steps = steps_from(links, origin)
            if self.choice == "suggested":
                # The edge cell farthest from anywhere ends the longest edge-to-edge path.
                steps = steps_from(links, max(edge, key=steps.__getitem__))
            least = FAR * max(steps[cell] for cell in edge)
            starts.sort(key=lambda start: steps[start] < least)
        for start in starts[:STARTS]:
            tree = Tree(links, start)
            goals = self.rng.shuffle(self.ends.goals[start])
            goals.sort(key=lambda goal: tree.distance[goal] < least)
            for end in goals[:GOALS]:
                yield self._judged(passages, tree, end, least)

    def _judged(self, passages: list[Passage], tree: Tree, end: int, least: float) -> Candidate:
        grid, path = self.grid, tree.path_to(end)
        if path[0] not in self.direct:
            self.direct[path[0]] = grid.open_steps(path[0], self.ends.goals[path[0]])
        length = len(path) - 1
        on_wall = sum(map(grid.outer_sides.__contains__, path)) / len(path)
        unfairness = max(
            0, 1 - length / max(least, self.winding * self.direct[path[0]][end])
        ) + max(0, on_wall - self.wall_share)
        effort = tree.effort(path, grid.centres)
        miss = abs(effort.reader_steps / len(grid.cells) - self.target)
        return Candidate(passages, path, effort, least, unfairness, miss)
