"""Making a sudoku of a given level."""

from generator.errors import Impossible
from generator.levels import LEVELS, Level, level_of
from generator.rng import Rng
from generator.sudoku import jigsaw, killer
from generator.sudoku.bitboard import bitboard_for
from generator.sudoku.dig import Digger
from generator.sudoku.grade import BEGINNER_GIVENS, grade
from generator.sudoku.model import Rules, Sudoku, SudokuOptions

EASY_GIVENS = {4: 4, 6: 12, 8: 23, 9: 30, 12: 62, 16: 120}  # digging stops here
LARGEST_KILLER = 9
GRIDS = 2000  # full grids to try


def check_request(options: SudokuOptions, level: Level) -> None:
    size = options.size
    if options.variant == "killer" and size > LARGEST_KILLER:
        raise Impossible("size", "killer sudoku goes up to 9x9. Write size: 9, or another variant.")
    if size == 4 and LEVELS.index(level) > LEVELS.index("easy"):
        raise Impossible(
            "difficulty",
            f"a 4x4 sudoku is too small to be {level}. "
            "Write difficulty: beginner or easy, or a size of 6 or more.",
        )


def generate(options: SudokuOptions, level: Level, rng: Rng) -> Sudoku:
    check_request(options, level)
    for _ in range(GRIDS):
        puzzle = _attempt(options, level, rng)
        if puzzle and level_of(puzzle.rating) == level:
            return puzzle
    raise Impossible(
        "difficulty", f"no {level} sudoku of this sort was found. Try a larger size or lower level."
    )


def _attempt(options: SudokuOptions, level: Level, rng: Rng) -> Sudoku | None:
    size, variant = options.size, options.variant
    board = bitboard_for(Rules(size, "diagonal" if variant == "diagonal" else "classic"))
    first_row = board.position(enumerate(rng.shuffle(range(1, size + 1))))
    full = next(board.search(first_row, rng.shuffle, budget=4 * board.area), None)
    if full is None:
        return None
    solution = board.digits(full)
    fewest = {"beginner": BEGINNER_GIVENS[size], "easy": EASY_GIVENS[size]}.get(level)

    rules = Rules(size, variant)
    if variant == "jigsaw":
        if (regions := jigsaw.cut_pieces(size, solution, rng)) is None:
            return None
        rules = Rules(size, variant, regions)
    elif variant == "killer":
        if fewest is None:
            cages = killer.cages_needing(level, size, solution, rng)
            return grade(Rules(size, variant, cages=cages), (0,) * board.area) if cages else None
        rules = Rules(size, variant, cages=killer.small_cages(size, solution, rng))
        if level == "easy":
            fewest //= 3  # the sums do most of the givens' work

    digger = Digger(rules, solution, options.symmetry, rng)
    if fewest is not None:
        digger.thin("easy", fewest)
    elif not digger.walk_to(level):
        return None
    return grade(rules, digger.givens(), digger.findings)
