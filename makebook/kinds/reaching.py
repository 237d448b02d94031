"""A section whose own keys, such as its size, can put a level out of reach."""

from abc import abstractmethod
from typing import Self

from pydantic import model_validator

from generator.levels import Level
from makebook.kinds.kind import blaming_keys
from makebook.spec.section import KindSection


class ReachingSection(KindSection):
    @abstractmethod
    def check(self, level: Level) -> None:
        """Raises `Impossible` if these keys make no puzzle of that level."""

    @model_validator(mode="after")
    def _possible(self) -> Self:
        with blaming_keys():
            for level in self.levels:
                self.check(level)
        return self
