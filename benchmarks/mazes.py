"""Hunt-and-kill beside mazelib's, and whole graded mazes."""

import sys
from functools import partial
from statistics import mean

from mazelib.generate.HuntAndKill import HuntAndKill

import makebook
from benchmarks.measure import cpu_times, report, wall_and_memory
from generator.maze.algorithms import hunt_and_kill
from generator.maze.grids import TILINGS
from generator.rng import Rng


def carved(side: int, seed: int) -> None:
    """What mazelib does: set up a grid and carve it, without ends, grade or proof."""
    hunt_and_kill.carve(TILINGS["square"].frame_neighbours(side, side), Rng(seed))


def run() -> None:
    for side, target in ((50, 10), (200, 6)):
        theirs = mean(cpu_times(lambda _, side=side: HuntAndKill(side, side).generate()))
        ours = mean(cpu_times(partial(carved, side)))
        whole = mean(
            cpu_times(lambda n, side=side: makebook.make_puzzle("maze", size=side, seed=n))
        )
        report(f"{side}x{side}: mazelib", f"{1000 * theirs:.1f} ms")
        report(
            "  our carving",
            f"{1000 * ours:.1f} ms: {theirs / ours:.1f}x",
            f"{target}x",
            theirs >= target * ours,
        )
        report(
            "  with ends, level and proof (make_puzzle)",
            f"{1000 * whole:.0f} ms: {theirs / whole:.1f}x",
        )
    times = {side: mean(cpu_times(partial(carved, side))) for side in (100, 316, 1000)}
    for small, large in ((100, 316), (316, 1000)):
        growth = times[large] / times[small]
        report(
            f"carving, from {small} to {large} a side",
            f"{growth:.1f} times as long",
            "at most 15",
            growth <= 15,
        )
    script = "import makebook; makebook.make_puzzle('maze', size=1000, seed=1)"
    seconds, megabytes = wall_and_memory([sys.executable, "-c", script])
    report(
        "1000x1000 by make_puzzle",
        f"{seconds:.1f} s, {megabytes:.0f} MB",
        "under 1 GB",
        megabytes < 1000,
    )
