"""The built-in boards with holes, and boards cut to fit a number of squares."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations, product

from generator.errors import Impossible
from generator.knight.board import Board, drawn
from generator.knight.model import Square
from generator.knight.theory import check_board
from generator.knight.tour import find_tour
from generator.levels import LEVELS, Level
from generator.rng import Rng

# Is a square a hole, given its distances from the nearest two edges and the depth of the cut?
_CUTS: dict[str, Callable[[int, int, int, int], bool]] = {
    "cross": lambda down, across, depth, side: max(down, across) < min(depth, (side + 1) // 3),
    "ring": lambda down, across, depth, side: min(down, across) > max(side // 2 - depth, side > 4),
    "diamond": lambda down, across, depth, side: down + across < min(depth, (side - 1) // 2),
}
_SIDES = {"cross": (4, 6, 7, 8, 9), "ring": (5, 5, 7, 8, 8), "diamond": (6, 6, 8, 8, 10)}
_PICTURES = {
    "heart": ".##..##. ######## ######## ######## .######. ..####.. ...##...",
    "house": "..##.. .####. ###### ###### ###### ##..##",
    "pyramid": "..##.. .####. ###### ######",
    "hut": ".##. #### #### ####",
    "badge": ".###. ##### ##### .###.",
}
FEWEST_SQUARES = 7
SHAPES = (*_CUTS, *_PICTURES)


@lru_cache(maxsize=32)
def shaped(name: str, size: tuple[int, int] | None, level: Level, closed: bool) -> Board:
    if name in _PICTURES:
        board = drawn(tuple(_PICTURES[name].split()))
        if size not in (None, (board.columns, board.rows)):
            raise Impossible(
                "size",
                f"the {name} board is always {board.columns}x{board.rows}. Leave size out, or "
                f"choose a shape that takes one: {', '.join(_CUTS)}.",
            )
        return board
    side = _SIDES[name][LEVELS.index(level)]
    sizes = [size] if size else [(side, side), (side + 1, side + 1), (8, 8)]
    boards = [board for columns, rows in sizes for board in _cuts(name, rows, columns)]
    if not boards:
        raise Impossible("size", f"this board is too small for a {name}. Write size: 8.")
    return next((board for board in boards if _has_tour(board, closed)), boards[0])


def _cuts(name: str, rows: int, columns: int) -> Iterator[Board]:
    """The shape from its boldest cut to its faintest."""
    side, previous = min(rows, columns), None
    for depth in range(side // 2, 0, -1):
        holes = tuple(
            (r, c)
            for r, c in product(range(rows), range(columns))
            if _CUTS[name](min(r, rows - 1 - r), min(c, columns - 1 - c), depth, side)
        )
        if holes and holes != previous:
            yield Board(rows, columns, previous := holes)


@lru_cache(maxsize=32)
def holding(count: int, size: tuple[int, int] | None, closed: bool) -> Board | None:
    """A squarish board of exactly `count` squares that has a tour: a rectangle, less corners."""
    sizes = [size] if size else [(c, r) for r in range(3, 13) for c in range(r, min(12, r + 3) + 1)]
    sizes.sort(key=lambda s: 2 * s[0] * s[1] + (s[0] - s[1]) ** 2)
    boards = (
        Board(rows, columns, tuple(sorted(holes)))
        for tidy in (True, False)
        for columns, rows in sizes
        for holes in _holes(rows, columns, rows * columns - count, tidy)
    )
    return next((b for b in boards if count >= FEWEST_SQUARES and _has_tour(b, closed)), None)


def _holes(rows: int, columns: int, count: int, tidy: bool) -> Iterator[tuple[Square, ...]]:
    """Tidy holes eat in from the corners. The smallest boards have no tour unless any will do."""
    if count < 0:
        return
    if not tidy:
        if rows * columns <= 12:
            yield from combinations(product(range(rows), range(columns)), count)
        return
    corner_of: dict[Square, Square] = {}
    for inward in ((0, 0), (0, 1), (1, 0)):
        for corner in product((rows - 1, 0), (columns - 1, 0)):
            square = (abs(corner[0] - inward[0]), abs(corner[1] - inward[1]))
            corner_of.setdefault(square, corner)
    for holes in combinations(corner_of, count):
        if all(corner_of[hole] in holes for hole in holes):
            yield holes


def _has_tour(board: Board, closed: bool) -> bool:
    try:
        check_board(board, closed)
        find_tour(board, None, closed, Rng("any tour"), rounds=8)
    except Impossible:
        return False
    return True
