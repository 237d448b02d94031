"""Sudoku: their spec keys, and how those reach the generator and the drawing."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import model_validator

from generator.errors import Impossible
from generator.levels import Level
from generator.rng import digest
from generator.sudoku.generate import check_request, generate
from generator.sudoku.likeness import likeness
from generator.sudoku.model import BOXES, Rules, Sudoku, SudokuOptions, Symmetry, Variant
from generator.sudoku.own import adopt
from generator.sudoku.verify import verify
from layouts.art.symbols import PICTURES
from layouts.errors import BadSetting
from layouts.figures.sudoku.figure import SudokuFigure
from layouts.text.shaping import letters
from makebook import limits
from makebook.assets import Assets, Setting
from makebook.errors import InputError, Problem
from makebook.kinds.kind import Kind, Variation, blaming_keys, choice_field, typed
from makebook.kinds.sudoku_text import BadGrid, read_grids
from makebook.reading import read_text
from makebook.spec import values
from makebook.spec.section import KindSection
from makebook.spec.values import ONE_OR_MANY, FileName, Switch, choice

_SYMBOLS = ("digits", "letters", "pictures")


def _size(value: object) -> int:
    try:
        columns, rows = values.dimensions(value, 4, 16)
    except ValueError:
        columns = rows = 0
    if columns != rows or rows not in BOXES:
        raise ValueError(
            f"{values.shown(value)} is not a sudoku size. Write one of: "
            f"{', '.join(map(str, BOXES))}."
        )
    return rows


def _symbols(value: object) -> str:
    word = values.clean_text(value, 80)
    try:
        return values.pick(word, _SYMBOLS, {"numbers": "digits", "shapes": "pictures"})
    except ValueError:
        word = "".join(word.split())
        return word.upper() if len(word.upper()) == len(word) else word


def _grid_text(value: object) -> str:
    if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
        return " ".join(map(str, value))  # a row, or a whole grid, as a list of cells
    if isinstance(value, list):
        return "\n".join(map(_grid_text, value))
    if not isinstance(value, str):
        raise ValueError(
            f"{values.shown(value)} is not a puzzle. Write its digits, with . for blanks."
        )
    return value


class SudokuSection(KindSection):
    kind: Literal["sudoku"]
    size: (
        Annotated[int, *values.reads(_size, {"enum": [*BOXES, *(f"{n}x{n}" for n in BOXES)]})]
        | None
    ) = None
    """Squares a side. By default 9, or the size of your own puzzles."""
    symmetry: Annotated[Symmetry, *choice(get_args(Symmetry))] = "rotational"
    """The pattern of the givens."""
    symbols: Annotated[
        str, *values.reads(_symbols, {"type": values.SCALAR, "examples": _SYMBOLS})
    ] = "digits"
    """digits, letters, pictures (up to 9x9), or a word with one different letter for each digit."""
    variant: Annotated[Variant, *choice(get_args(Variant))] = "classic"
    """Extra rules."""
    hints: Switch = False
    """Give each puzzle a hint, on pages before the answers."""
    puzzles: Annotated[
        tuple[
            Annotated[str, *values.reads(_grid_text, {"type": ["string", "number", "array"]})], ...
        ],
        ONE_OR_MANY,
    ] = ()
    """Your own puzzles, one a line or as grids."""
    file: FileName = ""
    """A text or CSV file of your own puzzles."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.puzzles and self.file:
            raise BadSetting(
                ("file",), "this section already has puzzles. Keep one, or make two sections."
            )
        if not (self.puzzles or self.file):
            with blaming_keys():
                for level in self.levels:
                    check_request(self.options, level)
            self.check_symbols(self.options.size)
        elif self.variant in ("jigsaw", "killer"):
            raise BadSetting(
                ("variant",), "your own puzzles can be classic or diagonal. Write one of those."
            )
        return self

    @property
    def options(self) -> SudokuOptions:
        return SudokuOptions(self.size or 9, self.symmetry, self.variant)

    def check_symbols(self, size: int) -> None:
        signs = letters(self.symbols)
        if self.variant == "killer" and self.symbols != "digits":
            reason = "the cages of killer sudoku add up numbers. Write symbols: digits."
        elif self.symbols == "pictures" and size > len(PICTURES):
            reason = (
                f"there are {len(PICTURES)} pictures, too few for size {size}. "
                "Write symbols: letters."
            )
        elif self.symbols not in _SYMBOLS and not len(signs) == len(set(signs)) == size:
            twice = next((f', and repeats "{s}"' for s in signs if signs.count(s) > 1), "")
            reason = (
                f'"{self.symbols}" has {len(signs)} '
                f"letters{twice}.{values.nearest(self.symbols.lower(), _SYMBOLS)} "
                f"Write a word of {size} different letters, or one of: {', '.join(_SYMBOLS)}."
            )
        else:
            return
        raise BadSetting(("symbols",), reason)


class SudokuKind(Kind[SudokuSection, SudokuOptions, Sudoku]):
    name = "sudoku"
    letter = "S"
    section = SudokuSection
    code_fields = (
        choice_field("size", tuple(BOXES)),
        choice_field("symmetry", get_args(Symmetry)),
        choice_field("variant", get_args(Variant)),
        choice_field("symbols", _SYMBOLS),
    )
    generate = staticmethod(generate)
    verify = staticmethod(verify)
    likeness = staticmethod(likeness)

    def variations(
        self, section: SudokuSection, assets: Assets
    ) -> list[Variation[SudokuOptions, Sudoku]]:
        if section.file:
            path = assets.path(section.file, ("file",))
            rows = read_text(path, limits.SUDOKU_FILE_BYTES).split("\n")
            puzzles, faults = _adopt_all(rows, section)
            if faults:
                raise InputError(*(Problem(str(path), row + 1, reason) for row, reason in faults))
        elif section.puzzles:
            places: list[Setting] = []
            rows = []
            for index, text in enumerate(section.puzzles):
                rows += (lines := text.split("\n"))
                places += [("puzzles", index, f"line {n}") for n in range(len(lines))]
            puzzles, faults = _adopt_all(rows, section)
            if faults:
                raise ExceptionGroup(
                    "puzzles", [BadSetting(places[row], why) for row, why in faults]
                )
        else:
            return [Variation(section.options)]
        for puzzle in puzzles:
            section.check_symbols(puzzle.rules.size)
        return [Variation(section.options, personal=True, ready=puzzle) for puzzle in puzzles]

    def to_json(self, puzzle: Sudoku) -> dict[str, Any]:
        rules = puzzle.rules
        data = vars(puzzle) | {
            "size": rules.size,
            "box": BOXES[rules.size],
            "variant": rules.variant,
        }
        data["hint"] = puzzle.hint and vars(puzzle.hint)
        if rules.regions:
            data["regions"] = rules.regions
        if rules.cages:
            data["cages"] = [{"cells": cage.cells, "sum": cage.total} for cage in rules.cages]
        del data["rules"]
        return data

    def from_json(self, data: dict[str, Any]) -> Sudoku:
        cages = [{"cells": cage["cells"], "total": cage["sum"]} for cage in data.get("cages", ())]
        return typed(Sudoku, data | {"rules": data | {"cages": cages}})

    def identity(self, puzzle: Sudoku) -> int:
        return digest(
            asdict(puzzle.rules) if puzzle.rules.variant != "classic" else "", puzzle.givens
        )

    def figure(
        self, section: SudokuSection, puzzle: Sudoku, level: Level, position: int, assets: Assets
    ) -> SudokuFigure:
        return SudokuFigure(puzzle, section.symbols, section.hints)

    def printed_texts(self, section: SudokuSection) -> Iterator[tuple[str, str]]:
        yield "symbols", section.symbols

    def looks(self, section: SudokuSection) -> dict[str, object]:
        return {"symbols": section.symbols} if section.symbols in _SYMBOLS[1:] else {}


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
