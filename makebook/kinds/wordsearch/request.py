"""What one word search is made from, and how it gets its words from a bundled list.

The printed code names the list and the words dealt from it, so it alone can draw the puzzle again.
Seeds rest on every figure here.
"""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.errors import Impossible
from generator.levels import Level
from generator.outlines.mask import Mask
from generator.rng import Rng
from generator.words.model import Word
from generator.wordsearch.generate import generate
from generator.wordsearch.model import Direction, Wordsearch, WordsearchOptions
from generator.wordsearch.shapes import outline_of, squares
from makebook.kinds.dealing import Dealer
from makebook.kinds.words.shortfall import Shortfall

Size = tuple[int, int]  # columns and rows
LONGEST: dict[Level, int] = {"beginner": 7, "easy": 9, "medium": 10, "hard": 11, "expert": 12}
SHORTEST = 3  # a shorter word turns up everywhere
FULLEST = 0.74  # letters for each square, past which a pick is not worth trying
_FULLEST_HAND, _FULLEST_SHAPE = 0.7, 0.62  # for dealt words, which should seldom fail to fit
_PICKS = 12


class Stock(NamedTuple):
    """A bundled list, or a topic's names."""

    name: str
    title: str
    words: tuple[Word, ...]


@dataclass(frozen=True)
class Request:
    lists: Stock | None = None
    topic: Stock | None = None
    language: str = ""  # English, if it is empty
    words: tuple[Word, ...] = ()  # none, where the seed is to pick `words_each` from the stock
    title: str = ""  # of the user's list
    words_each: int = 0
    size: Size | None = None
    directions: tuple[Direction, ...] = ()
    shape: str | Mask = ""
    message: Word | None = None
    pictures: bool | None = None  # beside the words; by default the level decides
    pick: tuple[int, ...] = ()  # the places in `listed`, from 1, of the words that were dealt
    listed: tuple[Word, ...] = field(default=(), compare=False)  # the stock, before it is settled
    uncut: int = field(default=0, compare=False)  # the words that a larger page would have had
    shortfall: Shortfall | None = field(default=None, compare=False)

    @property
    def picked(self) -> tuple[Word, ...]:
        return tuple(self.listed[place - 1] for place in self.pick)

    @property
    def stock(self) -> Stock | None:
        return self.lists or self.topic

    @property
    def heading(self) -> str:
        return self.stock.title if self.stock else self.title

    @property
    def options(self) -> WordsearchOptions:
        name, mask = (self.shape, None) if isinstance(self.shape, str) else ("", self.shape)
        language = self.language or "en"
        return WordsearchOptions(
            self.words, language, self.size, self.directions, name, self.message, mask
        )

    def squares_in(self, size: Size) -> int:
        return sum(row.bit_count() for row in squares(outline_of(self.options), *size))

    def pool(self, level: Level, size: Size, count: int) -> list[Word]:
        """The words that suit the level and the grid, the shortest first. Where they are fewer than
        `count`, the next best make up the number."""
        side = 2 * max(size) // 3 if self.shape else min(size)
        longest = side if self.topic else min(LONGEST[level], side)  # a topic has few to spare
        words = sorted(self.stock.words if self.stock else (), key=lambda w: len(w.letters))
        suited = [word for word in words if SHORTEST <= len(word.letters) <= longest]
        others = [w for w in words if w not in suited and len(w.letters) <= max(size)]
        chosen = suited + others[: max(0, count - len(suited))]
        return sorted(chosen or words[:1], key=lambda word: len(word.letters))

    def settled(self, level: Level, size: Size, count: int) -> "Request":
        """At this size, and with only its pool left in its stock."""
        pool = tuple(self.pool(level, size, count))
        lists, topic = (own and own._replace(words=pool) for own in (self.lists, self.topic))
        count = min(count, len(pool))
        pick = self.pick if len(self.pick) == count and {*self.picked} <= {*pool} else ()
        return replace(self, lists=lists, topic=topic, size=size, words_each=count, pick=pick)

    def dealt(self, level: Level, dealer: Dealer) -> "Request":
        """With the words of its pool that the book has used least, if the grid holds them."""
        if self.words or self.pick or not self.size:
            return self
        pool = {word.text: word for word in self.pool(level, self.size, self.words_each)}
        most = (_FULLEST_SHAPE if self.shape else _FULLEST_HAND) * self.squares_in(self.size)

        def leaves_room(text: str, hand: tuple[str, ...]) -> bool:
            taken = [*hand, text]
            shortest = [other for other in pool if other not in taken]
            taken += shortest[: self.words_each - len(taken)]
            return sum(len(pool[each].letters) for each in taken) <= most

        hand = dealer.fresh_hand(pool, self.words_each, leaves_room)
        places = sorted(self.listed.index(pool[text]) + 1 for text in hand)
        return replace(self, pick=tuple(places)) if len(hand) == self.words_each else self


def fulfil(request: Request, level: Level, rng: Rng) -> Wordsearch:
    """A pick that does not fit is followed by one from shorter words, down to the shortest."""
    if request.words or not request.size:
        return generate(request.options, level, rng)
    if request.pick:
        with suppress(Impossible):
            return generate(replace(request.options, words=request.picked), level, rng)
    count, most = request.words_each, FULLEST * request.squares_in(request.size)
    pool = request.pool(level, request.size, count)
    spare = max(0, len(pool) - count)
    for step in range(_PICKS if spare else 0):
        words = tuple(rng.shuffle(pool[: len(pool) - spare * step // _PICKS])[:count])
        if sum(len(word.letters) for word in words) <= most:
            with suppress(Impossible):
                return generate(replace(request.options, words=words), level, rng)
    return generate(replace(request.options, words=tuple(pool[:count])), level, rng)
