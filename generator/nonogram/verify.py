"""Checks a nonogram, and counts its solutions by a search that shares nothing with the solver.

A clue is read as a chain of states, one for each filled square and one for each gap. Walking a
line forwards and then backwards leaves the states that each square can be in. Where that stalls,
both values of a square are tried: one that fails is struck out, and otherwise the search branches.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby

from generator.errors import require
from generator.nonogram.model import LARGEST, SMALLEST, Clue, Nonogram

EMPTY, FILLED, EITHER = 1, 2, 3  # a square holds the set of its possible values


@lru_cache(maxsize=1 << 14)
def _narrowed(clue: Clue, line: bytes) -> bytes | None:
    chain = "0" + "".join("1" * run + "0" for run in clue)
    inked = int(chain[::-1], 2)
    gaps = (1 << len(chain)) - 1 ^ inked
    allowed = (0, gaps, inked, gaps | inked)
    states, seen = 1, []
    for value in line:
        states = (states << 1 | states & gaps) & allowed[value]
        seen.append(states)
    states, values = 1 << len(chain) - 1, []
    for possible in reversed(seen):
        states = (states >> 1 | states & gaps) & possible
        if not states:
            return None
        values.append((EMPTY if states & gaps else 0) | (FILLED if states & inked else 0))
    return bytes(values[::-1])


def solutions(
    row_clues: Sequence[Clue],
    column_clues: Sequence[Clue],
    givens: Iterable[tuple[int, int]] = (),
) -> list[tuple[int, ...]]:
    """Up to two solutions."""
    rows, columns, clues = len(row_clues), len(column_clues), [*row_clues, *column_clues]
    cuts = [slice(row * columns, (row + 1) * columns) for row in range(rows)]
    cuts += [slice(column, None, columns) for column in range(columns)]

    def settled(grid: bytearray, lines: Iterable[int]) -> bytearray | None:
        queue = list(lines)
        while queue:
            line = queue.pop(0)
            before = bytes(grid[cuts[line]])
            after = _narrowed(clues[line], before)
            if after is None:
                return None
            if after != before:
                grid[cuts[line]] = after
                for other, (old, new) in enumerate(zip(before, after), rows * (line < rows)):
                    if old != new and other not in queue:
                        queue.append(other)
        return grid

    def assuming(grid: bytearray, square: int, value: int) -> bytearray | None:
        grid = grid.copy()
        grid[square] = value
        return settled(grid, (square // columns, rows + square % columns))

    def inwards(square: int) -> int:
        row, column = divmod(square, columns)
        return min(row, column, rows - 1 - row, columns - 1 - column)

    def search(grid: bytearray) -> list[tuple[int, ...]]:
        while EITHER in grid:
            forks, before = [], grid
            for square in sorted((s for s, v in enumerate(grid) if v == EITHER), key=inwards):
                if grid[square] == EITHER:
                    ways = [w for value in (FILLED, EMPTY) if (w := assuming(grid, square, value))]
                    if not ways:
                        return []
                    if len(ways) == 1:
                        grid = ways[0]
                    else:
                        forks.append(ways)
            if grid is before:
                one, other = min(forks, key=lambda ways: sum(w.count(EITHER) for w in ways))
                found = search(one)
                return found if len(found) > 1 else (found + search(other))[:2]
        return [tuple(value - 1 for value in grid)]

    start = bytearray([EITHER] * (rows * columns))
    for square, value in givens:
        start[square] &= value + 1
    grid = settled(start, range(len(clues)))
    return search(grid) if grid else []


def _runs(line: Sequence[int]) -> Clue:
    return tuple(len(list(run)) for value, run in groupby(line) if value)


def _verify_hint(puzzle: Nonogram) -> None:
    if not (hint := puzzle.hint):
        return
    require(0 <= hint.target < len(puzzle.solution), "the hint's square is outside the grid")
    row, column = divmod(hint.target, puzzle.columns)
    require(hint.line in (("row", row), ("column", column)), "the hint's square is off its line")
    require(puzzle.solution[hint.target] == hint.filled, "the hint contradicts the answer")
    if hint.beside:
        way, number = hint.line
        count = puzzle.rows if way == "row" else puzzle.columns
        near = [(way, other) for other in (number - 1, number + 1) if 0 <= other < count]
        require(hint.beside in near, "the hint's lines are not neighbours")


def verify(puzzle: Nonogram) -> None:
    rows, columns, answer = puzzle.rows, puzzle.columns, puzzle.solution
    require(all(SMALLEST <= side <= LARGEST for side in (rows, columns)), "the size is not allowed")
    require(len(answer) == rows * columns, "the answer does not fill the grid")
    require(set(answer) <= {0, 1}, "a square is neither filled nor empty")
    require(any(answer), "the picture is blank")
    across = tuple(_runs(answer[row * columns : (row + 1) * columns]) for row in range(rows))
    require(across == puzzle.row_clues, "a row's clue does not match the answer")
    down = tuple(_runs(answer[column::columns]) for column in range(columns))
    require(down == puzzle.column_clues, "a column's clue does not match the answer")
    for square, value in puzzle.givens:
        require(0 <= square < len(answer) and answer[square] == value, "a given square is wrong")
    require(solutions(across, down, puzzle.givens) == [answer], "there is more than one solution")
    _verify_hint(puzzle)
