"""Puzzles in a workbook, where a grid may stand anywhere and its blanks leave no trace."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice, product

from generator.sudoku.model import BOXES, Rules
from generator.sudoku.verify import OutOfGuesses, solutions
from makebook.files.tables import Row
from makebook.kinds.sudoku.reading.cells import CELL, plain, value_of
from makebook.kinds.sudoku.reading.model import AREAS, BadGrid, Line, Place

_EMPTY_EDGES = 2  # rows; with more, two of them could trade places in the answer
_GUESSES = 500

Squares = dict[tuple[int, int], int]  # by row and column


def from_sheets(rows: Sequence[Row], size: int | None) -> Iterator[Line]:
    for _, sheet in groupby(rows, lambda row: row.sheet):
        above = 0
        for are_squares, group in groupby(sheet, _is_squares):
            run = list(group)
            if are_squares and len(run) > 1:
                yield from _grids(run, above, size)
            else:
                yield from (line for row in run for line in _as_text(row))
            above = run[-1].number


def _place(sheet: str, row: int) -> Place:
    return Place(within=f'sheet "{sheet}", row {row}')


def _is_squares(row: Row) -> bool:
    return len(row.cells) <= 60 and all(CELL.fullmatch(plain(cell)) for cell in row.cells)


def _as_text(row: Row) -> Iterator[Line]:
    filled = [cell for cell in row.cells if cell]
    text = "\t".join(row.cells if len(filled) > 2 else filled)
    return (Line(_place(row.sheet, row.number), line) for line in text.split("\n"))


def _grids(rows: list[Row], above: int, size: int | None) -> Iterator[Line]:
    squares = {
        (row.number, column): value_of(plain(cell))
        for row in rows
        for column, cell in enumerate(row.cells)
        if cell
    }
    columns = sorted({column for _, column in squares})
    span = columns[-1] - columns[0] + 1
    if span in AREAS and max(squares.values()) ** 2 <= span == len(columns):
        for row in rows:  # a puzzle to a row
            cells = tuple(squares.get((row.number, column), 0) for column in columns)
            yield Line(_place(row.sheet, row.number), ",".join(map(str, cells)))
        return
    bands = [[c for _, c in run] for _, run in groupby(enumerate(columns), lambda p: p[1] - p[0])]
    if not all(len(band) in BOXES and len(band) >= max(squares.values()) for band in bands):
        bands = [columns]  # an empty column is part of a grid, and does not part two
    found: list[tuple[int, int, tuple[int, ...]]] = []
    for band in bands:
        own = {at: digit for at, digit in squares.items() if at[1] in band}
        found += _stacked(own, above, size, rows[0].sheet)
    for top, left, cells in sorted(found):
        place = _place(rows[0].sheet, top)
        within = place.within + f", column {left + 1}" * (len(bands) > 1)
        yield Line(Place(within=within), ",".join(map(str, cells)))


def _stacked(
    squares: Squares, above: int, size: int | None, sheet: str
) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    """(top, left, cells) of each grid in these columns."""
    rows, columns = {row for row, _ in squares}, {column for _, column in squares}
    least = max(max(columns) - min(columns) + 1, *squares.values())
    side = size or next((n for n in BOXES if n >= least), 16)
    lefts = range(max(0, max(columns) - side + 1), min(columns) + 1)
    for first in sorted(rows):
        if first <= above:
            continue
        is_framed = first + side - 1 in rows and first + side not in rows
        tops = range(max(above + 1, first - (0 if is_framed else _EMPTY_EDGES)), first + 1)
        grids = [(top, left, _block(squares, top, left, side)) for top in tops for left in lefts]
        if len(grids) > 1:  # an empty edge could be on either side, but seldom both make a puzzle
            grids = [grid for grid in grids if _has_one_solution(side, grid[2])]
        if len(grids) != 1:
            raise BadGrid(
                _place(sheet, first),
                f"these cells do not make a {side}x{side} puzzle with clear edges. Check its "
                "digits, type a 0 in each empty corner, and keep other numbers off the sheet.",
            )
        yield grids[0]
        above = grids[0][0] + side - 1


def _block(squares: Squares, top: int, left: int, side: int) -> tuple[int, ...]:
    places = product(range(top, top + side), range(left, left + side))
    return tuple(squares.get(at, 0) for at in places)


def _has_one_solution(size: int, cells: tuple[int, ...]) -> bool:
    try:
        return (
            max(cells) <= size
            and len(list(islice(solutions(Rules(size), cells, _GUESSES), 2))) == 1
        )
    except OutOfGuesses:
        return False
