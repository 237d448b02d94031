"""A grid being filled, with sets of squares as whole numbers.

Square (x, y) is bit x + y * stride, and a spare column ends each row so that no word wraps.
Shifting a set back by n steps marks the starts whose nth square is in it, so a few shifts for each
letter weigh every place of a word at once."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from operator import and_

from generator.bits import mask_of, members
from generator.rng import Rng

Letters = tuple[str, ...]


def back(squares: int, steps: int) -> int:
    return squares >> steps if steps >= 0 else squares << -steps


def any_of(squares: int, rng: Rng) -> int:
    """One of them at random, found by halving, which is quicker than listing them."""
    above, low, high = rng.below(squares.bit_count()), 0, squares.bit_length()
    while high - low > 1:
        middle = (low + high) >> 1
        if (squares >> middle).bit_count() > above:
            low = middle
        else:
            high = middle
    return low


@lru_cache(maxsize=1 << 12)
def _starts(inside: int, length: int, step: int) -> int:
    return reduce(and_, (back(inside, n * step) for n in range(length)))


@cache
def _line(length: int, step: int) -> int:
    return mask_of(range(0, length * abs(step), abs(step)))


class Board:
    def __init__(self, columns: int, rows: Sequence[int]) -> None:
        self.stride = stride = columns + 1
        self.inside = sum(row << y * stride for y, row in enumerate(rows))
        self.letters = [""] * (stride * len(rows))
        self.used = 0
        self.holding: defaultdict[str, int] = defaultdict(int)
        self.along = dict.fromkeys((1, stride - 1, stride, stride + 1), 0)  # by a word's axis
        self.places: dict[int, tuple[range, int]] = {}  # by word: its squares, listed and as a set

    def starts(self, length: int, step: int) -> int:
        """Where a word of this length lies inside the grid."""
        return _starts(self.inside, length, step)

    def line(self, start: int, length: int, step: int) -> int:
        return _line(length, step) << (start if step > 0 else start + (length - 1) * step)

    def by_clashes(self, word: Letters, step: int, barred: int) -> tuple[int, int, int, int]:
        """The starts with no square in the way, then with at most one, two and three. Words may
        cross, but never share a square of one line."""
        used, holding, barred = self.used, self.holding, barred | self.along[abs(step)]
        one = two = three = four = 0
        for n, letter in enumerate(word):
            clash = used ^ holding[letter] | barred
            clash = clash >> n * step if step > 0 else clash << -n * step
            four |= three & clash
            three |= two & clash
            two |= one & clash
            one |= clash
        starts = self.starts(len(word), step)
        return starts & ~one, starts & ~two, starts & ~three, starts & ~four

    def by_crossings(self, word: Letters, step: int, starts: int) -> list[int]:
        """Of starts without a clash, those that cross no word, one, two, and more."""
        one = two = three = 0
        for shift in range(0, len(word) * abs(step), abs(step)):
            shared = self.used >> shift if step > 0 else self.used << shift
            three |= two & shared
            two |= one & shared
            one |= shared
        return [starts & ~one, starts & one & ~two, starts & two & ~three, starts & three]

    def crowding(self, line: int, step: int) -> int:
        """The letters near a line. Those of a parallel word beside it count most."""
        beside = self._grown(line)
        stacked = beside & self.along[abs(step)]
        near = (beside & self.used).bit_count() + (self._grown(beside) & self.used).bit_count()
        edge = beside.bit_count()  # less at the grid's edge, which must not seem empty for that
        return (near + 4 * stacked.bit_count() + 2) * 1000 // edge

    def _grown(self, squares: int) -> int:
        wide = (squares | squares << 1 | squares >> 1) & self.inside
        return (wide | wide << self.stride | wide >> self.stride) & self.inside

    def put(self, number: int, word: Letters, start: int, step: int) -> None:
        cells = range(start, start + len(word) * step, step)
        line = self.line(start, len(word), step)
        for cell, letter in zip(cells, word):
            self.letters[cell] = letter
            self.holding[letter] |= 1 << cell
        self.used |= line
        self.along[abs(step)] |= line
        self.places[number] = cells, line

    def lift(self, number: int) -> None:
        cells, line = self.places.pop(number)
        self.along[abs(cells.step)] ^= line
        for crossing in self.along.values():
            line &= ~crossing
        self.used ^= line
        for cell in members(line):
            self.holding[self.letters[cell]] ^= 1 << cell
            self.letters[cell] = ""

    def unused(self, leftwards: bool) -> list[int]:
        """In reading order."""
        cells = members(self.inside ^ self.used)
        return sorted(cells, key=lambda cell: (cell // self.stride, -cell)) if leftwards else cells
