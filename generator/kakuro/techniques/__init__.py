"""The steps that a person takes, easiest first. Each looks at one run and its pencil marks.

A square with one mark left is filled. In a `Hint`, `units[0]` is the run, `units[1]` is the other
run through `target`, and `cells` are the first run's empty squares. `digit` is ruled out of
`target`; or, if `placed`, it is the only digit that the step and the crossing run leave there.
"The rest" is the run's sum less its filled squares.

    beginner  last-square       One square is empty, and takes the rest. Always `placed`.
              no-repeat         The run already holds `digits`. Never a hint.
              only-combination  The empty squares can make the rest only with `digits`.
    easy      possible-digits   There are several ways to make the rest, but they use only `digits`.
    medium    partner           Two squares are empty, and a digit in one needs its partner in the
                                other. Only `digits` in `target` have theirs.
              high-low          The other squares' highest and lowest marks leave only `digits`
                                for `target`: any other is too small or too large.
              needed-digit      Every way to make the rest uses `digit`, and only `target` can take
                                it. Always `placed`.
    hard      subset            Two to four squares, which here are the `cells`, have only as many
                                `digits` between them, so no other square of the run has those.
              combination-fit   Ways to make the rest are struck out if they need a digit that no
                                square can take, or offer some square nothing. Those left use only
                                `digits`, or all need `digit`, which only `target` can take.
    expert    placement         Of the ways to make the rest, laid out square by square within the
                                marks, all put one of `digits` in `target`.

No step takes a mark that some filling of the run could use, so none takes a true one. None does
less when there are fewer marks, so what a level can solve does not depend on the order of steps.
"""

from collections.abc import Callable
from dataclasses import dataclass

from generator.kakuro.sums import Marks
from generator.kakuro.techniques import combinations, limits, placement, singles, subsets
from generator.levels import Level


@dataclass(frozen=True)
class Technique:
    name: str
    level: Level
    work: int
    narrow: Callable[[int, Marks], Marks]  # a run's sum and marks, to the marks that are left


TECHNIQUES = (
    Technique("last-square", "beginner", 1, singles.last_square),
    Technique("no-repeat", "beginner", 0, singles.no_repeat),
    Technique("only-combination", "beginner", 1, combinations.only_combination),
    Technique("possible-digits", "easy", 2, combinations.possible_digits),
    Technique("partner", "medium", 3, limits.partner),
    Technique("high-low", "medium", 5, limits.high_low),
    Technique("needed-digit", "medium", 5, combinations.needed_digit),
    Technique("subset", "hard", 8, subsets.subset),
    Technique("combination-fit", "hard", 10, combinations.combination_fit),
    Technique("placement", "expert", 20, placement.placement),
)
LEVEL_OF: dict[str, Level] = {technique.name: technique.level for technique in TECHNIQUES}
