"""All that goes into a book, before it is broken into pages."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from generator.levels import Level
from layouts.figures.figure import Figure, Room

Omittable = Literal[
    "title", "imprint", "contents", "instructions", "progress", "certificate", "notes"
]


@dataclass(frozen=True)
class Entry:
    number: int
    level: Level
    code: str
    figure: Figure
    rooms: tuple[Room, Room]  # of the puzzle, and of its answer
    least_rooms: tuple[Room, Room]
    section: int


@dataclass(frozen=True)
class Chapter:
    title: str
    entries: Sequence[Entry]
    per_page: int | None
    answers_per_page: int | None


@dataclass(frozen=True)
class Manuscript:
    title: str
    subtitle: str
    author: str
    seed: str
    chapters: Sequence[Chapter]
    copyright: str = ""
    isbn: str = ""
    dedication: str = ""
    introduction: str = ""
    blurb: str = ""
    omit: Collection[Omittable] = ()

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters for entry in chapter.entries]
