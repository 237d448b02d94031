"""Sharing one list of words or pictures among several puzzles."""

from collections import Counter, deque
from collections.abc import Sequence

from generator.rng import Rng


class Dealer:
    """Deals for one kind, through a whole book.

    No item comes twice before all of its list have come once, and none twice in a hand. A hand
    depends only on those dealt from its list before it, so more puzzles change no earlier ones.
    """

    def __init__(self, seed: int | str, kind: str) -> None:
        self._seed = (str(seed), kind)
        self._piles: dict[tuple[str, ...], tuple[deque[str], Rng]] = {}
        self._tallies: Counter[str] = Counter()

    def tally(self, title: str) -> int:
        """How many times the book has now used this."""
        self._tallies[title] += 1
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
