"""The crossword kind."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from generator.crossword.generate import frame_for, generate
from generator.crossword.model import Crossword
from generator.crossword.verify import verify
from generator.levels import Level
from generator.rng import Rng, digest
from layouts.drawing import Point
from layouts.figures.crossword.figure import CrosswordFigure
from layouts.style import Style
from makebook.files.artwork import art_of, topic_of
from makebook.files.assets import Assets
from makebook.kinds.crossword.clues import length_of
from makebook.kinds.crossword.code_table import CODES
from makebook.kinds.crossword.dealing import choices
from makebook.kinds.crossword.fit import FEWEST, trimmed, worst_share
from makebook.kinds.crossword.options import Choice
from makebook.kinds.crossword.section import CrosswordSection
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Keys, Kind, Supply, Variation
from makebook.kinds.words.shortfall import Shortfall


@dataclass(frozen=True)
class CrosswordLook:
    columns: int  # that hold its grid for any seed
    rows: int
    title: str = ""
    word_bank: bool | None = None  # None: as its style and level suit
    topic: str = ""  # whose pictures these are, whatever the user's art is called


class CrosswordKind(Kind[CrosswordSection, Choice, Crossword, CrosswordLook]):
    name = "crossword"
    aliases = ("cross-word", "criss-cross", "crisscross", "kriss-kross")
    section = CrosswordSection
    puzzle = Crossword
    look = CrosswordLook
    codes = CODES
    named_keys = ("words",)
    verify = staticmethod(verify)

    def variations(
        self, section: CrosswordSection, supply: Supply
    ) -> list[Variation[Choice, Crossword]]:
        shortfall = Shortfall(section, supply)
        return [
            Variation(replace(each, shortfall=shortfall), not each.dealt.stock)
            for each in choices(section, supply)
        ]

    def sized(
        self, section: CrosswordSection, options: Choice, level: Level, slot: Point, style: Style
    ) -> Choice:
        options = options.with_style(section.style or options.style)
        if section.words_each and section.words_each != options.dealt.words_each:  # a remedy
            return worst_share(options, section.words_each)
        if section.words_each or section.pick or not options.dealt.stock:
            return options
        found = trimmed(options, _has_bank(section.word_bank, options.style, level), slot, style)
        return replace(found, uncut=len(options.pick))

    def deal_sized(self, options: Choice, level: Level, dealer: Dealer) -> Choice:
        if options.shortfall:
            options.shortfall.note(level, options.uncut, len(options.pick))
        return replace(options, shortfall=None)

    def look_of(self, section: CrosswordSection, options: Choice, turn: int) -> CrosswordLook:
        frame = frame_for(options.dealt.options, options.dealt.level)
        return CrosswordLook(*frame, options.dealt.title, section.word_bank, options.topic)

    def coded_look(self, look: CrosswordLook) -> dict[str, object]:
        return {} if look.word_bank is None else {"word_bank": look.word_bank}

    def generate(self, options: Choice, level: Level, rng: Rng, version: int) -> Crossword:
        return generate(options.dealt.options, level, rng)

    def identity(self, puzzle: Crossword) -> int:
        return digest(puzzle.columns, puzzle.letters, puzzle.style)

    def to_json(self, puzzle: Crossword) -> dict[str, Any]:
        return vars(puzzle) | {"words": [dict(vars(word)) for word in puzzle.words]}

    def figure(
        self, puzzle: Crossword, level: Level, look: CrosswordLook, assets: Assets
    ) -> CrosswordFigure:
        topic = topic_of(look.topic, assets)
        names = [word.picture for word in puzzle.words if puzzle.style == "pictures"]
        arts = tuple(topic.pictures[name] if topic else art_of(name, assets) for name in names)
        bank = _has_bank(look.word_bank, puzzle.style, level)
        lengths = tuple(length_of(word.text, puzzle.language) for word in puzzle.words)
        return CrosswordFigure(puzzle, (look.columns, look.rows), lengths, look.title, bank, arts)

    def remedies(
        self, section: CrosswordSection, options: Choice, level: Level, zoom: float
    ) -> Iterator[Iterable[Keys]]:
        count = len(options.dealt.options.words)
        if not section.pick:
            steps = (30, 25, 20, 15, 12, 10, 8, 6, 4, FEWEST)
            yield ({"words_each": n} for n in steps if n <= 0.85 * count)
        if _has_bank(section.word_bank, options.style, level):
            yield [{"word_bank": "false"}]


def _has_bank(asked: bool | None, style: str, level: Level) -> bool:
    """A fill-in lists its words already."""
    usual = style == "pictures" and level in ("beginner", "easy")
    return style != "fill-in" and (usual if asked is None else asked)


KIND = CrosswordKind()
