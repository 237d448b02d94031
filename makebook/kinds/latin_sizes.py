"""The `size` of the kinds that fill a Latin square."""

from collections.abc import Iterator
from typing import Any

from makebook.kinds.kind import Keys
from makebook.spec import values
from makebook.words import shown


def side(low: int, high: int) -> tuple[Any, Any]:
    """Reads 6 or 6x6."""

    def parse(value: object) -> int:
        try:
            columns, rows = values.dimensions(value, low, high)
        except ValueError:
            columns, rows = 0, 1
        if columns != rows:
            raise ValueError(
                f"{shown(value)} will not do: the grid is a square, {low}x{low} to {high}x{high}. "
                f"Write one number from {low} to {high}."
            )
        return rows

    sizes = range(low, high + 1)
    return values.reads(parse, {"enum": [*sizes, *(f"{n}x{n}" for n in sizes)]})


def smaller_sides(size: int, low: int) -> Iterator[Keys]:
    return ({"size": smaller} for smaller in range(size - 1, low - 1, -1))
