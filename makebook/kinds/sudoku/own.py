"""The user's own sudoku, from the spec or from a file."""

from generator.errors import Impossible
from generator.sudoku.model import Rules, Sudoku
from generator.sudoku.own import adopt
from layouts.errors import BadSetting
from makebook import limits
from makebook.errors import InputError, Problem, Setting
from makebook.files.reading import read_text
from makebook.kinds.kind import Supply
from makebook.kinds.sudoku.grid_text import BadGrid, read_grids
from makebook.kinds.sudoku.section import SudokuSection


def own_puzzles(section: SudokuSection, supply: Supply) -> list[Sudoku]:
    if section.file:
        path = supply.assets.path(section.file, ("file",))
        rows = read_text(path, limits.SUDOKU_FILE_BYTES).split("\n")
        puzzles, faults = _adopt_all(rows, section)
        if faults:
            raise InputError(*(Problem(str(path), row + 1, why, ("file",)) for row, why in faults))
        return puzzles
    places: list[Setting] = []
    rows = []
    for index, text in enumerate(section.puzzles):
        rows += (lines := text.split("\n"))
        places += [("puzzles", index, f"line {n}") for n in range(len(lines))]
    puzzles, faults = _adopt_all(rows, section)
    if faults:
        raise ExceptionGroup("puzzles", [BadSetting(places[row], why) for row, why in faults])
    return puzzles


def _adopt_all(
    rows: list[str], section: SudokuSection
) -> tuple[list[Sudoku], list[tuple[int, str]]]:
    """The user's puzzles, and (row from 0, reason) for each that is refused."""
    try:
        grids = read_grids(rows, section.size)
    except BadGrid as error:
        return [], [(error.row, error.reason)]
    if len(grids) > limits.PUZZLES:
        return [], [
            (
                grids[limits.PUZZLES].row,
                f"this is past the limit of {limits.PUZZLES:,} puzzles. Split the list.",
            )
        ]
    puzzles, faults = [], []
    numbers: dict[tuple[int, ...], int] = {}
    for number, grid in enumerate(grids[: section.count], 1):
        if (first := numbers.setdefault(grid.cells, number)) != number:
            faults.append(
                (grid.row, f"puzzle {number} here is the same as puzzle {first}. Remove one.")
            )
            continue
        try:
            puzzles.append(adopt(Rules(grid.size, section.variant), grid.cells))
        except Impossible as error:
            faults.append((grid.row, error.reason))
    return puzzles, faults
