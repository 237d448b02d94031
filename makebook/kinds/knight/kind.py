"""The knight kind."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from generator.knight.generate import boards_for, generate
from generator.knight.likeness import likeness
from generator.knight.model import KnightOptions, KnightPuzzle
from generator.knight.verify import verify
from generator.levels import Level
from generator.rng import Rng, digest
from layouts.figures.knight.figure import KnightFigure
from makebook.files.artwork import art_of, topic_of
from makebook.files.assets import Assets
from makebook.kinds.kind import Kind, Supply, Variation
from makebook.kinds.knight.code_table import CODES
from makebook.kinds.knight.section import KnightSection


@dataclass(frozen=True)
class KnightLook:
    degree_map: bool = False
    coordinates: bool = False
    animate: bool = False
    icon: str = ""  # the name of a picture
    topic: str = ""


class KnightKind(Kind[KnightSection, KnightOptions, KnightPuzzle, KnightLook]):
    name = "knight"
    aliases = ("knights-tour", "knight-tour", "tour")
    section = KnightSection
    puzzle = KnightPuzzle
    look = KnightLook
    codes = CODES
    named_keys = ("words",)
    verify = staticmethod(verify)
    likeness = staticmethod(likeness)

    def variations(
        self, section: KnightSection, supply: Supply
    ) -> list[Variation[KnightOptions, KnightPuzzle]]:
        named = [(("icon",), section.icon)] if section.icon else []
        for setting, name in named + [
            (("picture", n), name) for n, name in enumerate(section.picture)
        ]:
            supply.art(name, setting)
        return [
            Variation(options, personal=bool(section.words)) for options in section.each_options()
        ]

    def look_of(self, section: KnightSection, options: KnightOptions, turn: int) -> KnightLook:
        icon = section.icon or (section.picture and section.picture[turn % len(section.picture)])
        return KnightLook(
            section.degree_map, section.coordinates, section.animate, icon or "", section.topic
        )

    def printed_texts(self, section: KnightSection) -> Iterator[tuple[str, str]]:
        return (("words", f"{sentence} {sentence.upper()}") for sentence in section.words)

    def generate(
        self, options: KnightOptions, level: Level, rng: Rng, version: int
    ) -> KnightPuzzle:
        return generate(options, level, rng)

    def identity(self, puzzle: KnightPuzzle) -> int:
        return digest(
            puzzle.rows, puzzle.columns, puzzle.holes, puzzle.closed, puzzle.clues, puzzle.words
        )

    def figure(
        self, puzzle: KnightPuzzle, level: Level, look: KnightLook, assets: Assets
    ) -> KnightFigure:
        topic = topic_of(look.topic, assets)
        piece = topic.pictures[topic.piece] if topic else None
        icon = art_of(look.icon, assets) if look.icon else piece
        first_jumps = level == "beginner"
        return KnightFigure(
            puzzle,
            first_jumps,
            look.degree_map,
            look.coordinates,
            look.animate,
            icon,
            _frame(puzzle, level),
        )


def _frame(puzzle: KnightPuzzle, level: Level) -> tuple[int, int] | None:
    """The columns and rows that hold any of the boards from which the seed picked this one."""
    if level != "beginner" or puzzle.words:
        return None
    sizes = _beginners_sizes(puzzle.closed)
    if (puzzle.columns, puzzle.rows) not in sizes:
        return None
    return max(columns for columns, _ in sizes), max(rows for _, rows in sizes)


@cache
def _beginners_sizes(closed: bool) -> list[tuple[int, int]]:
    return [(b.columns, b.rows) for b in boards_for(KnightOptions(closed=closed), "beginner")]


KIND = KnightKind()
