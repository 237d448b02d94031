"""The geometry of one maze, on any grid, in the units of its tiling."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import atan2, ceil, cos, dist, inf, radians, sin
from typing import NamedTuple

from generator.maze.grids import TILINGS
from generator.maze.model import Maze
from layouts.drawing import Box, Point, Segment, Shape, curve, polyline
from layouts.figures.maze.lattice import lattice_of
from layouts.style import Style

Doorway = tuple[Point, Point]  # its middle, and the way out
_ANYWHERE = (-inf, -inf, inf, inf)


def beyond(doorway: Doorway, distance: float) -> Point:
    (x, y), (across, down) = doorway
    return x + across * distance, y + down * distance


def is_clear(centre: Point, reach: float, points: Iterable[Point]) -> bool:
    """Whether none of them is in the square that reaches so far from this centre."""
    x0, y0 = centre
    return not any(abs(x - x0) < reach and abs(y - y0) < reach for x, y in points)


class Pen(NamedTuple):
    """How a plan is being drawn."""

    place: Callable[[Iterable[Segment]], list[Segment]]  # from the tiling's units to points
    scale: float
    wall_width: float
    style: Style
    answer: bool
    arrow: float = 0  # the length of the one at a door


class MazePlan:
    outline_weight = 1.0  # times as heavy as a wall

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.tiling = TILINGS[maze.grid]
        self._lattice = lattice = lattice_of(maze.grid, maze.cells)
        self._coast, self.bounds = lattice.coast, lattice.bounds
        self.grid_bounds = lattice.bounds  # of the cells alone
        self.ends = [maze.cells[end] for end in (maze.start, maze.end) if end is not None]
        self.doorways = [
            None if side is None else self.tiling.doorway(cell, side)
            for cell, side in zip(self.ends, maze.doors)
        ]

    def floor(self) -> list[Segment]:
        """The outline to fill. Holes come out anticlockwise, and so stay empty."""
        return [
            segment for loop in self._lattice.loops() for segment in polyline(loop, closed=True)
        ]

    def walls(self) -> list[Segment]:
        maze = self.maze
        ends = zip((maze.start, maze.end), maze.doors)
        doors = [(end, side) for end, side in ends if end is not None and side is not None]
        return self._lattice.walls(maze.passages, doors)

    def route(self, path: tuple[int, ...], overshoot: float) -> list[Segment]:
        """A smooth line from doorway to doorway that bends at the cells' centres, clear of
        walls."""
        centres = [self.tiling.centre(self.maze.cells[index]) for index in path]
        entry = self.doorways[0]
        leaving = self.doorways[1] if path[-1] == self.maze.end else None
        gates = [entry[0] if entry else centres[0]]
        gates += [self._lattice.gate(a, b) for a, b in pairwise(path)]
        gates.append(leaving[0] if leaving else centres[-1])
        segments: list[Segment] = [("M", beyond(entry, overshoot) if entry else gates[0])]
        segments.append(("L", gates[0]))
        segments += map(curve, gates, centres, gates[1:])
        return [*segments, ("L", beyond(leaving, overshoot))] if leaving else segments

    def hidden(self, path: tuple[int, ...]) -> list[Segment]:
        """The stretches that `route` leaves out, because something lies over them."""
        return []

    def painted(self, layers: list[Shape], pen: Pen) -> list[Shape]:
        """The maze as it is drawn, given its floor, route and walls in that order, as far as it
        has them. A plan may add to them, or clip them."""
        return layers

    def usual_doorways(self, sized: bool) -> list[Doorway]:
        """Doors as far out as any seed could put them, where the ends are left to it."""
        left, top, right, bottom = self.grid_bounds
        x, y = (left + right) / 2, (top + bottom) / 2
        doors: list[Doorway] = [((x, top), (0, -1)), ((x, bottom), (0, 1))]
        if sized and self._lattice.wide:
            doors = [((left, y), (-1, 0)), ((right, y), (1, 0))]
        return [door for door, real in zip(doors, self.doorways) if real]

    def icon_spot(
        self,
        end: int,
        radius: float,
        gap: float,
        within: Box = _ANYWHERE,
        taken: Sequence[tuple[Point, float]] = (),
    ) -> tuple[Point, float]:
        """The centre and radius of an icon: near its door and clear of all walls, or in its
        cell."""
        if doorway := self.doorways[end]:
            near = self.rim_near(doorway[0], ceil(gap + 4 * radius + 1))
            for spot, size in self._spots_by(doorway, radius, gap, within):
                apart = all(is_clear(spot, size + half, [other]) for other, half in taken)
                if apart and is_clear(spot, size + 0.15, near) and not self.is_inside(spot):
                    return spot, size
        centre = self.tiling.centre(cell := self.ends[end])
        sides = range(len(self.tiling.around(cell)))
        return centre, 0.72 * min(dist(centre, self.tiling.doorway(cell, n)[0]) for n in sides)

    def _spots_by(
        self, doorway: Doorway, radius: float, gap: float, within: Box
    ) -> Iterator[tuple[Point, float]]:
        """The best first. By a door in the top or bottom, an icon is tucked within the width."""
        middle, (across, down) = doorway
        left, _, right, _ = self.bounds
        sizes = [*(share * radius for share in (1, 0.85, 0.7, 0.55, 0.4, 0.25)), 0.25]
        turns, arrow = (0, 20, -20, 40, -40, 60, -60, 80, -80), [middle, beyond(doorway, gap)]
        for size, tucked, stretch, turn in product(sizes, (True, False), (1, 1.3, 1.7), turns):
            angle = atan2(down, across) + radians(turn)
            x, y = beyond((middle, (cos(angle), sin(angle))), gap + size * stretch)
            if tucked and abs(down) > 0.8 and right - left > 2 * size:
                x = min(max(x, left + size), right - size)
            x = min(max(x, within[0] + size), within[2] - size)
            y = min(max(y, within[1] + size), within[3] - size)
            if is_clear((x, y), 0.97 * size, arrow):
                yield (x, y), size

    def rim_near(self, centre: Point, reach: int) -> list[Point]:
        """Points along the outside of all that is drawn."""
        return self._lattice.rim_near(centre, reach)

    def is_inside(self, spot: Point) -> bool:
        """A ray from a point inside the maze crosses its outline an odd number of times."""
        (x, y), (left, top, right, bottom) = spot, self.bounds
        if not (left <= x <= right and top <= y <= bottom):
            return False
        crossings = sum(
            x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
            for (x0, y0), _, (x1, y1) in self._coast
            if (y0 > y) != (y1 > y)
        )
        return crossings % 2 == 1
