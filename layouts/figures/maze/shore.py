"""The smooth outline of a maze's cells, which no seed changes.

The cells stay where they are. The outline may trim those at the edge, but keeps off every way
between two of them. What lies between the cells and the outline is made of further cells of the
tiling, the pockets, each of which is part of one real cell.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import pairwise, product
from math import ceil, dist, floor, hypot

from generator.maze.cut import laid_over
from generator.maze.model import Cell
from generator.outlines.areas import Area, Loop, beside, inside, union
from generator.outlines.geometry import bounds
from generator.outlines.plump import ISLAND_MARGIN
from layouts.art.flattening import flattened
from layouts.drawing import Point, between
from layouts.figures.maze.lattice import Lattice, lattice_of
from layouts.figures.maze.subjects import Patch, Subject

CLEAR = 0.31  # from the middle of a passage to the outline; its other wall is 0.5 away
MARGIN = 0.34  # by which the picture is grown, so that it seldom has to bulge round a passage
_MORE = {"triangle": 0.1, "circle": 0.05}  # of both, where that wall may be nearer
_GATE = 1  # no cell's gate is further from its centre
_NEARBY = list(product((-1, 0, 1), repeat=2))


class Shore:
    def __init__(
        self, grid: str, cells: tuple[Cell, ...], subject: Subject | None, true: bool
    ) -> None:
        self._lattice = lattice = lattice_of(grid, cells)
        self._grid = grid
        self.tiling, self.cells, self.subject = lattice.tiling, cells, subject
        self._clear, self._margin = (n + _MORE.get(grid, 0) for n in (CLEAR, MARGIN))
        self.scale, self.origin = self._placing(subject) if subject else (1.0, (0.0, 0.0))
        area = self._true_area(subject) if subject and true else self._rounded(self._margin - 0.24)
        if tight := list(self._tight_ways(area)):
            area = union([area, *(beside([way], self._clear) for way in tight)])
        self.loops, self.outer = self._worthwhile(area.loops())
        self.owners = self._owners(inside(*self.loops))
        behind = subject.behind if subject else ()
        details = [line for part in behind for line in self.placed(flattened(part.segments))]
        self.rim = [point for line in (self.outer, *details) for point in stepped(line, 0.4)]
        left, top, right, bottom = lattice.bounds
        self.bounds = bounds([*self.rim, (left - 0.1, top - 0.1), (right + 0.1, bottom + 0.1)])

    @cached_property
    def lattice(self) -> Lattice:
        """Of the cells and the pockets. Only drawing needs it."""
        return Lattice(self._grid, tuple(self.owners))

    def placed(self, patch: Patch) -> list[list[Point]]:
        """From the picture's square to the tiling."""
        scale, (left, top) = self.scale, self.origin
        return [[(left + x * scale, top + y * scale) for x, y in line] for line in patch]

    def _placing(self, subject: Subject) -> tuple[float, Point]:
        """Where the picture lay when these cells were cut from it."""
        left, top, right, bottom = subject.box
        width, (x, y) = laid_over(self.tiling, subject.mask, self.cells)
        scale = width / (right - left)
        return scale, (x - scale * (left + right) / 2, y - scale * (top + bottom) / 2)

    def _true_area(self, subject: Subject) -> Area:
        parts = union(inside(*self.placed(patch)) for patch in subject.parts)
        holes = union(inside(*self.placed(patch)) for patch in subject.holes)
        if not subject.drawn:
            return (parts - holes).grown(self._margin, pointed=True)
        reach = self._rounded(0.9) | holes.grown(1.8) if subject.holes else self._rounded(0.9)
        body = (parts & reach).grown(self._margin + 0.5 * self.scale)
        margin = max(0.02, ISLAND_MARGIN * self.scale - self._margin)
        return body - holes.grown(margin) if subject.holes else body

    def _rounded(self, by: float) -> Area:
        """The cells' own outline without its steps."""
        loops = []
        for loop in self._lattice.loops():
            points = stepped([*loop, loop[0]], 0.26)[:-1]
            for _ in range(min(18, len(points) // 3)):
                trios = zip([points[-1], *points], points, [*points[1:], points[0]])
                points = [  # each moves towards the middle of its neighbours
                    (x + (ax + (cx - ax) * 0.5 - x) * 0.6, y + (ay + (cy - ay) * 0.5 - y) * 0.6)
                    for (ax, ay), (x, y), (cx, cy) in trios
                ]
            loops.append(points)
        return inside(*loops).grown(by)

    def _tight_ways(self, area: Area) -> Iterator[Loop]:
        """The ways between neighbours that the area does not give their width."""
        tiling, cells = self.tiling, set(self.cells)
        squares: dict[tuple[int, int], list[Point]] = defaultdict(list)
        for loop in area.loops():
            for x, y in stepped([*loop, loop[0]], 0.2):
                squares[floor(x), floor(y)].append((x, y))
        edge: dict[tuple[int, int], list[Point]] = defaultdict(list)  # in or beside each square
        for ((column, row), points), (across, down) in product(squares.items(), _NEARBY):
            edge[column + across, row + down] += points
        for cell in self.cells:
            x, y = centre = tiling.centre(cell)
            near, outside = edge.get((floor(x), floor(y)), []), not area.holds(centre)
            near = [point for point in near if dist(point, centre) < _GATE + self._clear]
            for side, other in enumerate(tiling.around(cell) if near or outside else ()):
                if other in cells:
                    gate = tiling.doorway(cell, side)[0]
                    if outside or _comes_within(near, centre, gate, self._clear - 0.01):
                        yield centre, gate

    def _worthwhile(self, loops: list[list[Point]]) -> tuple[list[list[Point]], list[Point]]:
        """The outer loop, and the holes in it that stand in the place of a cell."""
        tiling, cells = self.tiling, set(self.cells)
        outer = max(loops, key=lambda loop: abs(_enclosed(loop)))
        gaps = {other for cell in cells for other in tiling.around(cell)} - cells
        land = inside(outer)
        centres = [centre for centre in map(tiling.centre, gaps) if land.holds(centre)]
        holes = [
            loop
            for loop in loops
            if loop is not outer
            and abs(_enclosed(loop)) > 0.2
            and any(map(inside(loop).holds, centres))
        ]
        outer = outer if _enclosed(outer) > 0 else outer[::-1]
        return [outer, *holes], [*outer, outer[0]]

    def _owners(self, area: Area) -> dict[Cell, Cell]:
        """A pocket goes to the cell on which it opens widest, so that no wall runs just inside
        the outline."""
        tiling, owners = self.tiling, {cell: cell for cell in self.cells}
        queue: list[tuple[int, int, Cell, Cell]] = []

        def offer(cell: Cell, depth: int) -> None:
            for side, other in enumerate(tiling.around(cell)):
                if other not in owners:
                    corners, middle = tiling.corners(cell), tiling.doorway(cell, side)[0]
                    ends = corners[side], corners[(side + 1) % len(corners)]
                    spots = [between(middle, end, n) for end in ends for n in (0.2, 0.6, 0.99)]
                    if width := sum(map(area.holds, spots)):
                        heappush(queue, (-width, depth, other, owners[cell]))

        for cell in self.cells:
            offer(cell, 0)
        while queue:
            _, depth, pocket, owner = heappop(queue)
            if pocket not in owners:
                owners[pocket] = owner
                offer(pocket, depth + 1)
        return owners


def _comes_within(points: Iterable[Point], a: Point, b: Point, reach: float) -> bool:
    """Whether any of them is so near the line from a to b."""
    (x0, y0), length = a, dist(a, b)
    across, down = (b[0] - x0) / length, (b[1] - y0) / length
    for x, y in points:
        if -reach < (aside := (x - x0) * down - (y - y0) * across) < reach:
            ahead = (x - x0) * across + (y - y0) * down
            if hypot(aside, max(0, -ahead, ahead - length)) < reach:
                return True
    return False


@lru_cache(maxsize=32)
def shore_of(grid: str, cells: tuple[Cell, ...], subject: Subject | None, true: bool) -> Shore:
    """The picture's `true` outline, or else the cells' own, rounded."""
    return Shore(grid, cells, subject, true)


def stepped(line: Loop, step: float) -> list[Point]:
    """The same line, with no two points further apart than this."""
    points = []
    for a, b in pairwise(line):
        if (count := ceil(dist(a, b) / step)) == 1:  # as on most of a curve
            points.append(a)
        else:
            points += [between(a, b, number / count) for number in range(count)]
    return [*points, line[-1]]


def _enclosed(loop: Loop) -> float:
    """Positive if it runs clockwise."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*loop, loop[0]])) / 2
