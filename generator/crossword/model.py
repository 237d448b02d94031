"""A crossword, and what may be asked of one."""

from dataclasses import dataclass
from typing import Literal

from generator.words.model import Word

Style = Literal["clues", "pictures", "fill-in"]


@dataclass(frozen=True)
class CrosswordOptions:
    words: tuple[Word, ...] = ()
    language: str = "en"  # of the words
    style: Style = "fill-in"


@dataclass(frozen=True)
class Entry:
    text: str
    clue: str
    number: int
    cells: tuple[int, ...]  # in reading order
    picture: str = ""


@dataclass(frozen=True)
class Crossword:
    rows: int
    columns: int
    letters: tuple[str, ...]  # "" where there is no square
    words: tuple[Entry, ...]
    givens: tuple[int, ...]  # the squares whose letters are printed
    style: Style
    rating: float
    language: str = "en"
