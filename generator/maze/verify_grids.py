"""The four grids as the verifier knows them, worked out apart from the generator's tilings."""

from collections.abc import Callable
from math import cos, sin, sqrt, tau

from generator.maze.model import Cell


def ring_length(ring: int) -> int:
    return 1 if ring == 0 else 6 if ring == 1 else 2 * ring_length(ring // 2)


def _square(row: int, column: int) -> list[Cell]:
    return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]


def _hex(row: int, column: int) -> list[Cell]:
    west, east = (column, column + 1) if row % 2 else (column - 1, column)
    eastern = [(row - 1, east), (row, column + 1), (row + 1, east)]
    return [*eastern, (row + 1, west), (row, column - 1), (row - 1, west)]


def _triangle(row: int, column: int) -> list[Cell]:
    above, right, below, left = _square(row, column)
    return [right, below, left] if row % 2 == column % 2 else [above, right, left]


def _circle(ring: int, index: int) -> list[Cell]:
    length = ring_length(ring)
    fan = ring_length(ring + 1) // length
    sides = [(ring + 1, outer) for outer in range(fan * index, fan * (index + 1))]
    if ring:
        inner = index // (length // ring_length(ring - 1))
        sides += [(ring, (index + 1) % length), (ring - 1, inner), (ring, (index - 1) % length)]
    return sides


# The cell beyond each side, clockwise, as `doors` numbers them.
BEYOND_SIDES: dict[str, Callable[[int, int], list[Cell]]] = {
    "square": _square,
    "hex": _hex,
    "triangle": _triangle,
    "circle": _circle,
}


def position(grid: str, row: int, column: int) -> tuple[float, float]:
    """Of a cell's middle, from an origin of the grid's own."""
    if grid == "circle":
        radius, angle = row + 0.5 if row else 0, tau * (column + 0.5) / ring_length(row)
        return radius * sin(angle), -radius * cos(angle)
    if grid == "hex":
        return column + row % 2 / 2, row * sqrt(0.75)
    if grid == "triangle":
        return column / 2, (row + (row % 2 == column % 2) / 3) * sqrt(0.75)
    return column, row
