"""The techniques that hold in any Latin square, and what a `Hint` means for each.

The two singles place `digit` in `target`. All the others rule it out there.

naked-single   beginner  Nothing else is left for the square.
hidden-single  beginner  The digit has no other place in `units[0]`, a row or column.
naked-pair     medium    In `units[0]`, the two `cells` can hold only the two `digits`.
hidden-pair    medium    In `units[0]`, the two `digits` fit only in the two `cells`, of which the
                         target is one.
naked-triple   hard      As the pairs, with three.
hidden-triple  hard
x-wing         hard      In the two `units` (both rows or both columns), the digit fits only in
                         `cells`, which lie in two crossing lines. The target is in one of those.
naked-quad     expert    As the pairs, with four.
hidden-quad    expert
swordfish      expert    As the x-wing, with three.
chain          expert    `cells` and `digits` pair up as four, six or eight candidates. If the first
                         is false the second is true, so the third is false, and so on: the first
                         or the last is true, and either rules the digit out of the target.
"""

from collections.abc import Iterable
from functools import partial

from generator.latin.marks import Technique
from generator.latin.techniques import chains, fish, subsets
from generator.levels import LEVELS, Level

LATIN = (
    Technique("naked-pair", "medium", 10, partial(subsets.naked, count=2)),
    Technique("hidden-pair", "medium", 12, partial(subsets.hidden, count=2)),
    Technique("naked-triple", "hard", 15, partial(subsets.naked, count=3)),
    Technique("hidden-triple", "hard", 18, partial(subsets.hidden, count=3)),
    Technique("x-wing", "hard", 22, partial(fish.fish, count=2)),
    Technique("naked-quad", "expert", 30, partial(subsets.naked, count=4)),
    Technique("hidden-quad", "expert", 32, partial(subsets.hidden, count=4)),
    Technique("swordfish", "expert", 34, partial(fish.fish, count=3)),
    Technique("chain", "expert", 45, chains.chain),
)


def ladder(techniques: Iterable[Technique], up_to: Level = "expert") -> tuple[Technique, ...]:
    """Those of this level and below, easiest first."""
    allowed = LEVELS[: LEVELS.index(up_to) + 1]
    usable = (technique for technique in techniques if technique.level in allowed)
    return tuple(sorted(usable, key=lambda each: (LEVELS.index(each.level), each.work)))
