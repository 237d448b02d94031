"""Finding what must not be read in a grid: a second copy of a word, or a rude word.

The grid's lines are searched as one string, a byte to a square. Letters outside ASCII may share a
byte, so whatever is found is then read again from the squares."""

import sys
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from zlib import crc32

from generator.words.rude import rude_words
from generator.wordsearch.board import Board, Letters

Watched = list[tuple[bytes, Letters]]
OPENING = 4  # bytes, which a memoryview reads as one number


@cache
def _byte(letter: str) -> int:
    if letter.isascii():
        return ord(letter[:1] or " ")
    return 128 + crc32(letter.encode()) % 128


def watched(words: Iterable[Letters]) -> Watched:
    """Each is held both ways, so that four directions find all eight."""
    ways = dict.fromkeys(way for word in words for way in (word, word[::-1]))
    return [(bytes(map(_byte, way)), way) for way in ways]


@cache
def _rude(only_ascii: bool) -> list[dict[int, Watched]]:
    """By the length of their openings, from one byte, and then by those as numbers."""
    index: list[dict[int, Watched]] = [defaultdict(list) for _ in range(OPENING)]
    for code, way in watched(w for w in rude_words() if not only_ascii or "".join(w).isascii()):
        opening = code[:OPENING]
        number = int.from_bytes(opening.ljust(OPENING, b"\0"), sys.byteorder)
        index[len(opening) - 1][number].append((code, way))
    return index


def _likely_rude(text: bytes) -> Iterator[tuple[bytes, Letters]]:
    """Those whose opening is in the text. Each square's opening is widened a byte at a time."""
    openings = bytearray(OPENING * len(text))
    for width, index in enumerate(_rude(text.isascii())):
        openings[width::OPENING] = text[width:] + bytes(width)
        for number in index.keys() & memoryview(openings).cast("I") if index else ():
            yield from index[number]


def _passes(squares: int, stride: int, through: Sequence[int]) -> list[slice]:
    """Between them they take every line, or those through some squares. A board's spare column
    parts the lines of one pass."""
    steps = (stride - 1, stride, stride + 1)
    if not through:
        return [slice(0, squares, 1), *(slice(n, squares, s) for s in steps for n in range(s))]
    rows = [slice(n, n + stride, 1) for n in {cell - cell % stride for cell in through}]
    return rows + [slice(n, squares, s) for s in steps for n in {cell % s for cell in through}]


def strays(
    board: Board, letters: list[str], listed: Watched, through: Sequence[int] = ()
) -> list[range]:
    """The runs that spell a listed or a rude word, and do not lie wholly within one placed word:
    in the whole grid, or at least those `through` some squares."""
    grid, passes = bytes(map(_byte, letters)), _passes(len(letters), board.stride, through)
    parts = [grid[each] for each in passes]
    text, offsets = b" ".join(parts), [0, *accumulate([len(part) + 1 for part in parts])]
    lines = {line for _, line in board.places.values()}
    found = set()
    for code, way in (*listed, *_likely_rude(b" ".join(text.split()))):
        start = -1
        while (start := text.find(code, start + 1)) >= 0:
            part = bisect(offsets, start) - 1
            step = passes[part].step
            first = passes[part].start + (start - offsets[part]) * step
            run, end = board.line(first, len(way), step), first + len(way) * step
            is_loose = run not in lines and all(run & ~line for line in lines)
            if is_loose and tuple(letters[first:end:step]) == way:
                found.add((first, end, step))
    return [range(*run) for run in sorted(found)]
