"""Skyscraper and kite: two lines have two places each for a digit, and one place of each see each
other. They cannot both hold the digit, so one of the two far places does."""

from collections.abc import Iterator
from itertools import combinations

from generator.sudoku.marks import Marks, Step


def skyscraper(marks: Marks) -> Iterator[Step]:
    return _linked_lines(marks, parallel=True)


def kite(marks: Marks) -> Iterator[Step]:
    return _linked_lines(marks, parallel=False)


def _linked_lines(marks: Marks, parallel: bool) -> Iterator[Step]:
    size, peers = marks.size, marks.board.peers
    for digit, pairs in enumerate(marks.conjugates):
        lines = [pair for pair in pairs if pair[0] < 2 * size]
        for (first, a, b), (second, c, d) in combinations(lines, 2):
            if (first // size == second // size) != parallel or len({a, b, c, d}) < 4:
                continue
            for chain in ((a, b, c, d), (a, b, d, c), (b, a, c, d), (b, a, d, c)):
                if peers[chain[1]] >> chain[2] & 1 and (
                    removals := marks.seen_by_all(digit, (chain[0], chain[3]))
                ):
                    yield Step(removals, chain, [digit], [first, second])
