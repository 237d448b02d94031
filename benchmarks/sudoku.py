"""Graded and verified sudoku, beside the released commit and four other generators."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import correlation, harmonic_mean, mean
from tempfile import TemporaryDirectory

from dokusan.generators import random_sudoku
from hodoku import DifficultyType, Generator, Solver

from benchmarks.measure import ROOT, cpu_times, program_rate, rate, report
from generator.levels import LEVELS, Level
from generator.rng import Rng
from generator.sudoku.generate import generate
from generator.sudoku.model import Sudoku, SudokuOptions
from generator.sudoku.verify import verify
from scripts.record_release import unpack

# Our level: qqwing's, the ratio to reach, sgt-solo's, and HoDoKu's.
PEERS: dict[Level, tuple[str, float, str, str]] = {
    "easy": ("easy", 5, "db", "EASY"),
    "medium": ("intermediate", 2, "di", "MEDIUM"),
    "hard": ("expert", 0.5, "da", "HARD"),
    "expert": ("expert", 0.25, "de", "UNFAIR"),
}
SAMPLE = 100
RELEASED = "fb931b6"
# One puzzle can take ten times as long as the next, so a steady rate needs hundreds. The programs
# take turns, so that a busy spell of the machine slows them all alike.
TURNS, PER_TURN = 12, 50
# Runs in either commit's folder, and prints the CPU seconds for a range of seeds.
TIMER = """
import sys, time
from generator.rng import Rng
from generator.sudoku.generate import generate
from generator.sudoku.model import SudokuOptions
from generator.sudoku.verify import verify

verify(generate(SudokuOptions(), sys.argv[1], Rng("builds the tables")))
began = time.process_time()
for seed in range(int(sys.argv[2]), int(sys.argv[3])):
    verify(generate(SudokuOptions(), sys.argv[1], Rng("benchmark", seed)))
print(time.process_time() - began)
"""


def proved(level: Level, seed: int, size: int = 9) -> Sudoku:
    verify(puzzle := generate(SudokuOptions(size), level, Rng("benchmark", seed)))
    return puzzle


def _rate_in(folder: Path, level: Level, turn: int) -> float:
    seeds = (str(turn * PER_TURN), str((turn + 1) * PER_TURN))
    command = [sys.executable, "-E", "-c", TIMER, level, *seeds]
    return PER_TURN / float(subprocess.check_output(command, cwd=folder))


def race(level: Level, released: Path) -> float:
    """Our rate, reported beside the released commit's on the same puzzles, and sgt-solo's."""
    solo = shutil.which("sgt-solo") or shutil.which("sgt-solo", path="/usr/games")
    our_turns, released_turns, solo_turns = [], [], []
    for turn in range(TURNS):
        our_turns.append(_rate_in(ROOT, level, turn))
        released_turns.append(_rate_in(released, level, turn))
        if solo and level in PEERS:
            command = [solo, "--generate", str(PER_TURN), f"3x3{PEERS[level][2]}"]
            solo_turns.append(program_rate(command, PER_TURN))
    ours, before = harmonic_mean(our_turns), harmonic_mean(released_turns)
    report(f"9x9 {level}", f"{ours:.0f} a second")
    report(f"  released ({RELEASED})", f"{before:.4g} a second: {ours / before:.2f}x")
    if solo_turns:
        peer = harmonic_mean(solo_turns)
        verdict = ("1.0x", ours >= peer) if level == "expert" else ()
        report("  sgt-solo", f"{peer:.4g} a second: {ours / peer:.2f}x", *verdict)
    return ours


def speed(released: Path) -> None:
    race("beginner", released)
    for level, (theirs, target, _, hodoku_level) in PEERS.items():
        ours = race(level, released)
        peers = {}
        if shutil.which("qqwing"):
            peer = program_rate(["qqwing", "--generate", "200", "--difficulty", theirs], 200)
            report(
                f"  qqwing {theirs}",
                f"{peer:.0f} a second: {ours / peer:.2f}x",
                f"{target}x",
                ours >= target * peer,
            )
        wanted = DifficultyType[hodoku_level]
        peers["hodoku-py"] = rate(lambda _, wanted=wanted: Generator().generate(difficulty=wanted))
        if level == "easy":
            peers["dokusan"] = rate(lambda _: random_sudoku())
        for name, peer in peers.items():
            report(f"  {name}", f"{peer:.4g} a second: {ours / peer:.2f}x", "ahead", ours > peer)
    for level in LEVELS:
        times = cpu_times(partial(proved, level, size=16), seconds=0, fewest=40)
        report(
            f"16x16 {level}, 40 puzzles",
            f"mean {mean(times):.2f} s, most {max(times):.2f} s",
            "under 2 s",
            max(times) < 2,
        )


def agreement() -> None:
    ratings, scores = [], []
    for level in LEVELS:
        puzzles = [proved(level, seed) for seed in range(SAMPLE)]
        lines = ["".join(str(digit or ".") for digit in puzzle.givens) for puzzle in puzzles]
        ratings += [puzzle.rating for puzzle in puzzles]
        scores += [Solver().rate(line).score for line in lines]
        if LEVELS.index(level) >= 2 and shutil.which("qqwing"):
            command = ["qqwing", "--solve", "--stats", "--csv"]
            table = subprocess.run(command, input="\n".join(lines), text=True, capture_output=True)
            theirs = PEERS[level][0].title()
            same = sum(row.split(",")[-2] == theirs for row in table.stdout.splitlines()[1:])
            report(
                f"our {level} is qqwing's {theirs}",
                f"{same} of {SAMPLE}",
                "95%",
                same >= 0.95 * SAMPLE,
            )
    rho = correlation(_ranks(ratings), _ranks(scores))
    report("rank correlation with HoDoKu's score", f"{rho:.3f}", "0.9", rho >= 0.9)


def _ranks(values: list[float]) -> list[float]:
    ordered = sorted(values)
    return [ordered.index(value) + values.count(value) / 2 for value in values]


def run() -> None:
    if not shutil.which("qqwing"):
        print("  Install Debian's qqwing and sgt-puzzles to compare with them.")
    with TemporaryDirectory() as folder:
        speed(unpack(RELEASED, Path(folder)))
    agreement()
