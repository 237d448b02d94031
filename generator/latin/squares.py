"""Random Latin squares.

Rows are added one at a time, each a matching of columns to the digits that they still lack. By
Hall's theorem such a matching always exists, so no row is ever taken back.
"""

from generator.rng import Rng


def random_square(size: int, rng: Rng) -> tuple[int, ...]:
    lacking = [list(range(1, size + 1)) for _ in range(size)]
    rows = []
    for _ in range(size):
        lacking = [rng.shuffle(digits) for digits in lacking]
        column_of: dict[int, int] = {}
        for column in rng.shuffle(range(size)):
            _match(column, lacking, column_of, set())
        for digit, column in column_of.items():
            lacking[column].remove(digit)
        rows.append(sorted(column_of, key=column_of.__getitem__))
    return tuple(digit for row in rng.shuffle(rows) for digit in row)


def _match(column: int, lacking: list[list[int]], column_of: dict[int, int], met: set[int]) -> bool:
    """Give the column a digit, moving other columns to other digits if need be."""
    for digit in lacking[column]:
        if digit not in met:
            met.add(digit)
            if digit not in column_of or _match(column_of[digit], lacking, column_of, met):
                column_of[digit] = column
                return True
    return False


def symmetries(size: int) -> list[list[int]]:
    """Where each cell goes under each of the eight turns and mirrorings."""
    forth, back = range(size), range(size - 1, -1, -1)
    return [
        [row * down + column * across for row in rows for column in columns]
        for rows in (forth, back)
        for columns in (forth, back)
        for down, across in ((size, 1), (1, size))
    ]
