"""What a solution is measured against: fairness, and the level's figure for a reader's steps."""

from collections.abc import Iterator

from generator.levels import Level
from generator.maze.ends import Ends
from generator.maze.grid import Grid, outline_of
from generator.maze.model import MazeOptions, Passage
from generator.maze.tree import Tree
from generator.rng import Rng

# The simulated reader's steps for each cell of the maze. Two would be every passage, both ways.
READER_STEPS = {"beginner": 0.35, "easy": 0.62, "medium": 0.9, "hard": 1.2, "expert": 1.5}
CLOSE_ENOUGH = 0.07  # a miss of that figure
WINDING = 1.4  # a solution is this many times the way without walls, at least
WINDING_IN_SHAPES = 1.25  # where the outline already bends the way, and leaves less room
ALONG_THE_WALL = 0.45  # the share of a solution on the outer edge, at most
FAR = 0.55  # suggested ends are this share of the longest edge-to-edge path apart, at least
STARTS, GOALS = 4, 12  # tried in each carving


class Judge:
    def __init__(
        self, grid: Grid, options: MazeOptions, ends: Ends, level: Level, rng: Rng
    ) -> None:
        self.grid, self.ends, self.rng = grid, ends, rng
        self.target = READER_STEPS[level]
        self.choice = options.ends
        self.winding = WINDING_IN_SHAPES if outline_of(options) else WINDING
        # In a thin shape most cells are on the edge, and so is any way through it.
        self.wall_share = max(ALONG_THE_WALL, 0.1 + len(grid.outer_sides) / len(grid.cells))
        self.starts = rng.shuffle(self.ends.starts)[: 6 * STARTS]
        self._direct: dict[int, dict[int, int]] = {}  # steps without walls, from start to goal

    def solutions(self, passages: list[Passage]) -> Iterator[tuple[Tree, list[int], float]]:
        """The ways between some possible ends, the far ones first, each with what counts as far."""
        starts = self.rng.shuffle(self.starts)
        tree = Tree(len(self.grid.cells), passages, min(self.ends.goals[starts[0]]))
        steps, far = self.far_in(tree)
        starts.sort(key=lambda start: steps[start] < far)
        for start in starts[:STARTS]:
            goals = self.rng.shuffle(self.ends.goals[start])
            if len(goals) > 1:
                from_start = tree.steps_from(start)
                goals.sort(key=lambda goal: from_start[goal] < far)
            for end in goals[:GOALS]:
                yield tree, tree.path(start, end), far

    def far_in(self, tree: Tree) -> tuple[list[int], float]:
        """For a tree hung from a goal: the steps from one end of its longest path, and the
        shortest solution that counts as far."""
        edge, steps = self.grid.outer_sides, tree.distance
        if self.choice not in ("suggested", "centre"):
            return steps, 0
        if self.choice == "suggested":
            # The edge cell farthest from anywhere ends the longest edge-to-edge path.
            steps = tree.steps_from(max(edge, key=steps.__getitem__))
        return steps, FAR * max(map(steps.__getitem__, edge))

    def shortest_fair(self, start: int, end: int, far: float) -> float:
        if start not in self._direct:
            self._direct[start] = self.grid.open_steps(start, self.ends.goals[start])
        return max(far, self.winding * self._direct[start][end])

    def unfairness(self, path: list[int], far: float) -> float:
        """0 when the solution winds and keeps off the outer wall."""
        on_wall = sum(map(self.grid.outer_sides.__contains__, path))
        return self.unfairness_of(len(path), on_wall, self.shortest_fair(path[0], path[-1], far))

    def unfairness_of(self, cells: int, on_wall: int, shortest: float) -> float:
        return max(0, 1 - (cells - 1) / shortest) + max(0, on_wall / cells - self.wall_share)

    def excess(self, tree: Tree, path: list[int]) -> float:
        """The reader's steps for each cell, less the level's figure."""
        return tree.reader_steps(path, self.grid.centres) / len(self.grid.cells) - self.target
