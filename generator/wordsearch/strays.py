"""Finding what must not be read in a grid: a second copy of a word, or a rude word."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress, count, pairwise
from operator import itemgetter
from typing import Any

from generator.words.rude import rude_words
from generator.wordsearch.board import Board, Letters

Tree = dict[str | None, Any]  # a letter leads to a subtree, and None marks a word's end


class Watched:
    """Words to look for. Each is held both ways, so that four directions find all eight."""

    def __init__(self, words: Iterable[Letters], also: "Watched | None" = None) -> None:
        ways = [way for word in words for way in (word, word[::-1])]
        self.openings = {way[:3] for way in ways if len(way) > 2}
        self.pairs = {way for way in ways if len(way) == 2}
        self.tree: Tree = {}
        self.trees = [self.tree]
        if also:
            self.openings |= also.openings
            self.pairs |= also.pairs
            self.trees += also.trees
        for way in ways:
            node = self.tree
            for letter in way:
                node = node.setdefault(letter, {})
            node[None] = True


@cache
def _rude() -> Watched:
    return Watched(rude_words())


def with_rude(words: Iterable[Letters]) -> Watched:
    return Watched(words, _rude())


@lru_cache(maxsize=32)
def _route(squares: int, stride: int) -> list[int]:
    """Every square along each axis in turn. A board's spare column, and its last square at the
    end of each pass, part the lines."""
    steps = (1, stride - 1, stride, stride + 1)
    passes = (range(first, squares, step) for step in steps for first in range(step))
    return [cell for cells in passes for cell in (*cells, squares - 1)]


def _route_through(cells: Sequence[int], board: Board, letters: list[str]) -> list[int]:
    """The same, for only the lines through these squares."""
    route, last = [], len(letters) - 1
    for step in board.along:
        firsts = []
        for cell in cells:
            while cell >= step and letters[cell - step]:
                cell -= step
            firsts.append(cell)
        for cell in dict.fromkeys(firsts):
            while cell < last and letters[cell]:
                route.append(cell)
                cell += step
            route.append(last)
    return route


def strays(
    board: Board, letters: list[str], listed: Watched, through: Sequence[int] = ()
) -> Iterator[range]:
    """The runs that spell a listed or a rude word, and do not lie wholly within one placed word:
    in the whole grid, or at least those `through` some squares."""
    route = (
        _route_through(through, board, letters) if through else _route(len(letters), board.stride)
    )
    text = itemgetter(*route)(letters)
    threes = zip(text, text[1:], text[2:])
    starts = list(compress(count(), map(listed.openings.__contains__, threes)))
    if listed.pairs:
        twos = compress(count(), map(listed.pairs.__contains__, pairwise(text)))
        starts = sorted({*starts, *twos})
    lines = [line for _, line in board.places.values()]
    for start in starts:
        for tree in listed.trees:
            node, end = tree, start
            while node := node.get(text[end], {}):
                end += 1
                if None in node:
                    first, step = route[start], route[start + 1] - route[start]
                    run = board.line(first, end - start, step)
                    if run not in lines and all(run & ~line for line in lines):
                        yield range(first, route[end - 1] + step, step)
