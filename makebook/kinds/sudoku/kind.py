"""The sudoku kind."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

from generator.levels import Level
from generator.rng import Rng, digest
from generator.sudoku.generate import generate
from generator.sudoku.likeness import likeness
from generator.sudoku.model import BOXES, Sudoku, SudokuOptions
from generator.sudoku.verify import verify
from layouts.figures.sudoku.figure import SudokuFigure
from makebook.files.assets import Assets
from makebook.kinds.kind import Kind, Supply, Variation
from makebook.kinds.sudoku.code_table import CODES
from makebook.kinds.sudoku.own import own_puzzles
from makebook.kinds.sudoku.section import SudokuSection


@dataclass(frozen=True)
class SudokuLook:
    symbols: str = "digits"
    hints: bool = False


class SudokuKind(Kind[SudokuSection, SudokuOptions, Sudoku, SudokuLook]):
    name = "sudoku"
    section = SudokuSection
    puzzle = Sudoku
    look = SudokuLook
    codes = CODES
    verify = staticmethod(verify)
    likeness = staticmethod(likeness)

    def variations(
        self, section: SudokuSection, supply: Supply
    ) -> list[Variation[SudokuOptions, Sudoku]]:
        if not (section.file or section.puzzles):
            return [Variation(section.options)]
        puzzles = own_puzzles(section, supply)
        for puzzle in puzzles:
            section.check_symbols(puzzle.rules.size)
        return [
            Variation(replace(section.options, size=puzzle.rules.size), personal=True, ready=puzzle)
            for puzzle in puzzles
        ]

    def look_of(self, section: SudokuSection, options: SudokuOptions, turn: int) -> SudokuLook:
        return SudokuLook(section.symbols_at(options.size), section.hints)

    def coded_look(self, look: SudokuLook) -> dict[str, object]:
        return {} if look.symbols == "digits" else {"symbols": look.symbols}

    def printed_texts(self, section: SudokuSection) -> Iterator[tuple[str, str]]:
        yield "symbols", section.symbols

    def generate(self, options: SudokuOptions, level: Level, rng: Rng, version: int) -> Sudoku:
        return generate(options, level, rng)

    def identity(self, puzzle: Sudoku) -> int:
        return digest(
            asdict(puzzle.rules) if puzzle.rules.variant != "classic" else "", puzzle.givens
        )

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
        return super().from_json(data | {"rules": data | {"cages": cages}})

    def figure(
        self, puzzle: Sudoku, level: Level, look: SudokuLook, assets: Assets
    ) -> SudokuFigure:
        return SudokuFigure(puzzle, look.symbols, look.hints)


KIND = SudokuKind()
