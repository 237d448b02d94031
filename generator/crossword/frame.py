"""The room that a list of words needs, whatever the seed.

A search with a seed of its own widens a frame until all the words fit. The grid that it found is
proof that they do, and is there for any seed whose own search fails.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import isqrt

from generator.crossword.board import Board, Layout, Letters, Size, size_of
from generator.crossword.exhaust import exhaust
from generator.crossword.weave import begin, complete, is_whole, tighten
from generator.rng import Rng

_WIDENINGS = 8
_ROUNDS = 25  # at each size
_RESTARTS = 8
_SHORT_LIST = 12  # words: so few need more slack, if seeds are to give different grids
_EFFORT = 400_000  # for the exhaustive search: part-built grids, times their words


@dataclass(frozen=True)
class Fit:
    frame: Size
    layout: Layout  # of all the words, or of as many as were joined
    woven: bool = True  # False if words may lie side by side, so that none can be lifted


@lru_cache(maxsize=1024)
def fit(words: tuple[Letters, ...]) -> Fit:
    rng = Rng("crossword frame")
    frame = _least_frame(words)
    board = begin(words, frame, rng)
    for _ in range(_WIDENINGS):
        board = complete(Board(words, frame, board.places), _ROUNDS, rng)
        if is_whole(board):
            frame = _wider(frame)
            return Fit(_wider(frame) if len(words) <= _SHORT_LIST else frame, tuple(board.places))
        frame = _wider(frame)
    return _awkward_fit(words, frame, rng)


def _least_frame(words: tuple[Letters, ...]) -> Size:
    """A frame that the words would half fill, a little wider than tall."""
    area = 9 * sum(map(len, words)) // 5
    columns = max(isqrt(area) + 1, *map(len, words))
    return columns, max(area // columns, 3)


def _wider(frame: Size) -> Size:
    columns, rows = frame
    return (columns, rows + 1) if columns > rows + 1 else (columns + 1, rows)


def _awkward_fit(words: tuple[Letters, ...], frame: Size, rng: Rng) -> Fit:
    """For words with so few letters in common that the grid's shape is not ours to choose."""
    side = max(frame) * 3 // 2
    best: Layout = ()
    for _ in range(_RESTARTS):
        board = complete(begin(words, (side, side), rng), 60, rng)
        if is_whole(board):
            return _framed(words, tuple(tighten(board, 60, rng).places), woven=True)
        best = max(best, tuple(board.places), key=len)
    if layout := exhaust(words, _EFFORT // len(words), rng):
        return _framed(words, layout, woven=False)
    return Fit((side, side), best)


def _framed(words: tuple[Letters, ...], layout: Layout, woven: bool) -> Fit:
    columns, rows = size_of(words, layout)
    if rows > columns:
        return _framed(words, turned(layout), woven)
    return Fit(_wider((columns, rows)), layout, woven)


def turned(layout: Layout) -> Layout:
    """The same grid with across and down exchanged."""
    return tuple(place._replace(x=place.y, y=place.x, down=not place.down) for place in layout)
