"""Makes a calcudoku: a random Latin square, cut into cages that are repaired to suit the level."""

from generator.calcudoku.cages import Style, cut
from generator.calcudoku.grade import graded
from generator.calcudoku.model import Calcudoku, CalcudokuOptions, Operation
from generator.calcudoku.reach import check, operations_for, size_for
from generator.calcudoku.repair import repaired
from generator.errors import Impossible
from generator.latin.grade import SINGLES
from generator.latin.squares import random_square
from generator.levels import Level
from generator.rng import Rng

__all__ = ["check", "generate", "operations_for", "size_for"]

ATTEMPTS = 20_000
# Larger cages have more ways to be filled, and larger products more factors to try.
_AREAS: dict[Level, tuple[int, ...]] = {
    "beginner": (2, 2, 2, 2, 3),
    "easy": (2, 2, 2, 3, 3),
    "medium": (2, 2, 2, 2, 2, 3, 3, 3, 4),
    "hard": (2, 2, 2, 2, 3, 3, 3, 4),
    "expert": (2, 2, 2, 2, 3, 3, 3, 4, 4),
}
_PRODUCTS: dict[Level, int] = {
    "beginner": 72,
    "easy": 200,
    "medium": 500,
    "hard": 999,
    "expert": 999,
}


def generate(options: CalcudokuOptions, level: Level, rng: Rng) -> Calcudoku:
    check(options, level)
    style = style_for(size_for(options, level), operations_for(options, level), level)
    for _ in range(ATTEMPTS):
        if puzzle := attempt(style, level, rng):
            return puzzle
    raise Impossible("size", f"no {level} calcudoku of this size was found; try another size")


def style_for(size: int, operations: tuple[Operation, ...], level: Level) -> Style:
    if "+" in operations or "*" in operations:
        areas, most_singles = _AREAS[level], int(level == "easy" or size == 3)
        if "+" not in operations and level not in ("beginner", "easy"):
            areas += (3, 4, 4, 5)  # a product says more than a sum
    else:
        # Only pairs. An odd grid leaves a square over, and differences alone cannot tell a
        # solution from the one with its digits in reverse order.
        areas, most_singles = (2,), 2
    if level == "beginner":
        most_singles = size * size // 3
    return Style(size, operations, areas, _PRODUCTS[level], most_singles)


def attempt(style: Style, level: Level, rng: Rng) -> Calcudoku | None:
    area = style.size**2
    solution = random_square(style.size, rng)
    alone = area // 6 if level == "beginner" else 0
    for _ in range(style.size):
        cages = cut(range(area), alone, solution, style, rng)
        if style.allows(cages):
            mended = repaired(cages, solution, style, level, rng)
            puzzle = graded(style.size, mended) if mended else None
            # Single squares alone can settle a small grid, which leaves no arithmetic to do.
            return puzzle if puzzle and set(puzzle.techniques) - set(SINGLES) else None
    return None
