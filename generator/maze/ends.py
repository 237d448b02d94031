"""Where a maze may start and end, and which wall opens there."""

from dataclasses import dataclass
from functools import lru_cache
from operator import le

from generator.errors import Impossible
from generator.maze.grid import CACHED_CELLS, Grid
from generator.maze.grids.tiling import is_wide
from generator.maze.model import MazeOptions
from generator.outlines.geometry import Point, bounds, distance

Doors = dict[int, int | None]  # cell: its open side
ICON_LANES = 5  # cells of open space that an icon needs on one side of its door
MOST_DOORS = 60  # considered on one side
SAME_LETTER = 6  # cells between two doors of one letter of a name, at most
APART = 0.65  # suggested ends are this share of the maze's longer side apart, at least


@dataclass(frozen=True)
class Ends:
    starts: Doors
    goals: dict[int, Doors]  # for each start


def possible_ends(grid: Grid, options: MazeOptions, version: int) -> Ends:
    small = len(grid.cells) <= CACHED_CELLS
    return (_possible_ends if small else _possible_ends.__wrapped__)(grid, options, version)


@lru_cache(maxsize=16)
def _possible_ends(grid: Grid, options: MazeOptions, version: int) -> Ends:
    left, top, right, bottom = bounds(grid.centres)
    wide = options.size is not None and is_wide(grid.centres)
    backward, forward = ((-1, 0), (1, 0)) if wide else ((0, -1), (0, 1))
    numbers = range(len(grid.cells))

    if options.ends == "suggested":
        entries, exits = _skyline(grid, backward), _skyline(grid, forward)
        if options.text:  # a name is walked as it is read, from its first letter to its last
            pick = _name_doors_version_1 if version == 1 else _name_doors
            entries, exits = pick(grid, backward, (left, top)), pick(grid, forward, (right, bottom))
        gaps = {
            (start, end): round(distance(grid.centres[start], grid.centres[end]), 6)
            for start in entries
            for end in exits
        }
        least = min(APART * max(right - left, bottom - top), 0.92 * max(gaps.values()))
        goals = {s: {e: side for e, side in exits.items() if gaps[s, e] >= least} for s in entries}
        return Ends({start: entries[start] for start in entries if goals[start]}, goals)

    if options.ends == "centre":
        middle = ((left + right) / 2, (top + bottom) / 2)
        end = min(numbers, key=lambda cell: round(distance(grid.centres[cell], middle), 6))
        entries = {cell: side for cell, side in _skyline(grid, backward).items() if cell != end}
        return Ends(entries, dict.fromkeys(entries, {end: None}))  # noqa: RUF024 - never changed

    if options.ends == "corners":
        edge = sorted(grid.outer_sides, key=lambda cell: round(sum(grid.centres[cell]), 6))
        start, end = edge[0], edge[-1]
    else:
        start, end = _given_cells(grid, options)
    goal = {end: _door(grid, end, forward)}
    return Ends({start: _door(grid, start, backward)}, {start: goal})


def _given_cells(grid: Grid, options: MazeOptions) -> list[int]:
    for cell in options.ends:
        if options.letters and cell not in grid.cells and all(map(le, cell, grid.cells[-1])):
            raise Impossible(
                "ends", f"{list(cell)} is under the letters. Choose a cell nearer to the edge."
            )
        if cell not in grid.cells:
            raise Impossible(
                "ends",
                f"{list(cell)} is not a cell of this maze. Cells are [row, column], counted from "
                f"0: here from {list(grid.cells[0])} to {list(grid.cells[-1])}.",
            )
    if options.ends[0] == options.ends[1]:
        raise Impossible("ends", "the start and the end are the same cell. Choose two cells.")
    return [grid.cells.index(cell) for cell in options.ends]


def _name_doors(grid: Grid, direction: Point, corner: Point) -> Doors:
    """A slanted door on the right letter is better than a straight one on another."""
    straight = _nearest(grid, _skyline(grid, direction), corner)
    any_way = _nearest(grid, _open_doors(grid, direction), corner)
    gaps = {cell: round(distance(grid.centres[cell], corner), 6) for cell in straight | any_way}
    limit = min(gaps.values()) + SAME_LETTER
    return {cell: side for cell, side in straight.items() if gaps[cell] < limit} or any_way


def _name_doors_version_1(grid: Grid, direction: Point, corner: Point) -> Doors:
    return _nearest(grid, _skyline(grid, direction), corner)


def _nearest(grid: Grid, doors: Doors, corner: Point) -> Doors:
    cells = sorted(doors, key=lambda cell: round(distance(grid.centres[cell], corner), 6))
    return {cell: doors[cell] for cell in cells[:3]}


def _facing(grid: Grid, cell: int, side: int, direction: Point) -> float:
    _, (x, y) = grid.tiling.doorway(grid.cells[cell], side)
    return round(x * direction[0] + y * direction[1], 6)


def _door(grid: Grid, cell: int, direction: Point) -> int | None:
    sides = grid.outer_sides.get(cell, [])
    return max(sides, key=lambda side: _facing(grid, cell, side, direction), default=None)


def _open_doors(grid: Grid, direction: Point) -> Doors:
    """Doors that face this way with nothing in front of them, so that an icon can stand there."""
    foremost: dict[int, tuple[float, int]] = {}
    for cell in grid.outer_sides:
        x, y = grid.centres[cell]
        lane = int(round(y if direction[0] else x, 6) // 1)
        entry = (round(x * direction[0] + y * direction[1], 6), cell)
        foremost[lane] = max(foremost.get(lane, entry), entry)

    def is_open(lane: int, way: int) -> bool:
        beside = (foremost.get(lane + way * step) for step in range(1, ICON_LANES + 1))
        return all(other is None or other[0] < foremost[lane][0] + 0.6 for other in beside)

    lanes = [lane for lane in sorted(foremost) if is_open(lane, -1) or is_open(lane, 1)]
    return {foremost[lane][1]: _door(grid, foremost[lane][1], direction) for lane in lanes}


def _skyline(grid: Grid, direction: Point) -> Doors:
    """Some of the open doors: those that face this way squarely, if any do."""
    doors = _open_doors(grid, direction)
    head_on: Doors = {
        cell: side
        for cell, side in doors.items()
        if side is not None and _facing(grid, cell, side, direction) > 0.8
    }
    usable = list((head_on or doors).items())
    return dict(usable[:: len(usable) // MOST_DOORS + 1])
