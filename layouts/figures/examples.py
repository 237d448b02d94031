"""The small puzzles of the how-to-play pages. The tests verify them like any other."""

from itertools import product

from generator.knight.model import KnightPuzzle
from generator.maze.model import Maze
from generator.sudoku.model import Cage, Rules, Sudoku

# fmt: off
_NEXT_TOWARDS_START = (
    1, -1, 3, 9, 3, 4, 7, 1, 2, 10, 16, 5, 6, 14, 8, 21, 15, 11, 12, 18, 26,
    20, 23, 17, 25, 19, 32, 28, 22, 28, 24, 25, 31, 27, 40, 34, 30, 36, 37, 33, 39, 35,
)
MAZE = Maze(
    "square",
    tuple(product(range(7), range(6))),
    tuple((cell, other) for cell, other in enumerate(_NEXT_TOWARDS_START) if other >= 0),
    start=1,
    end=40,
    solution=(
        1, 7, 6, 12, 18, 19, 25, 31, 32, 26, 20, 21, 15, 16, 10,
        9, 3, 4, 5, 11, 17, 23, 22, 28, 27, 33, 39, 40,
    ),
    doors=(0, 2),
)
MAZE_WRONG_TURN = (1, 7, 6, 12, 18, 19, 25, 24, 30, 36, 37, 38)

_TOUR = (
    (0, 0), (1, 2), (2, 0), (0, 1), (1, 3), (2, 1), (0, 2), (2, 3), (1, 1), (0, 3), (2, 2), (1, 0),
)
# fmt: on
KNIGHT = KnightPuzzle(
    rows=3,
    columns=4,
    holes=(),
    closed=False,
    clues=tuple((move, *_TOUR[move - 1]) for move in (1, 2, 3, 5, 7, 10, 12)),
    tour=_TOUR,
    unique=True,
    rating=1,
)


def _digits(text: str) -> tuple[int, ...]:
    return tuple(int(sign) for sign in text.replace(".", "0").replace(" ", ""))


_SOLVED = _digits("1234 3412 4321 2143")
_PAIRS = ((0, 4), (1, 2), (3, 7), (5, 6), (8, 12), (9, 10), (11, 15), (13, 14))
_CAGES = tuple(Cage(pair, sum(_SOLVED[cell] for cell in pair)) for pair in _PAIRS)
SUDOKU = {
    "classic": Sudoku(Rules(4), _digits("12.4 3... ..2. .1.3"), _SOLVED),
    "diagonal": Sudoku(Rules(4, "diagonal"), _digits("1..4 .4.. 43.. 2..3"), _SOLVED),
    "jigsaw": Sudoku(
        Rules(4, "jigsaw", regions=_digits("0001 0111 2333 2223")),
        _digits("123. ..2. 2..3 .4.."),
        _digits("1234 4321 2143 3412"),
    ),
    "killer": Sudoku(Rules(4, "killer", cages=_CAGES), _digits("12.4 .... .3.. ...3"), _SOLVED),
}
# The first two moves of each: a caption, and the cells of which just one is empty.
SUDOKU_STEPS = {
    "classic": (("row", (0, 1, 2, 3)), ("box", (0, 1, 4, 5))),
    "diagonal": (("diagonal", (0, 5, 10, 15)), ("row", (8, 9, 10, 11))),
    "jigsaw": (("box", (0, 1, 2, 4)), ("row", (0, 1, 2, 3))),
    "killer": (("cage", (0, 4)), ("box", (0, 1, 4, 5))),
}
