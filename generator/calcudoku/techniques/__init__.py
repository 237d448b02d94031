"""Calcudoku's own techniques, and what a `Hint` means for each.

It also uses all of generator.latin.techniques, whose docstring tells of those. A cage of one square
is written in at the start. A "way" fills a cage so that it makes its target and repeats no digit in
a row or column. The first technique places `digit` in `target`; the others rule it out there.

last-in-cage       beginner  The target is the last empty square of the cage `units[0]`, whose
                             squares are `cells`. Of the digits left to it, only `digit` will do.
cage-pair          beginner  The cage `units[0]` has two squares, `cells`. The pairs that make its
                             number use only `digits`.
cage-combinations  easy      With the digits left to its `cells`, no way to fill the cage `units[0]`
                             has the digit in the target, which can only be one of `digits`.
locked-cage        medium    Every way to fill the cage `units[0]` puts the digit in the row or
                             column `units[1]`, in one of `cells`. The target is elsewhere in it.
claimed-digit      hard      The line `units[1]` has room for `digits[0]` only in `cells`, inside
                             the cage `units[0]`. No way with it there has the digit in the target.
line-sum           hard      The line `units[0]` adds up to 1 + 2 + ... + size. Without the parts
                             whose sum is known, the two or three `cells` must make the rest, which
                             they cannot with the digit in the target, one of them.
line-product       hard      The same, with 1 x 2 x ... x size.
cage-clash         expert    Every way to fill the cage `units[0]` with the digit in the target
                             leaves no way to fill the cage `units[1]`, through the lines that they
                             share. `cells` are the squares of both.
"""

from collections.abc import Sequence
from functools import partial

from generator.calcudoku.model import Cage
from generator.calcudoku.techniques import clashes, combinations, locks, totals
from generator.calcudoku.techniques.ways import ways_of
from generator.latin.marks import Technique
from generator.latin.techniques import LATIN, ladder
from generator.levels import Level


def techniques_for(size: int, cages: Sequence[Cage], up_to: Level = "expert") -> list[Technique]:
    """The techniques, easiest first."""
    ways = [ways_of(size, cage) for cage in cages]
    own = (
        Technique("last-in-cage", "beginner", 0.5, partial(combinations.last_in_cage, ways)),
        Technique("cage-pair", "beginner", 1, partial(combinations.cage_pairs, ways)),
        Technique(
            "cage-combinations",
            "easy",
            1.5,
            partial(combinations.misfits, ways),
            partial(combinations.sweep, ways),
        ),
        Technique(
            "locked-cage", "medium", 11, partial(locks.locked, ways), partial(locks.sweep, ways)
        ),
        Technique("claimed-digit", "hard", 16, partial(locks.claimed, ways)),
        Technique("line-sum", "hard", 17, partial(totals.totals, ways, totals.SUMS)),
        Technique("line-product", "hard", 20, partial(totals.totals, ways, totals.PRODUCTS)),
        Technique("cage-clash", "expert", 28, partial(clashes.clashes, ways)),
    )
    return list(ladder([*own, *LATIN], up_to))
