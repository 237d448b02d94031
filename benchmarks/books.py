"""Whole books, through the command line."""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.measure import ROOT, report, wall_and_memory
from scripts.record_release import unpack

RUNS = 3
RELEASE = "fb931b6"
KIDS = ROOT / "config/kids.yaml"
EXAMPLES = {"config/kids.yaml": (2, 200), "config/christmas.yaml": (10, 300)}  # seconds, megabytes
MIXED = """\
seed: 1
x-all: &all {{difficulty: [beginner, easy, medium, hard, expert]}}
sections:
  - {{<<: *all, kind: sudoku, count: {}}}
  - {{<<: *all, kind: maze, count: {}}}
  - {{<<: *all, kind: knight, count: {}}}
"""


def built(folder: Path, *variants: tuple[Path, list[str]]) -> list[tuple[float, float]]:
    """The median seconds and megabytes of each (source tree, arguments). They take turns, to share
    any noise. The last run of variant n is left in the folder out-n."""
    runs = []
    for _ in range(RUNS):
        for number, (tree, arguments) in enumerate(variants):
            shutil.rmtree(out := folder / f"out-{number}", ignore_errors=True)
            command = [sys.executable, "-m", "makebook", *arguments, "-q", "--out", str(out)]
            runs.append(wall_and_memory(command, tree))
    own = [runs[n :: len(variants)] for n in range(len(variants))]
    return [(median(s for s, _ in each), median(m for _, m in each)) for each in own]


def examples(folder: Path) -> None:
    for name, (longest, largest) in EXAMPLES.items():
        ((seconds, megabytes),) = built(folder, (ROOT, [name]))
        found, target = f"{seconds:.2f} s, {megabytes:.0f} MB", f"{longest} s, {largest} MB"
        report(name, found, target, seconds < longest and megabytes < largest)


def large_book(folder: Path) -> None:
    for tenth in (10, 100):
        (folder / f"{tenth}.yaml").write_text(MIXED.format(5 * tenth, 4 * tenth, tenth))
    old = unpack(RELEASE, folder / "released")
    cases = ((ROOT, 100, "2"), (old, 100, "2"), (ROOT, 100, "1"), (ROOT, 10, "2"))
    large, released, alone, small = built(
        folder, *((tree, [str(folder / f"{n}.yaml"), "--jobs", jobs]) for tree, n, jobs in cases)
    )
    found = "{:.1f} s, {:.0f} MB".format(*large)
    report("1,000 puzzles, two workers", found, "45 s, 500 MB", large[0] < 45 and large[1] < 500)
    ours, theirs = (
        [(puzzle["code"], puzzle["data"]) for puzzle in json.loads(path.read_bytes())["puzzles"]]
        for path in (folder / f"out-{n}/100/edition.json" for n in (0, 1))
    )
    gain, puzzles = released[0] / large[0], "the same" if ours == theirs else "OTHER"
    found = f"{released[0]:.1f} s: {gain:.2f}x, {puzzles} puzzles"
    report(f"  against commit {RELEASE}", found, "1.5x", gain >= 1.5 and ours == theirs)
    growth = [more / less for more, less in zip(large, small)]
    found = "{:.1f}x time, {:.1f}x memory".format(*growth)
    report("  against 100 puzzles", found, "at most 11x", max(growth) <= 11)
    gain = alone[0] / large[0]
    report("  against one worker", f"{alone[0]:.1f} s: {gain:.2f}x", "1.7x", gain >= 1.7)


def run() -> None:
    with tempfile.TemporaryDirectory() as name:
        for part in (examples, large_book):
            part(Path(name))
