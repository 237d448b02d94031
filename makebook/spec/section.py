"""The keys that every section has."""

from typing import Annotated

from generator.levels import LEVELS, Level
from makebook import limits
from makebook.spec.values import ONE_OR_MANY_WORDS, Line, Model, choice, whole


class Section(Model):
    title: Line = ""
    """The heading of its pages. By default, the name of the kind."""
    count: Annotated[int, *whole(1, limits.PUZZLES)] | None = None
    """How many puzzles. By default 6, or as many as you supply."""
    difficulty: Annotated[tuple[Annotated[Level, *choice(LEVELS)], ...], ONE_OR_MANY_WORDS] = ()
    """One level, or a list of levels to ramp through. By default easy."""
    per_page: Annotated[int, *whole(1, 6)] | None = None
    """Puzzles on a page. By default 2 where they stay comfortable, else 1."""
    answers_per_page: Annotated[int, *whole(1, 12)] | None = None
    """Answers on a page. By default as many as stay easy to read, up to 6."""

    @property
    def levels(self) -> tuple[Level, ...]:
        return self.difficulty or ("easy",)


class KindSection(Section):
    kind: str
