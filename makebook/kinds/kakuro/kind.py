"""The kakuro kind."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any

from generator.kakuro.generate import SMALLEST, check, generate, size_for
from generator.kakuro.likeness import likeness
from generator.kakuro.model import Kakuro, KakuroOptions
from generator.kakuro.techniques import LEVEL_OF
from generator.kakuro.verify import verify
from generator.levels import LEVELS, Level, banded_rating
from generator.rng import Rng, digest
from layouts.drawing import Point
from layouts.figures.kakuro.figure import KakuroFigure
from layouts.style import Style
from makebook.files.assets import Assets
from makebook.kinds.kakuro.code_table import CODES
from makebook.kinds.kakuro.section import KakuroSection
from makebook.kinds.kind import Keys, Kind, Supply, Variation


@dataclass(frozen=True)
class KakuroLook:
    hints: bool = False


class KakuroKind(Kind[KakuroSection, KakuroOptions, Kakuro, KakuroLook]):
    name = "kakuro"
    aliases = ("cross-sums",)
    section = KakuroSection
    puzzle = Kakuro
    look = KakuroLook
    codes = CODES
    verify = staticmethod(verify)

    def variations(
        self, section: KakuroSection, supply: Supply
    ) -> list[Variation[KakuroOptions, Kakuro]]:
        return [Variation(section.options)]

    def sized(
        self,
        section: KakuroSection,
        options: KakuroOptions,
        level: Level,
        slot: Point,
        style: Style,
    ) -> KakuroOptions:
        return section.options

    def look_of(self, section: KakuroSection, options: KakuroOptions, turn: int) -> KakuroLook:
        return KakuroLook(section.hints)

    def generate(self, options: KakuroOptions, level: Level, rng: Rng, version: int) -> Kakuro:
        return generate(options, level, rng)

    def identity(self, puzzle: Kakuro) -> int:
        return digest(puzzle.columns, puzzle.solution)

    def likeness(self, puzzle: Kakuro) -> int:
        return digest(likeness(puzzle))

    def to_json(self, puzzle: Kakuro) -> dict[str, Any]:
        return asdict(puzzle)

    def figure(
        self, puzzle: Kakuro, level: Level, look: KakuroLook, assets: Assets
    ) -> KakuroFigure:
        return KakuroFigure(puzzle, look.hints)

    def remedies(
        self, section: KakuroSection, options: KakuroOptions, level: Level, zoom: float
    ) -> Iterator[Iterable[Keys]]:
        columns, rows = size_for(options, level)
        sides = range(max(columns, rows) - 1, SMALLEST - 1, -1)
        sizes = ((min(columns, side), min(rows, side)) for side in sides)
        yield ({"size": across if across == down else f"{across}x{down}"} for across, down in sizes)

    def stand_in(self, options: KakuroOptions, level: Level, version: int) -> Kakuro:
        check(options, level)
        columns, rows = size_for(options, level)
        shaded = (0,) * (columns * rows)
        # Its lesson is as long as any at this level.
        needed = tuple(
            name for name, at in LEVEL_OF.items() if LEVELS.index(at) <= LEVELS.index(level)
        )
        return Kakuro(rows, columns, (), shaded, shaded, banded_rating(level, 1, 1), needed)


KIND = KakuroKind()
