"""A list that puzzles take their words from, which knows where each was written."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from generator.words.model import Word
from makebook.errors import InputError, Problem

Letters = tuple[str, ...]


@dataclass(frozen=True)
class WordList:
    title: str
    words: tuple[Word, ...]  # no two with the same letters
    language: str
    source: Literal["user", "topic", "bundled"]
    name: str = ""  # of the topic or the bundled list
    # Problems whose messages are only their openings: the list's own, and one for each word.
    origin: Problem = field(default=Problem("", None, ""), compare=False)
    origins: Mapping[Letters, Callable[[], Problem]] = field(default_factory=dict, compare=False)

    def problem(self, word: Word | None, reason: str) -> Problem:
        """At the word's file and line, or else the list's. `Supply.warn_in_file` takes it."""
        find = self.origins.get(word.letters) if word else None
        origin = find() if find else self.origin
        return replace(origin, message=origin.message + reason)

    def fault(self, word: Word | None, reason: str) -> InputError:
        """To raise from `Kind.variations`. The reason should name the word."""
        return InputError(self.problem(word, reason))
