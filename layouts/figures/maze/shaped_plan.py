"""The geometry of a maze within a smooth outline."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from math import dist

from generator.maze.model import Cell, Maze, Passage
from generator.outlines.areas import inside
from generator.outlines.plump import ISLAND_MARGIN
from layouts.art.flattening import flattened
from layouts.art.illustration import Illustration
from layouts.art.sketch import INK, Part
from layouts.colours import deepened, mix
from layouts.drawing import (
    WHITE,
    Clip,
    Group,
    Path,
    Point,
    Segment,
    Shape,
    between,
    moved,
    polyline,
)
from layouts.figures.maze.plan import Doorway, MazePlan, Pen, beyond
from layouts.figures.maze.shore import MARGIN, Shore, shore_of, stepped
from layouts.figures.maze.subjects import Subject, picture_subject, shape_subject

DOOR, NARROWEST_DOOR = 1.0, 0.7  # of a corridor
OUTLINE = 1.6  # times as heavy as a wall
FLOOR = 0.36  # the share of a picture's colour that can still be written on


class _NoDoor(Exception):
    """The outline leaves a door no clear way out."""


def pictured_plan(maze: Maze, picture: str | Illustration) -> MazePlan:
    """Takes a shape or a picture by name, so that a worker finds the outline that it has made."""
    subject = shape_subject(picture) if isinstance(picture, str) else picture_subject(picture)
    return shaped_plan(maze, subject)


@lru_cache(maxsize=64)
def shaped_plan(maze: Maze, subject: Subject | None = None) -> MazePlan:
    """In the picture's true outline. Where a door opens into a cleft of that, the cells' own
    outline is rounded instead, or at worst left as it is."""
    plan, first = MazePlan(maze), shore_of(maze.grid, maze.cells, subject, bool(subject))
    for true in (True, False) if subject else (False,):
        with suppress(_NoDoor):
            plan = ShapedPlan(maze, shore_of(maze.grid, maze.cells, subject, true))
            break
    plan.bounds, plan.outline_weight = first.bounds, OUTLINE  # the same room for every seed
    return plan


class ShapedPlan(MazePlan):
    def __init__(self, maze: Maze, shore: Shore) -> None:
        super().__init__(maze)
        self._shore, self._subject, self.bounds = shore, shore.subject, shore.bounds
        self._owners, self._land = dict(shore.owners), inside(shore.outer)
        self._edge = stepped(shore.outer, 0.08)[:-1]
        self._gaps: set[int] = set()  # the points of the edge from which no line is drawn
        self.doorways = [
            None if side is None else self._door(cell, side)
            for cell, side in zip(self.ends, maze.doors)
        ]

    def _door(self, cell: Cell, side: int) -> Doorway:
        """Opens the outline where the way out of a cell meets it."""
        tiling, edge, count = self.tiling, self._edge, len(self._edge)
        middle, way = tiling.doorway(cell, side)
        porch = [inside(tiling.corners(own)) for own in (cell, *self._porch(cell, side))]

        def is_own(at: int) -> bool:
            return any(room.holds(edge[at % count]) for room in porch)

        aim = beyond((middle, way), 0.2)
        near = [at for at in range(count) if dist(edge[at], aim) < 3 and is_own(at)]
        best = (0.0, 0, 0)
        for first in sorted(near, key=lambda at: dist(edge[at], aim))[::6]:
            last, width = first, 0.0
            while width < DOOR * tiling.corridor:
                back, on = is_own(first - 1), is_own(last + 1)
                if not (back or on) or last - first > count / 2:
                    break
                first, last = first - back, last + on
                width = dist(edge[first % count], edge[last % count])
            if width > best[0] and self._leads_out(self._across(first, last)):
                best = width, first, last
            if best[0] > 0.85 * tiling.corridor:
                break
        if best[0] < NARROWEST_DOOR * tiling.corridor:
            raise _NoDoor
        self._gaps.update(at % count for at in range(*best[1:]))
        return self._across(*best[1:])

    def _across(self, first: int, last: int) -> Doorway:
        a, b = (self._edge[at % len(self._edge)] for at in (first, last))
        width = dist(a, b)
        return between(a, b, 0.5), ((b[1] - a[1]) / width, (a[0] - b[0]) / width)

    def _leads_out(self, door: Doorway) -> bool:
        return not self._land.holds(beyond(door, 1.2))

    def _porch(self, cell: Cell, side: int) -> list[Cell]:
        """The cells outside a door. Those that are pockets become part of the door's cell."""
        tiling, real = self.tiling, set(self.maze.cells)
        middle, (across, down) = tiling.doorway(cell, side)
        porch = [tiling.around(cell)[side]]
        for pocket in porch:
            for other in tiling.around(pocket):
                x, y = (a - b for a, b in zip(tiling.centre(other), middle))
                ahead = 0 < x * across + y * down < 2.6 and abs(x * down - y * across) < 0.6
                if ahead and other not in real and other not in porch:
                    porch.append(other)
        self._owners.update((pocket, cell) for pocket in porch if pocket in self._owners)
        return porch + [pocket for pocket, owner in self._owners.items() if owner == cell != pocket]

    def floor(self) -> list[Segment]:
        return [segment for loop in self._shore.loops for segment in polyline(loop, closed=True)]

    def walls(self) -> list[Segment]:
        """They run on past the outline, and `painted` cuts them there."""
        return self._shore.lattice.walls([*self.maze.passages, *self._openings()], [])

    def _openings(self) -> Iterator[Passage]:
        """The open sides of pockets: towards their own cell, and where a passage widens."""
        tiling, owners, cells = self.tiling, self._owners, self.maze.cells
        index = {cell: number for number, cell in enumerate(owners)}
        ways = {frozenset((cells[a], cells[b])) for a, b in self.maze.passages}
        beside: dict[frozenset[Cell], list[tuple[Passage, set[Point]]]] = defaultdict(list)
        for pocket in list(owners)[len(cells) :]:
            for other in filter(owners.__contains__, tiling.around(pocket)):
                if len(pair := frozenset((owners[pocket], owners[other]))) == 1:
                    yield index[pocket], index[other]
                elif pair in ways:
                    beside[pair].append(
                        ((index[pocket], index[other]), self._shared(pocket, other))
                    )
        for pair, sides in beside.items():
            reached = self._shared(*pair)
            while joining := [side for side in sides if side[1] & reached]:
                for side in joining:
                    sides.remove(side)
                    reached |= side[1]
                    yield side[0]

    def _shared(self, *cells: Cell) -> set[Point]:
        return set(self.tiling.corners(cells[0])) & set(self.tiling.corners(cells[1]))

    def outline(self) -> list[Segment]:
        """With its doors open."""
        edge, gaps, corners = self._edge, self._gaps, set(self._shore.outer)
        first = min(gaps, default=0)
        segments: list[Segment] = [] if gaps else [("M", edge[0])]
        for step in range(first + 1, first + len(edge) + 1):
            at, before = step % len(edge), (step - 1) % len(edge)
            if before in gaps:
                segments += [] if at in gaps else [("M", edge[at])]
            elif at in gaps or edge[at] in corners:
                segments.append(("L", edge[at]))
        holes = self._shore.loops[1:]
        return segments + [segment for loop in holes for segment in polyline(loop, closed=True)]

    def painted(self, layers: list[Shape], pen: Pen) -> list[Shape]:
        style, floor = pen.style, pen.place(self.floor())
        *under, walls = layers
        route = under if pen.answer else []
        ground = [] if pen.answer or style.black else self._colours(pen) or under
        return [
            *self._details(pen),
            Path(floor, fill=WHITE, even_odd=True),
            Group([*ground, walls], clip=Clip(floor, even_odd=True)),
            *route,
            Path(pen.place(self.outline()), style.ink, OUTLINE * pen.wall_width),
        ]

    def _on_paper(self, part: Part, pen: Pen) -> list[Segment]:
        return pen.place(moved(part.segments, self._shore.scale, *self._shore.origin))

    def _colours(self, pen: Pen) -> list[Shape]:
        if not (subject := self._subject):
            return []
        least = pen.style.least_tint
        tints = [
            (self._on_paper(part, pen), deepened(mix(WHITE, part.fill, FLOOR), least))
            if part.fill and part.fill != WHITE
            else (self._on_paper(part, pen), WHITE)
            for part in subject.floor
        ]
        spread = 2 * (MARGIN + 0.3) * pen.scale  # the outline stands outside the picture's own
        edges = [Path(segments, tint, spread) for segments, tint in tints if subject.drawn]
        return [*edges, *(Path(segments, fill=tint, even_odd=True) for segments, tint in tints)]

    def _details(self, pen: Pen) -> list[Shape]:
        """What shows through the holes and round the outside. Before a door, a trimming is left
        out and a limb is rubbed out."""
        if not (subject := self._subject):
            return []
        style, shapes = pen.style, list[Shape]()
        doors = [door for door in self.doorways if door]
        ways = [[door[0], beyond(door, pen.arrow / pen.scale)] for door in doors]
        for number, part in enumerate(subject.behind):
            if not subject.drawn and self._in_the_way(part, ways):
                continue
            if part.fill is None or part.fill == INK:
                fill = part.fill and style.ink
            else:
                fill = WHITE if style.black or part.fill == WHITE else style.paint(part.fill)
            line, width = style.ink if part.outlined else None, pen.wall_width
            if number in subject.islands:
                margin = max(0, ISLAND_MARGIN * self._shore.scale - MARGIN)
                line, width = fill, 2 * margin * pen.scale
            if line or fill != WHITE or part.fill == WHITE:  # line art has no shading
                shapes.append(Path(self._on_paper(part, pen), line, width, fill, even_odd=True))
        width = 0.9 * pen.scale * self.tiling.corridor
        rubbed = [Path(pen.place(polyline(way)), WHITE, width) for way in ways if subject.drawn]
        return [*shapes, *rubbed]

    def _in_the_way(self, part: Part, ways: list[list[Point]]) -> bool:
        lines = self._shore.placed(flattened(part.segments))
        points = [point for line in lines for point in stepped(line, 0.3)]
        return any(
            dist(point, spot) < 0.5 and not self.is_inside(point)
            for way in ways
            for spot in stepped(way, 0.3)
            for point in points
        )

    def rim_near(self, centre: Point, reach: int) -> list[Point]:
        return [point for point in self._shore.rim if dist(point, centre) < reach]

    def is_inside(self, spot: Point) -> bool:
        return self._land.holds(spot)
