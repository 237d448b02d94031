"""Square cells."""

from collections.abc import Sequence

from generator.maze.grids.tiling import Neighbours, Tiling
from generator.maze.model import Cell
from generator.outlines.geometry import Point


class SquareTiling(Tiling):
    pitch = (1, 1)
    corridor: float = 1
    frame_steps = staticmethod(lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]))

    def around(self, cell: Cell) -> Sequence[Cell]:
        row, column = cell
        return (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)

    def corners(self, cell: Cell) -> Sequence[Point]:
        y, x = cell
        return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)

    def centre(self, cell: Cell) -> Point:
        return cell[1] + 0.5, cell[0] + 0.5

    def frame_neighbours(self, columns: int, rows: int) -> Neighbours:
        """The general result, from four shifted copies of the numbering: ten times as fast."""
        numbers, beyond = list(range(columns * rows)), [-1] * columns
        left, right = [-1, *numbers[:-1]], [*numbers[1:], -1]
        left[::columns] = right[columns - 1 :: columns] = [-1] * rows
        table: list[tuple[int, ...]] = list(
            zip(beyond + numbers, right, numbers[columns:] + beyond, left)
        )
        sides = numbers[::columns] + numbers[columns - 1 :: columns]
        for cell in numbers[:columns] + numbers[-columns:] + sides:
            table[cell] = tuple([other for other in table[cell] if other >= 0])
        return table


class WovenTiling(SquareTiling):
    """Corridors stand apart, so that one can be seen to pass under another."""

    corridor = 0.7


WOVEN = WovenTiling()
