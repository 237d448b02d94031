"""Tries every grid, for the short and awkward lists that weaving cannot lay.

Here a word may also lie alongside another, which leaves pairs of letters that a later word must
take in. Any crossword can be built from any one of its words by adding a word that takes in such a
pair, or else one that crosses, so a search that ends within its budget has missed none.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from generator.bits import members
from generator.crossword.board import Board, Layout, Letters, Place
from generator.rng import Rng


def exhaust(words: Sequence[Letters], budget: int, rng: Rng) -> Layout | None:
    """A layout of all the words, if so many part-built grids lead to one."""
    side = min(sum(map(len, words)), 3 * max(map(len, words)) + len(words))
    # The words with fewest partners go first, since they fail soonest.
    order = sorted(
        rng.shuffle(range(len(words))),
        key=lambda word: sum(not set(words[word]).isdisjoint(other) for other in words),
    )
    seen: set[frozenset[Place]] = set()

    def extend(layout: Layout) -> Layout | None:
        if len(seen) >= budget or (key := frozenset(layout)) in seen:
            return None
        seen.add(key)
        board = Board(words, (side, side), layout)
        laid = {place.word for place in layout}
        waiting = [word for word in order if word not in laid]
        if not _can_take_in(board, waiting):
            return None
        if not waiting:
            return layout
        origin = board.places[0]
        for word, x, y, down in _moves(board, waiting, rng):
            if found := extend((*layout, Place(word, x - origin.x, y - origin.y, down))):
                return found
        return None

    return extend((Place(order[0], 0, 0, False),))


def _loose_pairs(board: Board) -> list[int]:
    """The first squares of neighbouring letters that no word joins: across, and down."""
    filled, steps = board.lying[0] | board.lying[1], (1, board.stride)
    return [
        filled & filled >> step & ~(lying & lying >> step)
        for lying, step in zip(board.lying, steps, strict=True)
    ]


def _can_take_in(board: Board, waiting: list[int]) -> bool:
    """Whether each loose pair of letters is in one of the waiting words."""
    holding = board.holding
    for loose, step in zip(_loose_pairs(board), (1, board.stride), strict=True):
        for word in waiting if loose else ():
            for first, second in pairwise(board.words[word]):
                loose &= ~(holding.get(first, 0) & holding.get(second, 0) >> step)
        if loose:
            return False
    return True


def _moves(board: Board, waiting: list[int], rng: Rng) -> Iterator[Place]:
    ends = 0  # the squares before and after words, which stay empty
    for place, mask in zip(board.places, board.masks, strict=True):
        step = board.stride if place.down else 1
        ends |= (mask << step | mask >> step) & ~mask
    loose = _loose_pairs(board)
    if any(loose):
        down = not loose[0]
        pair, step = loose[down] & -loose[down], board.stride if down else 1
        free = board.free(down, touching=True) & ~ends
        for word in waiting:
            over = sum(pair >> step * back for back in range(len(board.words[word]) - 1))
            yield from _places(board, word, down, board.starts(word, down, free)[0] & over)
        return
    ways = rng.shuffle((False, True))
    for touching in (False, True):
        frees = [board.free(down, touching) & ~ends for down in (False, True)]
        for word in waiting:
            for down in ways:
                starts = board.starts(word, down, frees[down])[0]
                yield from rng.shuffle(_places(board, word, down, starts))


def _places(board: Board, word: int, down: bool, starts: int) -> list[Place]:
    return [Place(word, at % board.stride, at // board.stride, down) for at in members(starts)]
