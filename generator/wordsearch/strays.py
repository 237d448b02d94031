"""Finding what must not be read in a grid: a second copy of a word, or a rude word."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from generator.bits import mask_of
from generator.words.rude import rude_words
from generator.wordsearch.board import Board, Letters

Tree = dict[str | None, Any]  # a letter leads to a subtree, and None marks a word's end


def tree_of(words: Iterable[Letters]) -> Tree:
    """Each word is there both ways, so that four directions find all eight."""
    root: Tree = {}
    for word in words:
        for letters in (word, word[::-1]):
            node = root
            for letter in letters:
                node = node.setdefault(letter, {})
            node[None] = True
    return root


@cache
def _rude_tree() -> Tree:
    return tree_of(rude_words())


def strays(
    board: Board, letters: list[str], listed: Tree, starts: Iterable[int]
) -> Iterator[range]:
    """The runs from these squares that spell a listed or a rude word, and do not lie wholly
    within one placed word."""
    padded = letters + [""] * (board.stride + 1)
    steps, trees = tuple(board.along), (listed, _rude_tree())
    lines = [line for _, line in board.places.values()]
    for start in starts:
        for tree in trees:
            if first := tree.get(padded[start]):
                for step in steps:
                    node, cell = first, start + step
                    while node := node.get(padded[cell]):
                        cell += step
                        if None in node:
                            run = mask_of(range(start, cell, step))
                            if all(run & ~line for line in lines):
                                yield range(start, cell, step)
