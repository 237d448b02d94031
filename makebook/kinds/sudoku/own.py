"""The user's own sudoku, from the spec or from a file."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from generator.errors import Impossible
from generator.sudoku.model import Rules, Sudoku
from generator.sudoku.own import adopt
from layouts.errors import BadSetting
from makebook.errors import InputError, Problem
from makebook.files.workbooks import EXACT_DIGITS
from makebook.kinds.kind import Supply
from makebook.kinds.sudoku.reading.grids import read_grids
from makebook.kinds.sudoku.reading.model import BadGrid, Cells, Note, Place
from makebook.kinds.sudoku.reading.sources import file_lines, text_lines
from makebook.kinds.sudoku.section import SudokuSection
from makebook.spec.source import MOST_PROBLEMS

SAID_SINGLY = 2  # more warnings of one sort are said together

_GUESS = (
    "even expert techniques do not finish this, so readers may need trial and error. It is printed "
    "as expert, without a hint, and the rules do not promise that logic is enough"
)
_ELSEWHERE = "already in this book, or in one under avoid"
_REPEAT = "a repeated puzzle is printed only once"


@dataclass(frozen=True)
class _Origin:
    """Says where something is, in the user's file or in the spec."""

    supply: Supply
    path: Path | None

    def problem(self, place: Place, reason: str) -> Problem:
        """Its key path starts from the section."""
        reason = f"{place.within}: {reason}" if place.within else reason
        if self.path:
            return Problem(str(self.path), place.line, reason, ("file",))
        setting = ("puzzles", place.item, f"line {(place.line or 1) - 1}")
        problem = self.supply.warnings.source.problem(self.supply.setting + setting, reason)
        return replace(problem, path=setting[:2])

    def name(self, note: Note) -> str:
        line = self.problem(note.place, "").line
        where = note.place.within or (f"line {line}" if line else "")
        return f"{note.detail} ({where})" if note.detail and where else note.detail or where


def own_puzzles(section: SudokuSection, supply: Supply) -> list[Sudoku]:
    origin = _Origin(supply, supply.assets.path(section.file, ("file",)) if section.file else None)
    notes: list[Note] = []
    try:
        if origin.path:
            lines = file_lines(origin.path, section.size, notes)
        else:
            texts = enumerate(section.puzzles)
            lines = [line for item, text in texts for line in text_lines(text, notes, item)]
        grids = read_grids(lines, section.size, notes)
    except BadGrid as error:
        raise InputError(origin.problem(error.place, error.reason)) from None

    puzzles, faults = list[Sudoku](), list[Problem]()
    new = list(_new(grids, notes))
    left = len(new)
    for number, grid in new:
        if len(puzzles) + len(faults) == section.count:
            break
        left -= 1
        try:
            puzzle = adopt(Rules(grid.size, section.variant), grid.cells)
        except Impossible as error:
            shares_a_line = sum(other.place == grid.place for other in grids) > 1
            reason = f"puzzle {number}: " * shares_a_line + error.reason + _if_rounded(grid)
            faults.append(origin.problem(grid.place, reason))
            if len(faults) == MOST_PROBLEMS:
                break
        else:
            if supply.is_printed(puzzle):
                notes.append(
                    Note(grid.place, f"it is {_ELSEWHERE}, and is skipped", f"puzzle {number}")
                )
                continue
            puzzles.append(puzzle)
            if puzzle.needs_a_guess:
                notes.append(Note(grid.place, _GUESS, f"puzzle {number}"))
    if faults:
        raise InputError(*faults)
    if not puzzles:
        raise BadSetting(
            (), f"all of your puzzles here are {_ELSEWHERE}. Supply others, or remove the section."
        )

    for warning in _warnings(notes, origin):
        supply.warn_in_file(warning)
    if left:
        supply.warn(
            ("count",),
            f"this leaves out the last {left:,} of your {len(new):,} puzzles. "
            "Remove count to print them all.",
        )
    return puzzles


def _new(grids: list[Cells], notes: list[Note]) -> Iterator[tuple[int, Cells]]:
    """Each puzzle that is no repeat, with its number among all that were supplied."""
    numbers: dict[tuple[int, ...], int] = {}
    for number, grid in enumerate(grids, 1):
        if (first := numbers.setdefault(grid.cells, number)) != number:
            notes.append(Note(grid.place, _REPEAT, f"puzzle {number}, the same as puzzle {first}"))
        else:
            yield number, grid


def _if_rounded(grid: Cells) -> str:
    digits = bytes(grid.cells).strip(b"\0")
    if grid.size < 6 or not EXACT_DIGITS - 6 < len(digits) <= EXACT_DIGITS:
        return ""
    return f" If it came from a spreadsheet, that kept only a number's first {EXACT_DIGITS} digits."


def _warnings(notes: list[Note], origin: _Origin) -> Iterator[Problem]:
    sorts = defaultdict(list)
    for note in dict.fromkeys(notes):
        sorts[note.reason].append(note)
    for reason, alike in sorts.items():
        if len(alike) <= SAID_SINGLY:
            for note in alike:
                yield origin.problem(
                    note.place, f"{note.detail}: " * bool(note.detail) + f"{reason}."
                )
        else:
            names = "; ".join(map(origin.name, alike))
            start = replace(alike[0].place, within="")
            yield origin.problem(start, f"{reason}. This holds in {len(alike):,} places: {names}.")
