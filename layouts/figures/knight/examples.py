"""The small tour of the how-to-play page. The tests verify it like any other."""

from generator.knight.model import KnightPuzzle

# fmt: off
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
