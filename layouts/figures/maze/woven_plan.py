"""The geometry of a maze whose passages cross: narrow corridors, with ground between them."""

from itertools import pairwise

from generator.maze.grids.square import WOVEN
from generator.maze.model import Maze, Passage
from layouts.colours import deepened, mix
from layouts.drawing import WHITE, Path, Point, Segment, Shape, between, curve, line, polyline
from layouts.figures.maze.plan import MazePlan, Pen, beyond
from layouts.figures.strokes import strokes

HALF = WOVEN.corridor / 2
GROUND, ANSWER_GROUND = 0.36, 0.16  # shares of the accent
SHADOW, SHADOW_WIDTH = 0.17, 0.17  # a share of the ink, and cells
WALL = 0.7  # of the usual width, for every wall is drawn twice
ROUTE = 0.4  # cells: among so many walls, a thinner line is lost
BREAK = HALF + 0.26  # from the middle of a bridge to where a line beneath it stops
DASHES = ((0.2, 0.35), (0.47, 0.53), (0.65, 0.8))  # in that break, as shares of the tunnel


def is_woven(maze: Maze) -> bool:
    return maze.grid == "square" and any(_is_tunnel(maze, passage) for passage in maze.passages)


def _is_tunnel(maze: Maze, passage: Passage) -> bool:
    (row, column), (other_row, other_column) = maze.cells[passage[0]], maze.cells[passage[1]]
    return abs(row - other_row) + abs(column - other_column) == 2


class WovenPlan(MazePlan):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.tiling = WOVEN

    def _centres(self, passage: Passage) -> tuple[Point, Point]:
        a, b = (self.tiling.centre(self.maze.cells[index]) for index in passage)
        return a, b

    def _tunnels(self) -> list[tuple[Point, Point]]:
        return [self._centres(p) for p in self.maze.passages if _is_tunnel(self.maze, p)]

    def walls(self) -> list[Segment]:
        """Only the sides of the bridges: the rest are the edges of the corridors."""
        return [
            segment
            for a, b in self._tunnels()
            for way in (-HALF, HALF)
            for segment in polyline(_strip(between(a, b, 0.5), (a, b), way, way, HALF)[:2])
        ]

    def route(self, path: tuple[int, ...], overshoot: float) -> list[Segment]:
        """It breaks where it goes under a bridge."""
        entry = self.doorways[0]
        leaving = self.doorways[1] if path[-1] == self.maze.end else None
        here = self.tiling.centre(self.maze.cells[path[0]])
        gate = entry[0] if entry else here
        segments = line(*(beyond(entry, overshoot) if entry else gate), *gate)
        for step in pairwise(path):
            before, here = self._centres(step)
            if _is_tunnel(self.maze, step):
                segments.append(curve(gate, before, between(before, here, (1 - BREAK) / 2)))
                segments.append(("M", gate := between(here, before, (1 - BREAK) / 2)))
            else:
                segments.append(curve(gate, before, gate := between(before, here, 0.5)))
        if not leaving:
            return [*segments, ("L", here)]
        return [*segments, curve(gate, here, leaving[0]), ("L", beyond(leaving, overshoot))]

    def hidden(self, path: tuple[int, ...]) -> list[Segment]:
        tunnels = [self._centres(step) for step in pairwise(path) if _is_tunnel(self.maze, step)]
        return [
            segment
            for a, b in tunnels
            for dash in DASHES
            for segment in polyline(between(a, b, share) for share in dash)
        ]

    def painted(self, layers: list[Shape], pen: Pen) -> list[Shape]:
        """A corridor is a broad line of ink with a white one inside it."""
        style, width = pen.style, max(pen.style.hairline, WALL * pen.wall_width)
        wall = width / pen.scale
        ground = style.wash(ANSWER_GROUND if pen.answer else GROUND)
        shapes: list[Shape] = []
        if not (pen.answer and style.black):  # where the line is the only grey
            shapes.append(Path(pen.place(self._mesh()), ground, 1.02 * pen.scale))
        middles = pen.place(strokes(map(self._centres, self.maze.passages)))
        for colour, half, reach in (
            (style.ink, HALF + wall / 2, 0),
            (WHITE, HALF - wall / 2, 0.03),
        ):
            shapes.append(Path(middles, colour, 2 * half * pen.scale))
            if mouths := self._mouths(half, reach):
                shapes.append(Path(pen.place(mouths), fill=colour))
        if not pen.answer:
            shade = deepened(mix(WHITE, style.ink, SHADOW), style.least_tint)
            shapes.append(Path(pen.place(self._shadows(HALF - wall / 2)), fill=shade))
        shapes.append(Path(pen.place(self.walls()), style.ink, width))
        for number, layer in enumerate(layers[:-1] if pen.answer else ()):
            if isinstance(layer, Path) and number == 0:  # the route
                layer = layer._replace(width=max(layer.width, min(6, ROUTE * pen.scale)))
            shapes.append(layer)
        return shapes

    def _mesh(self) -> list[Segment]:
        """Lines between all neighbours: a cell broad, they are the floor with round corners."""
        inside, centre = set(self.maze.cells), self.tiling.centre
        return strokes(
            (centre(cell), centre(other))
            for cell in self.maze.cells
            for other in self.tiling.around(cell)[1:3]
            if other in inside
        )

    def _mouths(self, half: float, reach: float) -> list[Segment]:
        """From the middle of each end's cell out through its door."""
        segments = []
        for door in filter(None, self.doorways):
            corners = _strip(door[0], (beyond(door, -1), beyond(door, 1)), -0.5, reach, half)
            segments += polyline(corners, closed=True)
        return segments

    def _shadows(self, half: float) -> list[Segment]:
        segments = []
        for a, b in self._tunnels():
            for way in (-1, 1):
                near, far = way * HALF, way * (HALF + SHADOW_WIDTH)
                segments += polyline(_strip(between(a, b, 0.5), (a, b), near, far, half), True)
        return segments


def _strip(
    origin: Point, course: tuple[Point, Point], near: float, far: float, half: float
) -> list[Point]:
    """The corners of a band across a course that is two cells long: first those `near` along it."""
    (x0, y0), (x1, y1) = course
    across, down = (x1 - x0) / 2, (y1 - y0) / 2
    return [
        (origin[0] + across * on - down * aside, origin[1] + down * on + across * aside)
        for on, aside in ((near, -half), (near, half), (far, half), (far, -half))
    ]
