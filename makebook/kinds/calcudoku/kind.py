"""The calcudoku kind."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any

from generator.calcudoku.generate import check, generate, operations_for, size_for
from generator.calcudoku.likeness import likeness
from generator.calcudoku.model import Calcudoku, CalcudokuOptions, Operation
from generator.calcudoku.verify import verify
from generator.levels import Level
from generator.rng import Rng, digest
from layouts.drawing import Point
from layouts.figures.calcudoku.figure import CalcudokuFigure
from layouts.style import Style
from makebook.files.assets import Assets
from makebook.kinds.calcudoku.code_table import CODES
from makebook.kinds.calcudoku.section import SMALLEST, CalcudokuSection
from makebook.kinds.kind import Keys, Kind, Supply, Variation
from makebook.kinds.latin_sizes import smaller_sides


@dataclass(frozen=True)
class CalcudokuLook:
    hints: bool = False
    operations: tuple[Operation, ...] = ()  # the choice of them, if the level does not make it


class CalcudokuKind(Kind[CalcudokuSection, CalcudokuOptions, Calcudoku, CalcudokuLook]):
    name = "calcudoku"
    aliases = ("mathdoku", "calcdoku", "calkudoku", "keen")
    section = CalcudokuSection
    puzzle = Calcudoku
    look = CalcudokuLook
    codes = CODES
    verify = staticmethod(verify)
    likeness = staticmethod(likeness)

    def variations(
        self, section: CalcudokuSection, supply: Supply
    ) -> list[Variation[CalcudokuOptions, Calcudoku]]:
        return [Variation(section.options)]

    def sized(
        self,
        section: CalcudokuSection,
        options: CalcudokuOptions,
        level: Level,
        slot: Point,
        style: Style,
    ) -> CalcudokuOptions:
        return section.options

    def look_of(
        self, section: CalcudokuSection, options: CalcudokuOptions, turn: int
    ) -> CalcudokuLook:
        return CalcudokuLook(section.hints, options.operations)

    def generate(
        self, options: CalcudokuOptions, level: Level, rng: Rng, version: int
    ) -> Calcudoku:
        return generate(options, level, rng)

    def identity(self, puzzle: Calcudoku) -> int:
        return digest(
            sorted((sorted(cage.cells), cage.op, cage.target) for cage in puzzle.cages),
            puzzle.givens,
        )

    def to_json(self, puzzle: Calcudoku) -> dict[str, Any]:
        return asdict(puzzle)

    def figure(
        self, puzzle: Calcudoku, level: Level, look: CalcudokuLook, assets: Assets
    ) -> CalcudokuFigure:
        operations = operations_for(CalcudokuOptions(puzzle.size, look.operations), level)
        return CalcudokuFigure(puzzle, operations, look.hints)

    def remedies(
        self, section: CalcudokuSection, options: CalcudokuOptions, level: Level, zoom: float
    ) -> Iterator[Iterable[Keys]]:
        yield smaller_sides(size_for(options, level), SMALLEST)

    def stand_in(self, options: CalcudokuOptions, level: Level, version: int) -> Calcudoku:
        check(options, level)
        size = size_for(options, level)
        return Calcudoku(size, (), (0,) * size**2, (1,) * size**2, 1)


KIND = CalcudokuKind()
