"""Futoshiki at a level: clues are chosen against that level's techniques, and then graded."""

from generator.errors import Impossible
from generator.futoshiki.clues import choose_clues, true_signs
from generator.futoshiki.model import Futoshiki, FutoshikiOptions
from generator.futoshiki.techniques import techniques_for
from generator.futoshiki.techniques.signs import Sign, Signs
from generator.latin.grade import grade
from generator.latin.grid import grid_for
from generator.latin.squares import random_square
from generator.levels import Level, level_of
from generator.rng import Rng

SIZES = range(4, 10)
DEFAULT_SIZES: dict[Level, int] = {"beginner": 4, "easy": 5, "medium": 6, "hard": 7, "expert": 7}
MOST_GIVENS = {4: 2, 5: 2, 6: 3, 7: 4, 8: 5, 9: 6}  # above beginner
ATTEMPTS = 5000


def size_for(options: FutoshikiOptions, level: Level) -> int:
    return DEFAULT_SIZES[level] if options.size is None else options.size


def check(options: FutoshikiOptions, level: Level) -> None:
    """Refuse at once what cannot be made."""
    if (size := size_for(options, level)) not in SIZES:
        raise Impossible("size", f"a futoshiki has a size from 4 to 9, not {size}")


def generate(options: FutoshikiOptions, level: Level, rng: Rng) -> Futoshiki:
    check(options, level)
    size = size_for(options, level)
    for _ in range(ATTEMPTS):
        if puzzle := attempt(size, level, rng):
            return puzzle
    raise Impossible("size", f"no {level} futoshiki of size {size} was found; try another size")


def attempt(size: int, level: Level, rng: Rng) -> Futoshiki | None:
    grid, solution = grid_for(size), random_square(size, rng)
    if level == "beginner":
        clues = choose_clues(grid, solution, level, grid.area // 3, grid.area // 2, rng)
    else:
        clues = choose_clues(grid, solution, level, int(level == "easy"), MOST_GIVENS[size], rng)
    if not clues:
        return None
    less, givens = clues
    if level == "beginner":
        # Spare signs leave a beginner more than one way forward.
        spare = [sign for sign in rng.shuffle(true_signs(size, solution)) if sign not in less]
        less += spare[: max(2, grid.area // 3 - len(less))]
    puzzle = graded(size, less, givens, level)
    needs_signs = puzzle and any(name.startswith("sign") for name in puzzle.techniques)
    return puzzle if puzzle and needs_signs and level_of(puzzle.rating) == level else None


def graded(
    size: int, less: list[Sign], givens: tuple[int, ...], up_to: Level = "expert"
) -> Futoshiki | None:
    """The puzzle with these clues, which must have a solution. None if it is too hard."""
    signs = Signs(grid_for(size), sorted(less))
    if not (found := grade(size, givens, techniques_for(signs, up_to))):
        return None
    return Futoshiki(
        size, tuple(signs.less), givens, found.solution, found.rating, found.techniques, found.hint
    )
