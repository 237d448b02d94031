"""The maze verifier. It works out adjacency afresh, and shares no logic with the generator."""

from itertools import pairwise

from generator.errors import require
from generator.maze.model import Cell, Maze


def verify(maze: Maze) -> None:
    """Passages that join all cells and close no loop leave one path between any two cells."""
    cells, count = maze.cells, len(maze.cells)
    require(count > 1 and len(set(cells)) == count, "a cell is listed twice")
    require(len(maze.passages) >= count - 1, "some cells cannot be reached")
    towards = list(range(count))
    for a, b in maze.passages:
        require(0 <= a < count and 0 <= b < count, "a passage leads out of the maze")
        require(_adjacent(maze.grid, cells[a], cells[b]), "a passage joins cells that do not touch")
        while towards[a] != a:
            towards[a] = a = towards[towards[a]]
        while towards[b] != b:
            towards[b] = b = towards[towards[b]]
        require(a != b, "the maze has a loop")
        towards[b] = a

    if maze.start is None and maze.end is None:
        require(not maze.solution and maze.doors == (None, None), "an answer without ends")
        return
    path = maze.solution
    require(len(path) > 1 and (path[0], path[-1]) == (maze.start, maze.end), "wrong ends")
    require(len(set(path)) == len(path), "the answer doubles back")
    steps = {*pairwise(path), *pairwise(path[::-1])}
    require(len(steps.intersection(maze.passages)) == len(path) - 1, "the answer crosses a wall")


def _adjacent(grid: str, a: Cell, b: Cell) -> bool:
    (row, column), (next_row, next_column) = (a, b) if a < b else (b, a)
    if next_row > row + 1:
        return False
    if grid == "circle":
        if row == next_row:
            return next_column - column in (1, _ring_length(row) - 1)
        return next_column // (_ring_length(next_row) // _ring_length(row)) == column
    if row == next_row:
        return next_column == column + 1
    if grid == "hex":
        return column - next_column in (0, -1 if row % 2 else 1)
    return column == next_column and (grid == "square" or (row + column) % 2 == 0)


def _ring_length(ring: int) -> int:
    return 1 if ring == 0 else 6 if ring == 1 else 2 * _ring_length(ring // 2)
