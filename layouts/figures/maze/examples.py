"""The small maze of the how-to-play page. The tests verify it like any other."""

from itertools import product

from generator.maze.model import Maze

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
BRIDGE = Maze(
    "square",
    tuple(product(range(4), range(4))),
    (
        (0, 1), (1, 2), (1, 9), (2, 3), (4, 5), (4, 8), (5, 6), (6, 7),
        (7, 11), (8, 9), (8, 12), (10, 11), (10, 14), (11, 15), (12, 13),
    ),
    start=1,
    end=14,
    solution=(1, 9, 8, 4, 5, 6, 7, 11, 10, 14),
    doors=(0, 2),
)
# fmt: on
