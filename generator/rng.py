"""The only source of randomness: SplitMix64, seeded through BLAKE2b.

Python promises no stable sequence for `random.shuffle`, so every method here is part of the
promise that a seed gives the same book for ever. None of them may change.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TypeVar

T = TypeVar("T")
_MASK = (1 << 64) - 1
_UNFAIR_BYTES = bytes(range(240, 256))


def digest(*parts: object) -> int:
    """64 bits of BLAKE2b over the parts, written as compact ASCII JSON with sorted keys."""
    text = json.dumps(parts, sort_keys=True, separators=(",", ":"))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), "big")


class Rng:
    def __init__(self, *seed: object) -> None:
        self.state = digest(*seed)

    def word(self) -> int:
        """The next 64 bits."""
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & _MASK
        return z ^ z >> 31

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1. The bias is under limit / 2**64."""
        return self.word() * limit >> 64

    def chance(self, probability: float) -> bool:
        return self.word() < int(probability * (1 << 64))

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: Iterable[T]) -> list[T]:
        """A new list in random order (Fisher-Yates, from the back)."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.word() * (last + 1) >> 64
            result[last], result[other] = result[other], result[last]
        return result

    def rolls(self) -> Iterator[int]:
        """Endless numbers below 240, for hot loops: `roll % n` is uniform for n from 1 to 6."""
        return chain.from_iterable(
            word.to_bytes(8, "big").translate(None, _UNFAIR_BYTES) for word in iter(self.word, -1)
        )
