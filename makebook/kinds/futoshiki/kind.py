"""The futoshiki kind."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any

from generator.futoshiki.generate import check, generate, size_for
from generator.futoshiki.likeness import likeness
from generator.futoshiki.model import Futoshiki, FutoshikiOptions
from generator.futoshiki.verify import verify
from generator.levels import Level
from generator.rng import Rng, digest
from layouts.drawing import Point
from layouts.figures.futoshiki.figure import FutoshikiFigure
from layouts.style import Style
from makebook.files.assets import Assets
from makebook.kinds.futoshiki.code_table import CODES
from makebook.kinds.futoshiki.section import SMALLEST, FutoshikiSection
from makebook.kinds.kind import Keys, Kind, Supply, Variation
from makebook.kinds.latin_sizes import smaller_sides


@dataclass(frozen=True)
class FutoshikiLook:
    hints: bool = False


class FutoshikiKind(Kind[FutoshikiSection, FutoshikiOptions, Futoshiki, FutoshikiLook]):
    name = "futoshiki"
    aliases = ("unequal", "inequality", "hutoshiki", "more-or-less")
    section = FutoshikiSection
    puzzle = Futoshiki
    look = FutoshikiLook
    codes = CODES
    verify = staticmethod(verify)
    likeness = staticmethod(likeness)

    def variations(
        self, section: FutoshikiSection, supply: Supply
    ) -> list[Variation[FutoshikiOptions, Futoshiki]]:
        return [Variation(section.options)]

    def sized(
        self,
        section: FutoshikiSection,
        options: FutoshikiOptions,
        level: Level,
        slot: Point,
        style: Style,
    ) -> FutoshikiOptions:
        return section.options

    def look_of(
        self, section: FutoshikiSection, options: FutoshikiOptions, turn: int
    ) -> FutoshikiLook:
        return FutoshikiLook(section.hints)

    def generate(
        self, options: FutoshikiOptions, level: Level, rng: Rng, version: int
    ) -> Futoshiki:
        return generate(options, level, rng)

    def identity(self, puzzle: Futoshiki) -> int:
        return digest(sorted(puzzle.less), puzzle.givens)

    def to_json(self, puzzle: Futoshiki) -> dict[str, Any]:
        return asdict(puzzle)

    def figure(
        self, puzzle: Futoshiki, level: Level, look: FutoshikiLook, assets: Assets
    ) -> FutoshikiFigure:
        return FutoshikiFigure(puzzle, look.hints)

    def remedies(
        self, section: FutoshikiSection, options: FutoshikiOptions, level: Level, zoom: float
    ) -> Iterator[Iterable[Keys]]:
        yield smaller_sides(size_for(options, level), SMALLEST)

    def stand_in(self, options: FutoshikiOptions, level: Level, version: int) -> Futoshiki:
        check(options, level)
        size = size_for(options, level)
        return Futoshiki(size, (), (0,) * size**2, (1,) * size**2, 1)


KIND = FutoshikiKind()
