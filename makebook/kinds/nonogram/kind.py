"""The nonogram kind."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from generator.levels import Level
from generator.nonogram.generate import generate
from generator.nonogram.likeness import likeness
from generator.nonogram.model import Nonogram, NonogramOptions, Sketch
from generator.nonogram.verify import verify
from generator.rng import Rng, digest
from layouts.art.art import Art
from layouts.drawing import Point
from layouts.errors import BadSetting
from layouts.figures.nonogram.figure import NonogramFigure
from layouts.style import Style
from makebook.files.assets import Assets
from makebook.kinds.kind import Keys, Kind, Supply, Variation
from makebook.kinds.nonogram.choosing import pictures_for
from makebook.kinds.nonogram.code_table import CODES
from makebook.kinds.nonogram.section import NonogramSection
from makebook.kinds.nonogram.sketches import sketches_of
from makebook.kinds.nonogram.suiting import SIDES, Size, suits
from makebook.kinds.pictures.choosing import deck_of, is_own
from makebook.kinds.pictures.naming import names_of


@dataclass(frozen=True)
class Request:
    picture: str
    size: Size
    sketches: tuple[Sketch, ...] = field(compare=False, repr=False)
    names: dict[str, str] = field(compare=False)
    candidates: "Candidates" = field(compare=False, repr=False)
    tracing: int = 0  # tells apart the user's pictures, and their versions under one name


@dataclass(frozen=True)
class Candidates:
    """The pictures that a puzzle could have at another size, for trying remedies."""

    arts: tuple[Art, ...] = ()

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return Candidates, ()  # a worker needs none, and the user's files may be large


@dataclass(frozen=True)
class NonogramLook:
    names: dict[str, str]  # of the picture, by language
    hints: bool = False


class NonogramKind(Kind[NonogramSection, Request, Nonogram, NonogramLook]):
    name = "nonogram"
    aliases = ("griddler", "hanjie", "picture-cross", "picross", "japanese-crossword")
    section = NonogramSection
    puzzle = Nonogram
    look = NonogramLook
    codes = CODES
    verify = staticmethod(verify)
    likeness = staticmethod(likeness)

    def variations(
        self, section: NonogramSection, supply: Supply
    ) -> list[Variation[Request, Nonogram]]:
        deck, variations = tuple(deck_of(section, supply).values()), []
        for art, size, level in pictures_for(section, supply):
            sketches, own = sketches_of(art, size) if supply.dealer else (), is_own(art)
            request = Request(
                art.name,
                size,
                sketches,
                dict(names_of(art, supply.assets)),
                Candidates((art,) if section.picture else deck),
                digest([sketch.darkness for sketch in sketches]) if own else 0,
            )
            variations.append(Variation[Request, Nonogram](request, personal=own, level=level))
        return variations

    def sized(
        self, section: NonogramSection, options: Request, level: Level, slot: Point, style: Style
    ) -> Request:
        """The size was settled with the picture, so only a remedy that is tried changes it."""
        if not section.size or section.size == options.size:
            return options
        if not any(suits(art, section.size, level) for art in options.candidates.arts):
            raise BadSetting(("size",), f"no picture makes a {level} nonogram of this size.")
        return replace(options, size=section.size, sketches=())

    def look_of(self, section: NonogramSection, options: Request, turn: int) -> NonogramLook:
        return NonogramLook(options.names, section.hints)

    def generate(self, options: Request, level: Level, rng: Rng, version: int) -> Nonogram:
        # The user's picture may have writing in it, which a mirror would spoil.
        asked = NonogramOptions(options.sketches, options.picture, mirror=not options.tracing)
        return generate(asked, level, rng)

    def stand_in(self, options: Request, level: Level, version: int) -> Nonogram:
        columns, rows = options.size
        return Nonogram(rows, columns, ((),) * rows, ((),) * columns, (), (0,) * rows * columns, 1)

    def identity(self, puzzle: Nonogram) -> int:
        return digest(puzzle.row_clues, puzzle.column_clues, puzzle.givens)

    def to_json(self, puzzle: Nonogram) -> dict[str, Any]:
        return vars(puzzle) | {"hint": puzzle.hint and vars(puzzle.hint)}

    def figure(
        self, puzzle: Nonogram, level: Level, look: NonogramLook, assets: Assets
    ) -> NonogramFigure:
        return NonogramFigure(puzzle, look.names, look.hints)

    def remedies(
        self, section: NonogramSection, options: Request, level: Level, zoom: float
    ) -> Iterator[Iterable[Keys]]:
        longer = max(options.size)
        yield ({"size": side} for side in SIDES if side < longer and side <= 1.25 * zoom * longer)


KIND = NonogramKind()
