"""Sharing one list of words or pictures among several puzzles."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence

from generator.rng import Rng, digest


class Dealer:
    """Deals for one kind, through a whole book.

    No item comes twice before all of its list have come once, and none twice in a hand. A hand
    depends only on those dealt from its list before it, so more puzzles change no earlier ones.
    """

    def __init__(self, seed: int | str, kind: str) -> None:
        self._seed = (str(seed), kind)
        self._piles: dict[tuple[str, ...], tuple[deque[str], Rng]] = {}
        self._tallies: Counter[str] = Counter()
        self._shown: Counter[str] = Counter()
        self._last: tuple[str, ...] = ()

    def tally(self, title: str) -> int:
        """How many times the book has now used this."""
        self._tallies[title] += 1
        return self._tallies[title]

    def tallied(self, title: str) -> int:
        return self._tallies[title]

    def hand(self, items: Sequence[str], count: int) -> tuple[str, ...]:
        """`count` different items, or all of them if there are fewer."""
        deck = tuple(dict.fromkeys(items))
        if deck not in self._piles:
            self._piles[deck] = deque(), Rng(*self._seed, deck)
        pile, rng = self._piles[deck]
        hand: list[str] = []
        while len(hand) < min(count, len(deck)):
            if not pile:
                fresh, held = rng.shuffle(deck), set(hand)
                pile += sorted(fresh, key=held.__contains__)
            hand.append(pile.popleft())
        return tuple(hand)

    def freshest(self, items: Iterable[str]) -> list[str]:
        """Those shown least come first, in a seeded order, but the last puzzle's after their
        equals. It counts by item and not by list, so lists may overlap."""

        def staleness(item: str) -> tuple[int, bool, int]:
            times = self._shown[item]
            return times, item in self._last, digest(*self._seed, item, times)

        return sorted(dict.fromkeys(items), key=staleness)

    def times_shown(self, item: str) -> int:
        return self._shown[item]

    def show(self, items: Iterable[str]) -> None:
        """Notes that the next puzzle has these."""
        self._last = tuple(items)
        self._shown.update(self._last)

    def fresh_hand(
        self,
        items: Iterable[str],
        count: int,
        fits: Callable[[str, tuple[str, ...]], bool] = lambda item, hand: True,
    ) -> tuple[str, ...]:
        """Up to `count` of the freshest, each of which `fits` the hand so far. One that is passed
        over stays first in line."""
        hand: tuple[str, ...] = ()
        for item in self.freshest(items):
            if len(hand) < count and fits(item, hand):
                hand += (item,)
        self.show(hand)
        return hand
