"""Skyscraper and kite: two lines have two places each for a digit, and one place of each see each
other. They cannot both hold the digit, so one of the two far places does."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from generator.bits import members
from generator.sudoku.marks import Layer, Marks, Step


def skyscraper(marks: Marks) -> Iterator[Step]:
    return _linked_lines(marks, parallel=True)


def kite(marks: Marks) -> Iterator[Step]:
    return _linked_lines(marks, parallel=False)


def _linked_lines(marks: Marks, parallel: bool) -> Iterator[Step]:
    for digit, layer in enumerate(marks.layers):
        for targets, chain, lines in _links(layer):
            if (lines[0] // marks.size == lines[1] // marks.size) == parallel:
                yield Step([(cell, digit) for cell in members(targets)], chain, [digit], lines)


@lru_cache(maxsize=256)
def _links(layer: Layer) -> list[tuple[int, tuple[int, ...], tuple[int, int]]]:
    """The cells that lose the digit, the four places from end to end, and the two lines."""
    size, peers = layer.board.size, layer.board.peers
    lines = [pair for pair in layer.conjugates if pair[0] < 2 * size]
    found: list[tuple[int, tuple[int, ...], tuple[int, int]]] = []
    for (first, a, b), (second, c, d) in combinations(lines, 2):
        if a in (c, d) or b in (c, d):
            continue
        for chain in ((a, b, c, d), (a, b, d, c), (b, a, c, d), (b, a, d, c)):
            if peers[chain[1]] >> chain[2] & 1 and (
                targets := layer.spots & peers[chain[0]] & peers[chain[3]]
            ):
                found.append((targets, chain, (first, second)))
    return found
