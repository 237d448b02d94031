"""Futoshiki's own techniques, and what a `Hint` means for each.

It also uses all of generator.latin.techniques, whose docstring tells of those: naked-single and
hidden-single (beginner), naked-pair and hidden-pair (medium), naked-triple, hidden-triple and
x-wing (hard), naked-quad, hidden-quad, swordfish and chain (expert). A chain may cross a sign.

Each of these rules `digit` out of `target`.

sign        beginner  `cells` is a sign's (smaller, larger), and the target is one of them. Either
                      the other is written, and `digits` is its digit; or `digits` is empty, and
                      the larger cannot be 1, or the smaller cannot be the highest digit.
sign-range  easy      `cells` as above. `digits[0]` is the most that the larger can still be, if
                      the target is the smaller; otherwise the least that the smaller can be.
sign-fork   medium    The target is larger than both `cells`, or smaller than both. They lie in
                      `units[0]`, so they differ, and the digit leaves room for only one of them.
sign-place  hard      In `units[0]`, `digits[0]` fits only in `cells`. Wherever it goes, the target
                      cannot be `digit`: they share a sign or a line, or are the same square.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from generator.futoshiki.techniques import forks, places, ranges
from generator.futoshiki.techniques.signs import Signs
from generator.latin.marks import Marks, Step, Technique
from generator.latin.techniques import LATIN, chains, ladder
from generator.levels import Level


def techniques_for(signs: Signs, up_to: Level = "expert") -> Sequence[Technique]:
    """The techniques, easiest first. They follow the signs as those are added and removed."""
    own = (
        Technique("sign", "beginner", 0.5, partial(ranges.plain, signs), signs.trim_plainly),
        Technique("sign-range", "easy", 1.5, partial(ranges.ranges, signs), signs.trim),
        Technique("sign-fork", "medium", 8, partial(forks.forks, signs)),
        Technique("sign-place", "hard", 20, partial(places.places, signs)),
    )

    def across_signs(marks: Marks) -> Iterator[Step]:
        return chains.chain(marks, signs.rivals())

    shared = (replace(each, find=across_signs) if each.name == "chain" else each for each in LATIN)
    return ladder([*own, *shared], up_to)
