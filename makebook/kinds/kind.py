"""The one interface that joins a kind's spec keys, its generator and its drawing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from generator.errors import Impossible
from generator.levels import Level
from generator.rng import Rng
from layouts.drawing import Point
from layouts.errors import BadSetting
from layouts.figures.figure import Figure
from layouts.style import Style
from makebook.assets import Assets
from makebook.spec.section import KindSection

SectionT = TypeVar("SectionT", bound=KindSection)
OptionsT = TypeVar("OptionsT")
PuzzleT = TypeVar("PuzzleT")


@dataclass(frozen=True)
class Variation(Generic[OptionsT, PuzzleT]):
    """One sort of puzzle in a section. A section with several, such as shapes, cycles
    through them."""

    options: OptionsT  # a frozen dataclass whose fields are named as the spec's keys
    personal: bool = False  # built on the user's own words, picture or grid
    ready: PuzzleT | None = None  # the user's own puzzle, which is not generated


@dataclass(frozen=True)
class CodeField:
    """How one form of one key's value is written in a printed code, as small numbers."""

    key: str
    length: int
    pack: Callable[[Any], Sequence[int] | None]  # None if the value is not of this form
    unpack: Callable[[Sequence[int]], object]


def choice_field(key: str, choices: Sequence[object]) -> CodeField:
    """`choices` may only ever grow at its end."""
    return CodeField(
        key, 1, lambda v: [choices.index(v)] if v in choices else None, lambda n: choices[n[0]]
    )


def pair_field(key: str) -> CodeField:
    return CodeField(key, 2, lambda value: value if isinstance(value, tuple) else None, list)


@contextmanager
def blaming_keys() -> Iterator[None]:
    """The generator's options are named as the spec's keys, so its refusals point at those."""
    try:
        yield
    except Impossible as error:
        raise BadSetting((error.option,), error.reason) from None


_ADAPTERS: dict[type, TypeAdapter[Any]] = {}


def typed(model: type[PuzzleT], data: object) -> PuzzleT:
    """A dataclass from JSON data, with every type checked."""
    if model not in _ADAPTERS:
        _ADAPTERS[model] = TypeAdapter(model)
    puzzle: PuzzleT = _ADAPTERS[model].validate_python(data)
    return puzzle


class Kind(ABC, Generic[SectionT, OptionsT, PuzzleT]):
    name: str
    aliases: tuple[str, ...] = ()
    letter: str  # that starts its printed codes
    section: type[SectionT]
    code_fields: tuple[CodeField, ...]  # a code holds their indexes: only ever add at the end

    @abstractmethod
    def variations(
        self, section: SectionT, assets: Assets
    ) -> list[Variation[OptionsT, PuzzleT]]: ...

    @abstractmethod
    def generate(self, options: OptionsT, level: Level, rng: Rng) -> PuzzleT: ...

    @abstractmethod
    def verify(self, puzzle: PuzzleT, /) -> None:
        """Raise `BrokenPuzzle` unless the puzzle and its answer are right."""

    @abstractmethod
    def to_json(self, puzzle: PuzzleT) -> dict[str, Any]: ...

    @abstractmethod
    def from_json(self, data: dict[str, Any]) -> PuzzleT: ...

    @abstractmethod
    def identity(self, puzzle: PuzzleT) -> int:
        """Equal for puzzles that a reader would call the same."""

    def likeness(self, puzzle: PuzzleT) -> int | None:
        """Equal for disguised copies, which a book avoids while there are enough others."""
        return None

    @abstractmethod
    def figure(
        self, section: SectionT, puzzle: PuzzleT, level: Level, position: int, assets: Assets
    ) -> Figure:
        """Draws the puzzle, its answer and its instructions. `position` is within the section."""

    def printed_texts(self, section: SectionT) -> Iterator[tuple[str, str]]:
        """(key, text) for the user's words that are printed, which the fonts must cover."""
        return iter(())

    def looks(self, section: SectionT) -> dict[str, object]:
        """Keys that leave the puzzle as it is, but that its code should bring back."""
        return {}

    def check_space(self, section: SectionT, style: Style, space: Point) -> None:
        """Refuse, before any work, what cannot fit even a whole page."""
