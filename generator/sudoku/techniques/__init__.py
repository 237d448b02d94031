"""Every technique beyond singles, easiest first. The order is part of the grading."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from generator.levels import Level
from generator.sudoku.marks import Marks, Step
from generator.sudoku.techniques import (
    cages,
    chains,
    colouring,
    fish,
    intersections,
    single_digit,
    subsets,
    wings,
)


@dataclass(frozen=True)
class Technique:
    name: str
    level: Level
    work: int  # the effort of one use, counted in singles
    find: Callable[[Marks], Iterator[Step]]
    needs_cages: bool = False


TECHNIQUES = (
    Technique("cage-sum", "easy", 1, cages.cage_sums, True),
    Technique("locked-candidates", "medium", 8, intersections.locked_candidates),
    Technique("naked-pair", "medium", 10, partial(subsets.naked, count=2)),
    Technique("hidden-pair", "medium", 12, partial(subsets.hidden, count=2)),
    Technique("unit-total", "medium", 12, partial(cages.totals, lines=1, most=1), True),
    Technique("locked-cage", "hard", 14, cages.locked_cages, True),
    Technique("naked-triple", "hard", 15, partial(subsets.naked, count=3)),
    Technique("hidden-triple", "hard", 18, partial(subsets.hidden, count=3)),
    Technique("split-total", "hard", 20, partial(cages.totals, lines=1, most=3), True),
    Technique("x-wing", "hard", 22, partial(fish.fish, count=2)),
    Technique("skyscraper", "hard", 23, single_digit.skyscraper),
    Technique("kite", "hard", 25, single_digit.kite),
    Technique("xy-wing", "hard", 27, wings.xy_wing),
    Technique("w-wing", "hard", 28, wings.w_wing),
    Technique("xyz-wing", "hard", 30, wings.xyz_wing),
    Technique("swordfish", "hard", 30, partial(fish.fish, count=3)),
    Technique("naked-quad", "hard", 30, partial(subsets.naked, count=4)),
    Technique("hidden-quad", "hard", 32, partial(subsets.hidden, count=4)),
    Technique("band-total", "expert", 34, partial(cages.totals, lines=4, most=4), True),
    Technique("colouring", "expert", 35, colouring.simple_colouring),
    Technique("x-chain", "expert", 42, chains.x_chain),
    Technique("xy-chain", "expert", 45, chains.xy_chain),
    Technique("alternating-chain", "expert", 50, chains.alternating_chain),
)
