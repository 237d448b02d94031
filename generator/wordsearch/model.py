"""A word search, and what may be asked of one."""

from dataclasses import dataclass
from typing import Literal

from generator.outlines.mask import Mask
from generator.words.model import Word

Direction = Literal["right", "down", "down-right", "up-right", "left", "up", "up-left", "down-left"]
STEPS: dict[Direction, tuple[int, int]] = {  # across and down
    "right": (1, 0),
    "down": (0, 1),
    "down-right": (1, 1),
    "up-right": (1, -1),
    "left": (-1, 0),
    "up": (0, -1),
    "up-left": (-1, -1),
    "down-left": (-1, 1),
}
MOST_SIDE = 40


@dataclass(frozen=True)
class WordsearchOptions:
    words: tuple[Word, ...] = ()
    language: str = "en"  # of the words
    size: tuple[int, int] | None = None  # columns and rows
    directions: tuple[Direction, ...] = ()
    shape: str = ""  # a built-in one
    message: Word | None = None
    outline: Mask | None = None  # any other silhouette, in place of `shape`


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
    message_cells: tuple[int, ...] = ()  # the first unused squares, in reading order
    message_fills: bool = False  # it takes every unused square, so no filler follows
    right_to_left: bool = False  # as its script and its message are read
    listed: tuple[str, ...] = ()  # the words that were asked for
