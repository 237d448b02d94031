"""Making a kakuro of a given level."""

from generator.errors import Impossible
from generator.kakuro.filling import Filling
from generator.kakuro.grade import grade
from generator.kakuro.model import Kakuro, KakuroOptions, Run
from generator.kakuro.pattern import draw_pattern
from generator.kakuro.repair import repair
from generator.levels import Level, level_of
from generator.rng import Rng

SMALLEST, LARGEST = 5, 14
DEFAULT_SIDE: dict[Level, int] = {"beginner": 6, "easy": 7, "medium": 8, "hard": 9, "expert": 10}
WHITE_PERCENT: dict[Level, int] = {
    "beginner": 63,
    "easy": 64,
    "medium": 66,
    "hard": 67,
    "expert": 68,
}
PATTERNS = 2000  # to try


def size_for(options: KakuroOptions, level: Level) -> tuple[int, int]:
    """Columns and rows, those of the clues included."""
    return options.size or (DEFAULT_SIDE[level], DEFAULT_SIDE[level])


def check(options: KakuroOptions, level: Level) -> None:
    """Every size in the range reaches every level."""
    size = size_for(options, level)
    if min(size) < SMALLEST or max(size) > LARGEST:
        raise Impossible(
            "size",
            f"a kakuro has {SMALLEST} to {LARGEST} squares each way, counting the row and column "
            f"of clues. Write size: {min(max(*size, SMALLEST), LARGEST)}.",
        )


def generate(options: KakuroOptions, level: Level, rng: Rng) -> Kakuro:
    check(options, level)
    columns, rows = size_for(options, level)
    # The smallest grids have hardly any patterns with the usual share of white.
    percent = 75 if columns + rows <= 11 else 68 if columns + rows <= 13 else WHITE_PERCENT[level]
    for _ in range(PATTERNS):
        if (runs := draw_pattern(columns, rows, percent, rng)) is None:
            continue
        filling = Filling(runs, columns * rows)
        if not filling.scatter(rng) or (given := repair(filling, level, rng)) is None:
            continue
        clues = tuple(map(Run, runs, filling.totals))
        givens = tuple(digit if cell in given else 0 for cell, digit in enumerate(filling.digits))
        puzzle = grade(Kakuro(rows, columns, clues, givens, tuple(filling.digits), 0))
        if puzzle and level_of(puzzle.rating) == level:
            return puzzle
    raise Impossible(
        "difficulty", f"no {level} kakuro was found. Try a larger size or lower level."
    )
