"""The cells of one maze as a graph that knows its own geometry."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from math import sqrt

from generator.errors import Impossible
from generator.levels import Level
from generator.maze.cut import cut
from generator.maze.grids import TILINGS
from generator.maze.grids.square import WOVEN
from generator.maze.grids.tiling import Neighbours, Tiling
from generator.maze.islands import cells_round
from generator.maze.model import Cell, Letters, MazeOptions
from generator.maze.tree import steps_from
from generator.outlines.geometry import bounds
from generator.outlines.mask import Mask
from generator.outlines.shapes import silhouette

# Without a size: the cells of a plain maze and of a shape, and the most corridors across a shape.
PLAIN_CELLS = {"beginner": 80, "easy": 180, "medium": 396, "hard": 800, "expert": 1444}
SHAPE_CELLS = {"beginner": 170, "easy": 280, "medium": 480, "hard": 800, "expert": 1200}
SHAPE_ACROSS = {"beginner": 20, "easy": 23, "medium": 31, "hard": 37, "expert": 43}
PORTRAIT = 1.2
WOVEN_SHARE = 0.7  # of those cells: each takes more room
CACHED_CELLS = 5000  # a larger grid is not worth its memory


class Grid:
    def __init__(
        self, tiling: Tiling, cells: Sequence[Cell], neighbours: Neighbours, is_frame: bool = False
    ) -> None:
        self.is_frame = is_frame
        self.tiling = tiling
        self.cells = tuple(cells)
        self.neighbours = neighbours
        self.centres = [tiling.centre(cell) for cell in cells]

    def open_steps(self, start: int, goals: Iterable[int]) -> dict[int, int]:
        """The fewest steps to each goal if there were no walls."""
        cells = self.cells
        if self.is_frame and (measure := self.tiling.frame_steps):
            return {goal: measure(cells[start], cells[goal]) for goal in goals}
        steps = steps_from(self.neighbours, start)
        return {goal: steps[goal] for goal in goals}

    @cached_property
    def by_columns(self) -> list[int]:
        across = [round(x / self.tiling.pitch[0] - 0.25) for x, _ in self.centres]
        return sorted(range(len(across)), key=across.__getitem__)

    @cached_property
    def outer_sides(self) -> dict[int, list[int]]:
        """For each cell on the outer edge, its sides that face the outside and not a hole."""
        tiling, inside = self.tiling, set(self.cells)
        left, top, right, bottom = bounds(self.centres)
        highest = min(range(len(self.cells)), key=lambda index: self.centres[index][1])
        beside = [cell for cell in tiling.around(self.cells[highest]) if cell not in inside]
        queue = [min(beside, key=lambda cell: tiling.centre(cell)[1])]
        outside = set(queue)
        shore = set()
        for cell in queue:
            for other in tiling.around(cell):
                if other in inside:
                    shore.add(other)
                elif other not in outside:
                    x, y = tiling.centre(other)
                    if left - 3 < x < right + 3 and top - 3 < y < bottom + 3:
                        outside.add(other)
                        queue.append(other)
        return {
            index: [side for side, other in enumerate(tiling.around(cell)) if other in outside]
            for index, cell in enumerate(self.cells)
            if cell in shore
        }


def outline_of(options: MazeOptions) -> Mask | None:
    return silhouette(options.shape) if options.shape else options.text or options.image


def tiling_of(options: MazeOptions) -> Tiling:
    return WOVEN if options.weave else TILINGS[options.grid]


def size_of(options: MazeOptions, level: Level) -> tuple[int, int]:
    """The columns and rows asked for, or those that the level picks."""
    if options.size:
        return options.size
    tiling = tiling_of(options)
    cell_area = tiling.pitch[0] * tiling.pitch[1]
    if (mask := outline_of(options)) is None:
        if options.grid == "circle":
            across = 2 * round(0.62 * sqrt(PLAIN_CELLS[level]))
            return min(across, 42), min(across, 42)
        cells = PLAIN_CELLS[level] * (WOVEN_SHARE if options.weave else 1)
        width = sqrt(cells * cell_area / PORTRAIT)
        return tiling.size_for(width, width * PORTRAIT)
    # Triangles are small, and a shape of few of them has a ragged edge.
    wanted = mask.width * sqrt(SHAPE_CELLS[level] * max(cell_area, 0.7) / mask.area)
    most = SHAPE_ACROSS[level] * tiling.corridor * min(1, PORTRAIT * mask.width / mask.height)
    width = max(min(wanted, most), mask.detail)
    return tiling.size_for(width, width * mask.height / mask.width)


@lru_cache(maxsize=16)
def _cut_grid(name: str, mask: Mask, size: tuple[int, int], option: str) -> Grid:
    tiling = TILINGS[name]
    width, height = tiling.extent(*size)
    if min(width, height * mask.width / mask.height) < 0.6 * mask.detail:
        columns, rows = tiling.size_for(mask.detail, mask.detail * mask.height / mask.width)
        raise Impossible(
            "size",
            f"the letters cannot be read at this size: they are clear from {columns}x{rows} up.",
        )
    cells = cut(tiling, mask, size, option)
    return Grid(tiling, cells, tiling.neighbours(cells))


@lru_cache(maxsize=16)
def _island_grid(letters: Letters, size: tuple[int, int]) -> Grid:
    tiling, cells = TILINGS["square"], cells_round(letters, size)
    return Grid(tiling, cells, tiling.neighbours(cells))


def grid_for(options: MazeOptions, level: Level) -> Grid:
    size = size_of(options, level)
    if options.letters:
        return _island_grid(options.letters, size)
    if mask := outline_of(options):
        option = "shape" if options.shape else "text" if options.text else "image"
        return _cut_grid(options.grid, mask, size, option)
    small = size[0] * size[1] <= CACHED_CELLS
    return (_plain_grid if small else _plain_grid.__wrapped__)(options.grid, size)


@lru_cache(maxsize=16)
def _plain_grid(name: str, size: tuple[int, int]) -> Grid:
    tiling = TILINGS[name]
    return Grid(tiling, tiling.frame(*size), tiling.frame_neighbours(*size), is_frame=True)
