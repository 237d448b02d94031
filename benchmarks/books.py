"""Whole books, through the command line."""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.measure import ROOT, report, wall_and_memory
from makebook.preview.live_book import LiveBook
from makebook.workers import Workers

RUNS = 3
MIXED = """\
seed: 1
x-all: &all {{difficulty: [beginner, easy, medium, hard, expert]}}
sections:
  - {{<<: *all, kind: sudoku, count: {}}}
  - {{<<: *all, kind: maze, count: {}}}
  - {{<<: *all, kind: knight, count: {}}}
"""


def built(folder: Path, *variants: list[str]) -> list[tuple[float, float]]:
    """The median seconds and megabytes of each command. They take turns, to share any noise."""
    runs = []
    for _ in range(RUNS):
        for arguments in variants:
            shutil.rmtree(folder / "out", ignore_errors=True)
            command = [
                sys.executable,
                "-m",
                "makebook",
                *arguments,
                "-q",
                "--out",
                str(folder / "out"),
            ]
            runs.append(wall_and_memory(command))
    own = [runs[n :: len(variants)] for n in range(len(variants))]
    return [(median(s for s, _ in each), median(m for _, m in each)) for each in own]


def run() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, kids = Path(name), ROOT / "config/kids.yaml"
        ((seconds, megabytes),) = built(folder, [str(kids)])
        report(
            "config/kids.yaml",
            f"{seconds:.2f} s, {megabytes:.0f} MB",
            "3 s, 200 MB",
            seconds < 3 and megabytes < 200,
        )

        for tenth in (10, 100):
            (folder / f"{tenth}.yaml").write_text(MIXED.format(5 * tenth, 4 * tenth, tenth))
        small, large, alone = built(
            folder,
            *(
                [str(folder / f"{tenth}.yaml"), "--jobs", jobs]
                for tenth, jobs in ((10, "2"), (100, "2"), (100, "1"))
            ),
        )
        report("100 puzzles, two workers", "{:.1f} s, {:.0f} MB".format(*small))
        report(
            "1,000 puzzles, two workers",
            "{:.1f} s, {:.0f} MB".format(*large),
            "45 s, 500 MB",
            large[0] < 45 and large[1] < 500,
        )
        growth = [more / less for more, less in zip(large, small)]
        report(
            "  against 100 puzzles",
            "{:.1f}x time, {:.1f}x memory".format(*growth),
            "at most 11x",
            max(growth) <= 11,
        )
        gain = alone[0] / large[0]
        report("  against one worker", f"{alone[0]:.1f} s: {gain:.2f}x", "1.7x", gain >= 1.7)

        spec = Path(shutil.copy(kids, folder))
        book = LiveBook(spec)
        book.rebuild(Workers())
        spec.write_text(kids.read_text("utf-8").replace("Big Puzzle", "Huge Puzzle"), "utf-8")
        began = time.monotonic()
        book.rebuild(Workers())
        book.picture("book", 1)
        seconds = time.monotonic() - began
        report(
            "preview of kids.yaml, after a new title",
            f"{seconds:.2f} s",
            "about 1 s",
            seconds < 1.2,
        )
