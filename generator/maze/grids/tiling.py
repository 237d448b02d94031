"""What every tiling knows: its cells, their neighbours and their geometry."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import product

from generator.maze.model import Cell
from generator.outlines.geometry import Point, bounds, distance

Neighbours = Sequence[Sequence[int]]


def is_wide(centres: list[Point]) -> bool:
    """A wide maze of a given size sits in a wide space, with room for its doors at the sides."""
    left, top, right, bottom = bounds(centres)
    return right - left > 1.15 * (bottom - top)


class Tiling(ABC):
    pitch: Point  # from one column to the next, and from one row to the next
    overhang: Point = (0, 0)  # by which a frame is larger than its pitches
    corridor: float  # the mean width of a passage
    frame_steps: Callable[[Cell, Cell], int] | None = None  # the distance, where a formula gives it

    @abstractmethod
    def around(self, cell: Cell) -> Sequence[Cell]:
        """The cell beyond each side, on the endless tiling. Side n starts at corner n."""

    @abstractmethod
    def corners(self, cell: Cell) -> Sequence[Point]:
        """Clockwise."""

    @abstractmethod
    def centre(self, cell: Cell) -> Point: ...

    def bend(self, a: Point, b: Point) -> float:
        """The radius, about the origin, of the side between two corners; 0 if it is straight."""
        return 0

    def frame(self, columns: int, rows: int) -> list[Cell]:
        """The cells of a plain maze, in scanning order."""
        return list(product(range(rows), range(columns)))

    def frame_neighbours(self, columns: int, rows: int) -> Neighbours:
        return self.neighbours(self.frame(columns, rows))

    def cover(self, columns: int, rows: int) -> tuple[list[Cell], Point]:
        """Cells to cut a shape of this size from, and the point to centre it on."""
        width, height = self.extent(columns, rows)
        return self.frame(columns, rows), (width / 2, height / 2)

    def extent(self, columns: int, rows: int) -> Point:
        return columns * self.pitch[0] + self.overhang[0], rows * self.pitch[1] + self.overhang[1]

    def size_for(self, width: float, height: float) -> tuple[int, int]:
        columns = round((width - self.overhang[0]) / self.pitch[0])
        return max(2, columns), max(2, round((height - self.overhang[1]) / self.pitch[1]))

    def neighbours(self, cells: Sequence[Cell]) -> Neighbours:
        index = {cell: number for number, cell in enumerate(cells)}
        return [tuple([index[c] for c in self.around(cell) if c in index]) for cell in cells]

    def doorway(self, cell: Cell, side: int) -> tuple[Point, Point]:
        """The middle of a side, and the unit vector that points out through it."""
        corners = self.corners(cell)
        a, b = corners[side], corners[(side + 1) % len(corners)]
        x, y = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        if radius := self.bend(a, b):
            stretch = radius / distance((x, y), (0, 0))
            x, y = x * stretch, y * stretch
        length = distance(a, b)
        return (x, y), ((b[1] - a[1]) / length, (a[0] - b[0]) / length)
