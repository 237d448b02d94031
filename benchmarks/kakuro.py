"""Graded and verified kakuro. Debian's sgt-puzzles has none to compare with."""

from functools import partial
from statistics import mean

from benchmarks.measure import cpu_times, report
from generator.kakuro.generate import LARGEST, generate, size_for
from generator.kakuro.model import KakuroOptions
from generator.kakuro.verify import verify
from generator.levels import LEVELS, Level
from generator.rng import Rng

SEEDS = 100


def proved(options: KakuroOptions, level: Level, seed: int) -> None:
    verify(generate(options, level, Rng("benchmark", seed)))


def run() -> None:
    for options in (KakuroOptions(), KakuroOptions((LARGEST, LARGEST))):
        for level in LEVELS:
            times = cpu_times(partial(proved, options, level), seconds=0, fewest=SEEDS)
            columns, rows = size_for(options, level)
            report(
                f"{columns}x{rows} {level}, {SEEDS} puzzles",
                f"mean {mean(times):.3f} s, most {max(times):.2f} s",
                "under 10 s" if options.size else "0.3 s, 3 s",
                max(times) < 10 if options.size else mean(times) < 0.3 and max(times) < 3,
            )
