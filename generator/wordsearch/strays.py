"""Finding what must not be read in a grid: a second copy of a word, or a rude word."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import compress
from typing import Any

from generator.words.rude import rude_words
from generator.wordsearch.board import Board, Letters

Tree = dict[str | None, Any]  # a letter leads to a subtree, and None marks a word's end


class Watched:
    """Words to look for. Each is held both ways, so that four directions find all eight."""

    def __init__(self, words: Iterable[Letters]) -> None:
        ways = [way for word in words for way in (word, word[::-1])]
        self.openings = {"".join(way[:3]) for way in ways if len(way) > 2}
        self.pairs = {"".join(way) for way in ways if len(way) == 2}
        self.tree: Tree = {}
        for way in ways:
            node = self.tree
            for letter in way:
                node = node.setdefault(letter, {})
            node[None] = True


@cache
def _rude() -> Watched:
    return Watched(rude_words())


@lru_cache(maxsize=32)
def _route(squares: int, stride: int) -> list[int]:
    """Every square along each axis in turn. A board's spare column, and its last square at the
    end of each pass, part the lines."""
    steps = (1, stride - 1, stride, stride + 1)
    passes = (range(first, squares, step) for step in steps for first in range(step))
    return [cell for cells in passes for cell in (*cells, squares - 1)]


def strays(board: Board, letters: list[str], listed: Watched) -> Iterator[range]:
    """The runs that spell a listed or a rude word, and do not lie wholly within one placed word."""
    route, rude = _route(len(letters), board.stride), _rude()
    signs = [letter or " " for letter in letters]
    text = list(map(signs.__getitem__, route))
    threes = map("".join, zip(text, text[1:], text[2:]))
    starts = list(
        compress(range(len(text)), map((rude.openings | listed.openings).__contains__, threes))
    )
    if pairs := rude.pairs | listed.pairs:
        starts = sorted(
            {*starts, *(n for n in range(len(text) - 1) if text[n] + text[n + 1] in pairs)}
        )
    lines = [line for _, line in board.places.values()]
    for start in starts:
        for tree in (listed.tree, rude.tree):
            node, end = tree, start
            while node := node.get(text[end], {}):
                end += 1
                if None in node:
                    first, step = route[start], route[start + 1] - route[start]
                    run = board.line(first, end - start, step)
                    if run not in lines and all(run & ~line for line in lines):
                        yield range(first, route[end - 1] + step, step)
