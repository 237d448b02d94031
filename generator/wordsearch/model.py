"""A word search, and what may be asked of one."""

from dataclasses import dataclass
from typing import Literal

from generator.words.model import Word

Direction = Literal["right", "down", "down-right", "up-right", "left", "up", "up-left", "down-left"]


@dataclass(frozen=True)
class WordsearchOptions:
    words: tuple[Word, ...] = ()
    language: str = "en"  # of the words
    size: tuple[int, int] | None = None  # columns and rows
    directions: tuple[Direction, ...] = ()
    shape: str = ""
    message: Word | None = None


@dataclass(frozen=True)
class Hidden:
    text: str
    cells: tuple[int, ...]  # in reading order
    picture: str = ""


@dataclass(frozen=True)
class Wordsearch:
    rows: int
    columns: int
    letters: tuple[str, ...]  # "" outside the shape
    words: tuple[Hidden, ...]
    directions: tuple[Direction, ...]  # that its words may take
    rating: float
    language: str = "en"
    message: str = ""  # as typed; the unused letters spell it
