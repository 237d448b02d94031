"""Rows and columns as bit masks: bit 0 is the first square."""

from collections.abc import Sequence
from functools import lru_cache

from generator.nonogram.model import Clue

Marks = tuple[int, int]  # the filled squares of a line, and the crossed ones


def block(start: int, length: int) -> int:
    return ((1 << length) - 1) << start


def first(mask: int) -> int:
    """The lowest set bit."""
    return (mask & -mask).bit_length() - 1


def backwards(mask: int, size: int) -> int:
    return int(bin(mask | 1 << size)[:2:-1], 2)


@lru_cache(maxsize=1 << 12)
def clue_of(filled: int) -> Clue:
    return tuple(len(run) for run in bin(filled)[:1:-1].split("0") if run)


def room_for(length: int, free: int) -> int:
    """The squares at which `length` free ones in a row begin."""
    have = 1
    while 2 * have <= length:
        free &= free >> have
        have *= 2
    return free & free >> length - have


def covered(starts: int, length: int) -> int:
    """The squares that a run covers from any of its starts."""
    have = 1
    while 2 * have <= length:
        starts |= starts << have
        have *= 2
    return starts | starts << length - have


def lines_of(squares: Sequence[int], columns: int) -> list[int]:
    """The rows of a grid of 0 and 1, and then its columns."""
    text = "".join("01"[square] for square in squares)
    rows = [text[start : start + columns] for start in range(0, len(text), columns)]
    return [int(line[::-1], 2) for line in rows + [text[c::columns] for c in range(columns)]]


def open_part(clue: Clue, size: int, filled: int, empty: int) -> tuple[Clue, int, int]:
    """The runs, start and end of what is left between the crosses and finished runs at the ends."""
    undecided = (1 << size) - 1 & ~(filled | empty)
    start = (empty & (undecided & -undecided) - 1).bit_length()
    beyond = undecided.bit_length()
    end = beyond + first((empty | 1 << size) >> beyond)
    heads = filled & ~(filled << 1)
    before, after = (heads & (1 << start) - 1).bit_count(), (heads >> end).bit_count()
    return clue[before : len(clue) - after], start, end
