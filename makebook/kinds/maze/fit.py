"""`size: fit`: the grid that fills a space. Puzzles rest on every figure here."""

from dataclasses import replace
from functools import lru_cache
from math import sqrt

from generator.errors import Impossible
from generator.levels import Level
from generator.maze.grid import grid_for, outline_of, size_of, tiling_of
from generator.maze.grids.tiling import is_wide
from generator.maze.islands import FEWEST_ROUND_A_NAME
from generator.maze.model import MazeOptions
from layouts.drawing import MM, Point
from makebook.kinds.maze.stand_in import has_ways_round

# Millimetres. On a full page these give each level about twice its usual cells.
WIDEST_CORRIDOR = {"beginner": 14, "easy": 9.5, "medium": 6.5, "hard": 4.6, "expert": 3.4}
FEWEST_ACROSS, MOST_ACROSS = 4, 200
OUTLINE_ACROSS = 14  # the fewest cells along its longer side in which a shape is recognised
CELLS_PER_LETTER, MOST_FOR_A_NAME = 2.5, 17  # across a maze with islands, at least
LEGIBLE = 0.8  # the least share of its usual size for a name


@lru_cache(maxsize=256)
def fitted_size(
    options: MazeOptions, level: Level, slot: Point, narrowest: float, exact: bool, pictures: bool
) -> tuple[int, int]:
    """With corridors of `narrowest`, or unless `exact` as much wider as suits the level. `pictures`
    stand at its ends, and not small signs."""
    options, (width, height) = replace(options, size=None), slot
    radius = min(24, max(11, 0.052 * max(slot))) * (1 if pictures else 0.55)
    ends = {"none": 0, "centre": 1}.get(str(options.ends), 2) * (17 + 2 * radius)

    def filling(across: float, down: float) -> tuple[int, int]:
        space = max(1, across - 4), max(1, down - 4)
        corridor = narrowest if exact else _corridor(options, level, space, narrowest)
        return _whole(options, level, _size_in(options, space, corridor))

    # The doors of a wide maze are at its sides, and so is the space for their icons.
    for space, wide in (
        ((width, height - ends), False),
        ((width - ends, height), True),
        ((min(width, 1.08 * (height - ends)), height - ends), False),
    ):
        size = filling(*space)
        if is_wide(grid_for(replace(options, size=size), level).centres) == wide:
            return size
    return filling(width - ends, height - ends)


def _corridor(options: MazeOptions, level: Level, space: Point, narrowest: float) -> float:
    """The level's own, but no wider than leaves it its usual cells, and on a huge page no finer
    than gives four times as many."""
    tiling = tiling_of(options)
    width, height = tiling.extent(*size_of(options, level))
    across, down = space[0] / width, space[1] / height
    keeps_shape = options.grid == "circle" or outline_of(options)
    usual = tiling.corridor * (min(across, down) if keeps_shape else sqrt(across * down))
    widest = WIDEST_CORRIDOR[level] * MM * (tiling.corridor if options.weave else 1)
    if options.name:  # among broad corridors, small letters would be lost
        longest = max(map(len, options.name.replace("-", "- ").split()))
        widest = min(widest, space[0] / min(MOST_FOR_A_NAME, CELLS_PER_LETTER * longest))
    return max(narrowest, min(widest, usual), usual / 2)


def _size_in(options: MazeOptions, space: Point, corridor: float) -> tuple[int, int]:
    tiling, mask = tiling_of(options), outline_of(options)
    width, height = (side * tiling.corridor / corridor for side in space)
    if mask:
        ragged = 1 if options.grid == "circle" else 0  # its rings stand out past the outline
        least = max(OUTLINE_ACROSS * min(1, mask.width / mask.height), LEGIBLE * mask.detail)
        width = max(least, min(width - ragged, (height - ragged) * mask.width / mask.height))
        height = min(max(height - ragged, 0), width * mask.height / mask.width + 1)
        height = max(height, least * mask.height / mask.width)
    elif options.grid == "circle":
        width = height = max(6, min(width, height) // 2 * 2)
    fewest = FEWEST_ROUND_A_NAME if options.name else FEWEST_ACROSS
    columns, rows = (
        min(MOST_ACROSS, max(fewest, int((side - overhang) / pitch)))
        for side, overhang, pitch in zip((width, height), tiling.overhang, tiling.pitch)
    )
    return columns, rows


def _whole(options: MazeOptions, level: Level, size: tuple[int, int]) -> tuple[int, int]:
    """This size, unless the outline falls apart at it."""
    try:
        if has_ways_round(grid_for(replace(options, size=size), level)):
            return size
    except Impossible:
        pass
    return size_of(options, level)
