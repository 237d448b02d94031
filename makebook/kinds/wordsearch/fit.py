"""Choosing a size, and a number of bundled words, that the page can hold.

Puzzles rest on these sums, so they measure no font: they count characters, erring on the wide side.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import ceil, sqrt

from generator.errors import Impossible
from generator.levels import Level
from generator.rng import Rng
from generator.words.model import Word
from generator.wordsearch.generate import RESERVE, generate, size_for
from generator.wordsearch.levels import GRADES
from generator.wordsearch.model import MOST_SIDE
from generator.wordsearch.shapes import least_side, outline_of, size_around
from layouts.drawing import Point
from layouts.figures.readers import is_for_children
from layouts.figures.wordsearch.measures import has_syllables, least_square, least_word
from layouts.style import Style
from makebook.kinds.wordsearch.request import Request, Size

_FEW_WORDS, _FEWEST_WORDS = 5, 3
_SMALLEST, _SMALLEST_SHAPE = 5, 9  # squares a side
_FULL = 0.68  # letters for each square, in a usual pick of bundled words
_DENSEST = 0.86  # letters for each square, at which the user's words are still tried
_TRIES = 3


@dataclass(frozen=True)
class Space:
    slot: Point
    style: Style
    pictured: bool
    shared: bool  # with other puzzles, on one page

    def holds(self, request: Request, size: Size, words: Sequence[Word], count: int) -> bool:
        """Whether it has room for the grid and any `count` of these words."""
        style, (width, height), em = self.style, self.slot, least_word(self.style)
        texts, young = [word.text for word in words], is_for_children(style)
        syllables = has_syllables(texts)
        square = least_square(style, False, syllables)
        wider, taller = (0.95, 1.8) if request.shape else (0.6, 1.05)  # the frame and the sign
        across, down = (size[0] + wider) * square, (size[1] + taller) * square
        sign = 0.76 if syllables else 0.56 if "".join(texts).isascii() else 0.62
        column = em * (sign * max(map(len, texts)) + 1.1 + 1.2 * young + 2.9 * self.pictured)
        line = em * (2.8 if self.pictured else 1.55 if young else 1.35)
        if request.heading:
            height -= 2.3 * em * ceil(1.6 * sign * em * len(request.heading) / width)
        if request.message:
            blanks = 1.2 * len(request.message.text) * em * (2 if syllables else 1.4)
            height -= 1.9 * em * ceil(blanks / width)
        below, beside = (width + 1.1 * em) // column, (width - across - 0.4 * em) // column
        return across <= width and (
            (below > 0 and down + 0.45 * em + ceil(count / min(below, 6)) * line <= height)
            or (beside > 0 and max(down, ceil(count / min(beside, 3)) * line) <= height)
        )


def from_stock(request: Request, level: Level, asked: int | None, space: Space) -> Request:
    """With a size and a number of words: the level's own, or fewer on a smaller grid."""
    wanted = asked or GRADES[level].words
    may_go_bare = space.pictured and request.pictures is None
    # A puzzle of very few words is better refused, where it could have its page to itself.
    fewest = _FEW_WORDS if (may_go_bare or space.shared) and not request.size else _FEWEST_WORDS
    counts = [wanted] if asked else range(wanted, fewest - 1, -1)
    roomy = []  # as to the grid, if not as to the page
    for count in counts:
        sizes = [request.size] if request.size else list(_sizes(request, level, count, bool(asked)))
        taken = min(count, len(request.pool(level, sizes[0], count)))
        for size in sizes:
            pool = request.pool(level, size, count)
            if len(pool) >= taken and _fullness(request, size, pool, taken) <= _FULL:
                if space.holds(request, size, pool, taken):
                    return request.settled(level, size, count)
                roomy.append((size, count))
    if may_go_bare and not request.size:
        bare = replace(space, pictured=False)
        return from_stock(replace(request, pictures=False), level, asked, bare)
    if roomy:  # the real page is a little larger, and the trial judges that
        return request.settled(level, *roomy[0 if request.size else -1])
    return request.settled(level, request.size or (MOST_SIDE, MOST_SIDE), counts[-1])


def _fullness(request: Request, size: Size, pool: Sequence[Word], count: int) -> float:
    """Letters for each square, in a usual pick."""
    letters = count * sum(len(word.letters) for word in pool) / len(pool)
    return letters / max(1, request.squares_in(size)) * (1.15 if request.shape else 1)


def _sizes(request: Request, level: Level, count: int, asked: bool) -> Iterator[Size]:
    """The best size for so many words, and then the smaller ones. Unless the user `asked` for that
    many, the grid does not grow far for the sake of a long one."""
    grade, mask = GRADES[level], outline_of(request.options)
    stock = len(request.stock.words) if request.stock else 0
    for side in range(least_side(mask) if mask else grade.side, MOST_SIDE + 1):
        size = size_around(mask, side) if mask else (side, side)
        pool = request.pool(level, size, count)
        is_whole = len(pool) >= min(count, stock) or (side > grade.side + 2 and not asked)
        if is_whole and _fullness(request, size, pool, min(count, len(pool))) <= grade.density:
            break
    return _down_from(request, side)


def _down_from(request: Request, side: int) -> Iterator[Size]:
    mask = outline_of(request.options)
    for own in range(side, (_SMALLEST_SHAPE if mask else _SMALLEST) - 1, -1):
        if mask:
            yield size_around(mask, own)
        else:  # a wide grid leaves more of a page for the words
            yield from ((own, own - less) for less in range(4) if own - less >= 0.75 * own)


def around_words(request: Request, level: Level, space: Space) -> Request | None:
    """At the generator's own size if the page holds that, or else at a smaller one that builds."""
    words, grade = request.words, GRADES[level]
    letters = sum(len(w.letters) for w in (*words, *filter(None, [request.message])))
    longest = max(len(word.letters) for word in words)
    ample = 2 + max(grade.side, longest, ceil(sqrt(letters / grade.density)))
    if not request.shape and space.holds(request, (ample, ample + 3), words, len(words)):
        return request
    with suppress(Impossible):  # which making it will report
        own = size_for(request.options, level)
        if space.holds(request, own, words, len(words)):
            return request
        sizes = [
            size
            for size in _down_from(request, min(MOST_SIDE, max(own) + (not request.shape)))
            if max(size) >= longest
            and letters <= _DENSEST * request.squares_in(size)
            and space.holds(request, size, words, len(words))
        ]
        for size in sorted(sizes, key=request.squares_in, reverse=True)[:_TRIES]:
            with suppress(Impossible):
                generate(replace(request.options, size=size), level, Rng(RESERVE))
                return replace(request, size=size)
    return None
