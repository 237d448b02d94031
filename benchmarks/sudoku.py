"""Graded and verified sudoku, beside qqwing, sgt-solo, dokusan and hodoku-py."""

import shutil
import subprocess
from functools import partial
from statistics import correlation, mean

from dokusan.generators import random_sudoku
from hodoku import DifficultyType, Generator, Solver

from benchmarks.measure import cpu_times, program_rate, rate, report
from generator.levels import LEVELS, Level
from generator.rng import Rng
from generator.sudoku.generate import generate
from generator.sudoku.model import Sudoku, SudokuOptions
from generator.sudoku.verify import verify

# Our level: qqwing's, the ratio to reach, sgt-solo's, and HoDoKu's.
PEERS: dict[Level, tuple[str, float, str, str]] = {
    "easy": ("easy", 5, "db", "EASY"),
    "medium": ("intermediate", 2, "di", "MEDIUM"),
    "hard": ("expert", 0.5, "da", "HARD"),
    "expert": ("expert", 0.25, "de", "UNFAIR"),
}
SAMPLE = 100


def proved(level: Level, seed: int, size: int = 9) -> Sudoku:
    verify(puzzle := generate(SudokuOptions(size), level, Rng("benchmark", seed)))
    return puzzle


def speed() -> None:
    solo = shutil.which("sgt-solo") or shutil.which("sgt-solo", path="/usr/games")
    for level, (theirs, target, solo_level, hodoku_level) in PEERS.items():
        ours = rate(partial(proved, level), seconds=6)
        report(f"9x9 {level}", f"{ours:.0f} a second")
        peers = {}
        if shutil.which("qqwing"):
            peer = program_rate(["qqwing", "--generate", "200", "--difficulty", theirs], 200)
            report(
                f"  qqwing {theirs}",
                f"{peer:.0f} a second: {ours / peer:.2f}x",
                f"{target}x",
                ours >= target * peer,
            )
        if solo:
            peers["sgt-solo"] = program_rate([solo, "--generate", "100", f"3x3{solo_level}"], 100)
        wanted = DifficultyType[hodoku_level]
        peers["hodoku-py"] = rate(lambda _, wanted=wanted: Generator().generate(difficulty=wanted))
        if level == "easy":
            peers["dokusan"] = rate(lambda _: random_sudoku())
        for name, peer in peers.items():
            verdict = () if name == "sgt-solo" else ("ahead", ours > peer)
            report(f"  {name}", f"{peer:.4g} a second: {ours / peer:.2f}x", *verdict)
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
    speed()
    agreement()
