"""Graded and verified calcudoku, beside Keen from Simon Tatham's puzzles."""

import shutil
from functools import partial
from statistics import harmonic_mean, mean

from benchmarks.measure import cpu_times, program_rate, report
from generator.calcudoku.generate import generate, size_for
from generator.calcudoku.model import CalcudokuOptions
from generator.calcudoku.verify import verify
from generator.levels import LEVELS, Level
from generator.rng import Rng

# Size, our level, Keen's parameters, puzzles in a turn, and the ratio to reach.
RACES: tuple[tuple[int, Level, str, int, float | None], ...] = (
    (9, "medium", "9dn", 10, 0.5),
    (6, "easy", "6de", 100, None),
)
TURNS = 4  # so that a busy spell of the machine slows both alike


def proved(size: int | None, level: Level, first: int, seed: int) -> None:
    verify(generate(CalcudokuOptions(size), level, Rng("benchmark", first + seed)))


def speed() -> None:
    for size, seeds, usually, at_most in ((None, 100, 0.3, 3), (9, 20, 10, 10)):
        for level in LEVELS:
            times = cpu_times(partial(proved, size, level, 0), seconds=0, fewest=seeds)
            side = size_for(CalcudokuOptions(size), level)
            report(
                f"{side}x{side} {level}, {seeds} puzzles",
                f"mean {mean(times):.3f} s, most {max(times):.3f} s",
                f"under {at_most} s" if size else f"{usually} s, {at_most} s",
                mean(times) < usually and max(times) < at_most,
            )


def race(keen: str) -> None:
    for size, level, parameters, count, target in RACES:
        times, theirs = [], []
        for turn in range(TURNS):
            times += cpu_times(partial(proved, size, level, turn * count), seconds=0, fewest=count)
            command = [keen, "--generate", str(count), f"{parameters}#{turn}"]
            theirs.append(program_rate(command, count))
        ours, peer = 1 / mean(times), harmonic_mean(theirs)
        report(f"{size}x{size} {level}", f"{ours:.0f} a second")
        verdict = (f"{target}x", ours >= target * peer) if target else ()
        report(f"  sgt-keen {parameters}", f"{peer:.4g} a second: {ours / peer:.2f}x", *verdict)


def run() -> None:
    speed()
    if keen := shutil.which("sgt-keen") or shutil.which("sgt-keen", path="/usr/games"):
        race(keen)
    else:
        print("  Install Debian's sgt-puzzles to compare with it.")
