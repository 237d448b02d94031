"""Graded and verified nonograms of the library's pictures, beside sgt-pattern's random grids.

Each seed deals pictures until one suits the level, as a book does, and remembers nothing of
earlier seeds. The pictures are sketched beforehand.
"""

import shutil
from functools import cache, partial
from statistics import mean

from benchmarks.measure import cpu_times, program_rate, report
from generator.levels import LEVELS, Level
from generator.nonogram import fit
from generator.nonogram.generate import generate, size_for
from generator.nonogram.model import LARGEST, NonogramOptions, Sketch
from generator.nonogram.solver import line_step
from generator.nonogram.verify import verify
from generator.rng import Rng
from layouts.art.illustration import Illustration
from layouts.art.library import pictures
from makebook.kinds.nonogram.reached import is_reached
from makebook.kinds.nonogram.sketches import sketches_of, unsuited

SEEDS, LARGEST_SEEDS = 100, 10


@cache
def deck(side: int) -> dict[Illustration, tuple[Sketch, ...]]:
    size = side, side
    return {art: sketches_of(art, size) for art in pictures().values() if not unsuited(art, size)}


def proved(side: int, level: Level, seed: int) -> None:
    for memory in (fit.as_it_is, fit.fit, fit.fit_with_givens, line_step):
        memory.cache_clear()
    rng = Rng("benchmark", seed)
    art = next(art for art in rng.shuffle([*deck(side)]) if is_reached(art, (side, side), level))
    verify(generate(NonogramOptions(deck(side)[art]), level, rng))


def timed(side: int, level: Level, seeds: int) -> list[float]:
    deck(side)
    return cpu_times(partial(proved, side, level), seconds=0, fewest=seeds)


def run() -> None:
    cases = [(size_for(level), level, SEEDS) for level in LEVELS]
    cases += [(LARGEST, level, LARGEST_SEEDS) for level in LEVELS[1:]]  # too large for a beginner
    for side, level, seeds in cases:
        times = timed(side, level, seeds)
        report(
            f"{side}x{side} {level}, {seeds} puzzles",
            f"mean {mean(times):.3f} s, most {max(times):.2f} s",
            "under 10 s" if side == LARGEST else "0.3 s, 3 s",
            max(times) < 10 if side == LARGEST else mean(times) < 0.3 and max(times) < 3,
        )
    if pattern := shutil.which("sgt-pattern") or shutil.which("sgt-pattern", path="/usr/games"):
        ours = 1 / mean(timed(15, "easy", SEEDS))
        peer = program_rate([pattern, "--generate", "2000", "15x15"], 2000)
        report("15x15 easy", f"{ours:.0f} a second")
        report("  sgt-pattern, random and ungraded", f"{peer:.0f} a second: {ours / peer:.3f}x")
