"""The keys that every section has."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import model_validator

from generator.levels import LEVELS, Level
from layouts.errors import BadSetting
from makebook import limits
from makebook.spec.art_names import PictureName, TopicName
from makebook.spec.asking import About, Ask
from makebook.spec.values import (
    ONE_OR_MANY,
    ONE_OR_MANY_WORDS,
    Line,
    Model,
    integer,
    listed_words,
    reads,
    whole,
)
from makebook.words import pick

T = TypeVar("T")


_LEVEL = {"enum": list(LEVELS)}
_LEVELS = {
    "anyOf": [
        _LEVEL,
        {"type": "array", "items": _LEVEL},
        {"type": "object", "propertyNames": _LEVEL, "additionalProperties": {"type": "integer"}},
    ]
}


def _levels(value: object) -> object:
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        pairs = [pair for item in value for pair in item.items()]  # each count after a dash
    elif isinstance(value, dict):
        pairs = list(value.items())
    else:
        return tuple(_at(n, pick, word, LEVELS) for n, word in enumerate(listed_words(value)))
    counts: Counter[object] = Counter()
    for word, count in pairs:
        counts[_at(word, pick, word, LEVELS)] += _at(word, integer, count, 0, limits.PUZZLES)
    if not counts.total():
        raise ValueError("these counts add up to 0. Write some, such as {easy: 20, hard: 5}.")
    return dict(+counts)


def _at(step: str | int, read: Callable[..., T], *arguments: object) -> T:
    try:
        return read(*arguments)
    except ValueError as error:
        raise BadSetting((step,), str(error)) from None


class Section(Model):
    about: ClassVar[About] = About()

    title: Annotated[Line, Ask("Heading", common=True)] = ""
    """The heading of its pages. By default the name of the kind."""
    count: (
        Annotated[int, *whole(1, limits.PUZZLES), Ask("Number of puzzles", common=True)] | None
    ) = None
    """In this section. By default 6, or as many as you supply."""
    difficulty: Annotated[
        tuple[Level, ...] | dict[Level, int],
        *reads(_levels, _LEVELS),
        Ask("Difficulty", common=True, control="levels"),
    ] = ()
    """One level, several to ramp through, or how many of each. By default easy."""
    caption: Annotated[tuple[Line, ...], ONE_OR_MANY, Ask("Line above each puzzle")] = ()
    """One for all, or several that take turns. By default the kind's own."""
    topic: Annotated[TopicName, Ask("Topic")] = ""
    """Pictures for this section alone. By default the book's."""
    picture: Annotated[tuple[PictureName, ...], ONE_OR_MANY_WORDS, Ask("Pictures")] = ()
    """Ours or your own, for a kind that shows pictures. By default the topic's."""
    per_page: Annotated[int, *whole(1, 6), Ask("Puzzles on a page", common=True)] | None = None
    """More on a page makes each smaller. By default 2 where comfortable, else 1."""
    answers_per_page: Annotated[int, *whole(1, 20), Ask("Answers on a page")] | None = None
    """More on a page makes a thinner book. By default as many as stay easy to read."""

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(self.difficulty) or ("easy",)

    @property
    def counted_levels(self) -> list[Level]:
        """The level of each puzzle, if `difficulty` gives counts."""
        counts = self.difficulty.items() if isinstance(self.difficulty, dict) else ()
        return [level for level, count in counts for _ in range(count)]

    @model_validator(mode="after")
    def _counts_agree(self) -> Self:
        if self.count and (total := len(self.counted_levels)) and total != self.count:
            raise BadSetting(
                ("count",), f"the counts under difficulty add up to {total}. Remove this line."
            )
        return self


class KindSection(Section):
    # Whether its kind gives a variation for each puzzle, once `Supply.levels` says what they are.
    dealt_ahead: ClassVar[bool] = False
    # Whether such a puzzle is dealt anew when it is drawn again, unless `picture` names its own.
    redealt: ClassVar[bool] = True

    kind: str
