"""Graded and verified futoshiki, beside Simon Tatham's Unequal."""

import shutil
from functools import partial
from statistics import harmonic_mean, mean

from benchmarks.measure import cpu_times, program_rate, report
from generator.futoshiki.generate import SIZES, generate, size_for
from generator.futoshiki.model import FutoshikiOptions
from generator.futoshiki.verify import verify
from generator.levels import LEVELS, Level
from generator.rng import Rng

# Our level, and Unequal's that needs the same: "tricky" adds pairs, "extreme" fish and chains.
PEERS: tuple[tuple[Level, str], ...] = (
    ("easy", "easy"),
    ("medium", "tricky"),
    ("hard", "extreme"),
    ("expert", "extreme"),
)
LETTERS = {"easy": "e", "tricky": "k", "extreme": "x"}
TARGET = 0.25
TURNS, PER_TURN = 4, 15  # the two take turns, so that a busy spell slows both alike


def proved(level: Level, size: int | None, seed: int, first: int = 0) -> None:
    verify(generate(FutoshikiOptions(size), level, Rng("benchmark", first + seed)))


def race(unequal: str, level: Level, theirs: str) -> None:
    times, rates = [], []
    for turn in range(TURNS):
        times += cpu_times(partial(proved, level, 7, first=turn * PER_TURN), 0, PER_TURN)
        command = [unequal, "--generate", str(PER_TURN), f"7d{LETTERS[theirs]}#{turn}"]
        rates.append(program_rate(command, PER_TURN))
    ours, peer = 1 / mean(times), harmonic_mean(rates)
    found = f"{ours:.0f} and {peer:.0f} a second: {ours / peer:.2f}x"
    target, met = (f"{TARGET}x", ours >= TARGET * peer) if theirs == "tricky" else ("", None)
    report(f"7x7 {level}, and sgt-unequal {theirs}", found, target, met)


def sweep(level: Level, size: int, seeds: int, average: float, most: float) -> None:
    times = cpu_times(partial(proved, level, size), 0, seeds)
    report(
        f"{size}x{size} {level}, {seeds} puzzles",
        f"mean {mean(times):.3f} s, most {max(times):.2f} s",
        f"{average} s, {most} s" if average < most else f"under {most} s",
        mean(times) < average and max(times) < most,
    )


def run() -> None:
    if unequal := shutil.which("sgt-unequal") or shutil.which("sgt-unequal", path="/usr/games"):
        for level, theirs in PEERS:
            race(unequal, level, theirs)
    else:
        print("  Install Debian's sgt-puzzles to compare with it.")
    for level in LEVELS:
        sweep(level, size_for(FutoshikiOptions(), level), 100, average=0.3, most=3)
    for level in LEVELS:
        sweep(level, SIZES[-1], 20, average=10, most=10)
