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
from makebook.files.artwork import art_of, topic_of
from makebook.files.assets import Assets
from makebook.kinds.kind import Kind, Supply, Variation
from makebook.kinds.pictures.naming import names_of
from makebook.kinds.sudoku.code_table import CODES
from makebook.kinds.sudoku.own import own_puzzles
from makebook.kinds.sudoku.pictures import check_pictures
from makebook.kinds.sudoku.section import SudokuSection


@dataclass(frozen=True)
class SudokuLook:
    symbols: str = "digits"
    hints: bool = False
    pictures: tuple[str, ...] = ()  # the user's choice of them
    topic: str = ""  # or whose they are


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
            check_pictures(section, section.options.size, supply)
            return [Variation(section.options)]
        puzzles = own_puzzles(section, supply)
        for puzzle in puzzles:
            section.check_symbols(puzzle.rules.size)
            check_pictures(section, puzzle.rules.size, supply)
        return [
            Variation(replace(section.options, size=puzzle.rules.size), personal=True, ready=puzzle)
            for puzzle in puzzles
        ]

    def look_of(self, section: SudokuSection, options: SudokuOptions, turn: int) -> SudokuLook:
        if section.picture:
            return SudokuLook("pictures", section.hints, section.picture[: options.size])
        symbols = section.symbols_at(options.size)
        return SudokuLook(symbols, section.hints, (), section.topic * (symbols == "pictures"))

    def coded_look(self, look: SudokuLook) -> dict[str, object]:
        keys = {"symbols": look.symbols, "picture": look.pictures, "topic": look.topic}
        return {key: value for key, value in keys.items() if value and value != "digits"}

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
        topic = topic_of(look.topic, assets)
        chosen = look.pictures or (topic.symbols[: puzzle.rules.size] if topic else ())
        arts = tuple(topic.pictures[n] if topic else art_of(n, assets) for n in chosen)
        names = tuple(topic.names[art.name] if topic else names_of(art, assets) for art in arts)
        return SudokuFigure(puzzle, arts or look.symbols, look.hints, names)


KIND = SudokuKind()
