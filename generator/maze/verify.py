"""The maze verifier. It works out adjacency afresh, and shares no logic with the generator."""

from itertools import pairwise
from math import dist

from generator.errors import BrokenPuzzle, require
from generator.maze.model import PER_CELL, Cell, Letters, Maze
from generator.maze.verify_grids import BEYOND_SIDES, position, ring_length


def verify(maze: Maze) -> None:
    """Passages that join all cells and close no loop leave one path between any two cells."""
    cells, count = maze.cells, len(maze.cells)
    require(count > 1 and len(set(cells)) == count, "a cell is listed twice")
    if maze.grid == "circle":
        on_grid = all(ring >= 0 and 0 <= index < ring_length(ring) for ring, index in cells)
        require(on_grid, "a cell is not on the grid")
    require(len(maze.passages) >= count - 1, "some cells cannot be reached")
    towards, beyond = list(range(count)), BEYOND_SIDES[maze.grid]
    tunnels = []
    for a, b in maze.passages:
        if not (0 <= a < count and 0 <= b < count):
            raise BrokenPuzzle("a passage leads out of the maze")
        if cells[b] not in beyond(*cells[a]):
            apart = sorted(abs(m - n) for m, n in zip(cells[a], cells[b]))
            if maze.grid != "square" or apart != [0, 2]:
                raise BrokenPuzzle("a passage joins cells that do not touch")
            tunnels.append((cells[a], cells[b]))
        while towards[a] != a:
            towards[a] = a = towards[towards[a]]
        while towards[b] != b:
            towards[b] = b = towards[towards[b]]
        if a == b:
            raise BrokenPuzzle("the maze has a loop")
        towards[b] = a
    if tunnels:
        _verify_crossings(maze, tunnels)
    if maze.letters:
        _verify_letters(maze, maze.letters)

    if maze.start is None and maze.end is None:
        require(not maze.solution and maze.doors == (None, None), "an answer without ends")
        return
    path = maze.solution
    require(len(path) > 1 and (path[0], path[-1]) == (maze.start, maze.end), "wrong ends")
    require(min(path) >= 0 and max(path) < count, "the answer leaves the maze")
    require(len(set(path)) == len(path), "the answer doubles back")
    steps = {*pairwise(path), *pairwise(path[::-1])}
    require(len(steps.intersection(maze.passages)) == len(path) - 1, "the answer crosses a wall")
    _verify_doors(maze, cells[path[0]], cells[path[-1]])


def _verify_crossings(maze: Maze, tunnels: list[tuple[Cell, Cell]]) -> None:
    """Over each tunnel runs a straight corridor, at right angles, that opens nowhere else. So no
    tunnel can end on a bridge, or share one with another."""
    joined: dict[Cell, set[Cell]] = {cell: set() for cell in maze.cells}
    for a, b in maze.passages:
        joined[maze.cells[a]].add(maze.cells[b])
        joined[maze.cells[b]].add(maze.cells[a])
    ends = [cell for number, cell in enumerate(maze.cells) if number in (maze.start, maze.end)]
    for near, far in tunnels:
        bridge = (near[0] + far[0]) // 2, (near[1] + far[1]) // 2
        require(bridge in joined, "a tunnel passes under no cell")
        require(bridge not in ends, "an end of the maze is on a bridge")
        across = set(BEYOND_SIDES["square"](*bridge)) - {near, far}
        require(joined[bridge] == across, "a tunnel does not pass under a straight corridor")


def _verify_letters(maze: Maze, letters: Letters) -> None:
    """They stand within a whole frame of cells, and no outline strays into a cell."""
    require(maze.grid == "square", "letters stand in a grid that is not square")
    inside, (rows, columns) = set(maze.cells), max(maze.cells)
    frame = {(row, column) for row in range(rows + 1) for column in (0, columns)}
    frame |= {(row, column) for row in (0, rows) for column in range(columns + 1)}
    require(frame <= inside, "the frame round the letters is broken")
    steps = [step for contour in letters.contours for step in contour]
    sound = all(letters.contours) and all(len(step) in (2, 6) for step in steps)
    require(bool(steps) and sound and letters.edge > 0, "the letters are not outlines")
    for *_, x, y in steps:
        (column, across), (row, down) = divmod(x, PER_CELL), divmod(y, PER_CELL)
        require(0 <= row <= rows and 0 <= column <= columns, "a letter is outside the maze")
        depth = min(across, down, PER_CELL - across, PER_CELL - down)
        require((row, column) not in inside or depth < PER_CELL / 4, "a letter blocks a cell")


def _verify_doors(maze: Maze, start: Cell, end: Cell) -> None:
    """An end on the outer edge opens to the outside, unless it is a goal in the maze's middle."""
    require(len(maze.doors) == 2, "there is not one door, or none, for each end")
    inside = set(maze.cells)
    for name, cell, door in zip(("start", "end"), (start, end), maze.doors):
        sides = BEYOND_SIDES[maze.grid](*cell)
        if door is None:
            on_edge = any(_is_outside(maze.grid, inside, other) for other in sides)
            excused = not on_edge or (cell == end and _is_in_the_middle(maze, cell))
            require(excused, f"the {name} is on the outer edge but has no door")
            continue
        require(0 <= door < len(sides), f"the {name}'s door is in a side that its cell lacks")
        require(sides[door] not in inside, f"the {name}'s door opens onto another cell")
        require(_is_outside(maze.grid, inside, sides[door]), f"the {name}'s door opens into a hole")


def _is_outside(grid: str, inside: set[Cell], first: Cell) -> bool:
    """Whether a walk over empty ground leads from here past the maze's last row or ring."""
    if first in inside:
        return False
    top, bottom = -1 if grid == "circle" else min(inside)[0], max(inside)[0]
    seen, waiting = {first}, [first]
    while waiting:
        row, column = waiting.pop()
        if not top <= row <= bottom:
            return True
        fresh = set(BEYOND_SIDES[grid](row, column)) - inside - seen
        seen |= fresh
        # Across rows before along them, which have no end.
        waiting += sorted(fresh, key=lambda cell: (cell[0] != row, cell))
    return False


def _is_in_the_middle(maze: Maze, cell: Cell) -> bool:
    points = [position(maze.grid, *other) for other in maze.cells]
    middle = [(min(values) + max(values)) / 2 for values in zip(*points)]
    nearest = min(dist(point, middle) for point in points)
    return dist(position(maze.grid, *cell), middle) < nearest + 1e-5
