"""The one interface that joins a kind's spec keys, its generator and its drawing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from generator.errors import Impossible
from generator.levels import Level
from generator.rng import Rng
from layouts.art.art import Art
from layouts.colour_profiles import colour_doubt
from layouts.drawing import Point
from layouts.errors import BadSetting
from layouts.figures.figure import Figure
from layouts.style import Style
from makebook.errors import Problem, Setting
from makebook.files.artwork import art_of
from makebook.files.assets import Assets
from makebook.files.json_data import typed
from makebook.kinds.code_table import CodeTable
from makebook.kinds.dealing import Dealer
from makebook.spec.section import KindSection
from makebook.spec.source import Problems

SectionT = TypeVar("SectionT", bound=KindSection)
OptionsT = TypeVar("OptionsT")
PuzzleT = TypeVar("PuzzleT")
LookT = TypeVar("LookT")
Keys = Mapping[str, object]  # some of a section's, with new values


@dataclass(frozen=True)
class Supply:
    """What a kind may draw on, beside its section's keys."""

    assets: Assets
    version: int
    warnings: Problems
    language: str = "en"  # the book's, as a tag
    setting: Setting = ()  # of the section
    # Whether a puzzle of the user's is in an earlier section, or in a book under avoid.
    is_printed: Callable[[Any], bool] = lambda puzzle: False
    unprintable: Callable[[str], str] = lambda text: ""  # why the fonts cannot print a text
    usual_count: int = 1  # of puzzles, where nothing else decides
    # For a section that is `dealt_ahead`: the level of each of its puzzles, and the book's dealer.
    # Both are empty while it is only asked how many puzzles it needs.
    levels: tuple[Level, ...] = ()
    dealer: Dealer | None = None
    black: bool = False  # the book's ink, for warnings: no puzzle may rest on it
    # For a size that must be settled before dealing: a puzzle's space, and the least type in it.
    slot: Point | None = None
    smallest_type: float = 7

    def warn(self, setting: Setting, reason: str) -> None:
        """About one of the section's keys."""
        self.warnings.add(self.setting + setting, reason)

    def art(self, name: str, setting: Setting) -> Art:
        """A picture that one of the section's keys names. A file is kept for the edition."""
        art = art_of(name, self.assets, setting)
        if name in self.assets.kept and (doubt := colour_doubt(self.assets.kept[name])):
            self.warn(setting, f"{name} {doubt}")
        return art

    def warn_in_file(self, problem: Problem) -> None:
        self.warnings.found.append(replace(problem, path=self.setting + problem.path))


@dataclass(frozen=True)
class Variation(Generic[OptionsT, PuzzleT]):
    """One sort of puzzle in a section. A section with several, such as shapes, cycles
    through them."""

    options: OptionsT  # a frozen dataclass whose fields are named as the spec's keys
    personal: bool = False  # built on the user's own words, picture or grid
    ready: PuzzleT | None = None  # the user's own puzzle, which is not generated
    level: Level | None = None  # in place of the section's, where the user's material decides it


@contextmanager
def blaming_keys() -> Iterator[None]:
    """The generator's options are named as the spec's keys, so its refusals point at those."""
    try:
        yield
    except Impossible as error:
        raise BadSetting((error.option,), error.reason) from None


class Kind(ABC, Generic[SectionT, OptionsT, PuzzleT, LookT]):
    name: str
    aliases: tuple[str, ...] = ()
    implied: Mapping[str, Keys] = MappingProxyType({})  # by alias: the keys that it stands for too
    section: type[SectionT]
    puzzle: type[PuzzleT]
    look: type[LookT]  # a frozen dataclass, stored with each puzzle: all else that its figure needs
    codes: CodeTable
    named_keys: tuple[str, ...] = ()  # lists of texts, in which {name} is filled in

    # From the spec's keys

    @abstractmethod
    def variations(
        self, section: SectionT, supply: Supply
    ) -> list[Variation[OptionsT, PuzzleT]]: ...

    def deal(self, options: OptionsT, level: Level, dealer: Dealer) -> OptionsT:
        """The options of the next puzzle, where it takes a share of a list."""
        return options

    def deal_sized(self, options: OptionsT, level: Level, dealer: Dealer) -> OptionsT:
        """Like `deal`, for what can only be dealt once `sized` has said how much fits."""
        return options

    def sized(
        self, section: SectionT, options: OptionsT, level: Level, slot: Point, style: Style
    ) -> OptionsT:
        """The options at the section's size, where that may be chosen to fill the `slot`."""
        return options

    @abstractmethod
    def look_of(self, section: SectionT, options: OptionsT, turn: int) -> LookT:
        """`turn` counts the puzzles that came from these keys before this one."""

    def coded_look(self, look: LookT) -> dict[str, object]:
        """Keys that leave the puzzle as it is, but that its code should bring back."""
        return {}

    def printed_texts(self, section: SectionT) -> Iterator[tuple[str, str]]:
        """(key, text) for the user's words that are printed, which the fonts must cover."""
        return iter(())

    def check_for_book(self, section: SectionT) -> None:
        """Refuse, before any work, what is past the limits of a puzzle in a book."""

    # The puzzle

    @abstractmethod
    def generate(self, options: OptionsT, level: Level, rng: Rng, version: int) -> PuzzleT: ...

    @abstractmethod
    def verify(self, puzzle: PuzzleT, /) -> None:
        """Raise `BrokenPuzzle` unless the puzzle and its answer are right."""

    @abstractmethod
    def identity(self, puzzle: PuzzleT) -> int:
        """Equal for puzzles that a reader would call the same."""

    def likeness(self, puzzle: PuzzleT) -> int | None:
        """Equal for disguised copies, which a book avoids while there are enough others."""
        return None

    def flaw(self, puzzle: PuzzleT, options: OptionsT) -> BadSetting | None:
        """Why this puzzle, though right, is not worth solving, and what to write instead. It is
        drawn again, and refused if no better one comes."""
        return None

    def keeps_flaws_v1(self, options: OptionsT) -> bool:
        """Whether version 1 must keep such a puzzle, with a warning, for books have printed it."""
        return True

    def to_json(self, puzzle: PuzzleT) -> dict[str, Any]:
        return dict(vars(puzzle))

    def from_json(self, data: dict[str, Any]) -> PuzzleT:
        return typed(self.puzzle, data)

    # On paper

    @abstractmethod
    def figure(self, puzzle: PuzzleT, level: Level, look: LookT, assets: Assets) -> Figure:
        """Draws the puzzle, its answer and its instructions."""

    def remedies(
        self, section: SectionT, options: OptionsT, level: Level, zoom: float
    ) -> Iterator[Iterable[Keys]]:
        """Ways that may mend a puzzle which reaches only this zoom on its page: for each, the keys
        to try, the best first. They are tried with `sized` and `stand_in` before one is offered."""
        return iter(())

    def stand_in(self, options: OptionsT, level: Level, version: int) -> PuzzleT:
        """A puzzle that takes the same space as any with these options, and need not be a real
        one. Raises `Impossible` where they would make no good puzzle."""
        return self.generate(options, level, Rng(0), version)


AnyKind = Kind[Any, Any, Any, Any]


def by_name(kinds: Sequence[AnyKind]) -> dict[str, AnyKind]:
    """Refuses kinds that a spec or a printed code could not tell apart."""
    owners: dict[str, AnyKind] = {}
    for kind in kinds:
        for mark in (kind.name, *kind.aliases, kind.codes.letter):
            if (other := owners.setdefault(mark, kind)) is not kind:
                raise ValueError(f"the kinds {other.name} and {kind.name} both claim {mark!r}")
    return {kind.name: kind for kind in kinds}
