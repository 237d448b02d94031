"""Tours beside plain backtracking, and proved puzzles."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations_with_replacement, pairwise
from statistics import mean

from benchmarks.measure import cpu_times, report
from generator.errors import Impossible
from generator.knight.board import Board
from generator.knight.generate import generate
from generator.knight.model import KnightOptions
from generator.knight.theory import why_not_start
from generator.knight.tour import find_tour
from generator.knight.verify import verify
from generator.levels import Level
from generator.rng import Rng

PLAIN_BUDGET = 300_000  # steps from one start


def plain_search(board: Board, start: int) -> bool:
    path, choices = [], [iter([start])]
    for _ in range(PLAIN_BUDGET):
        square = next((s for s in choices[-1] if s not in path), None)
        if square is None:
            choices.pop()
            path.pop()
        else:
            path.append(square)
            choices.append(iter(board.moves[square]))
        if len(path) == len(board.squares):
            return True
    return False


def every_start(size: tuple[int, int]) -> tuple[int, int]:
    """The legal starts of one board, and those that gave no right tour."""
    board = Board(*size)
    starts = [s for s in range(len(board.squares)) if not why_not_start(board, s, closed=False)]
    failures = 0
    for start in starts:
        try:
            tour = find_tour(board, start, False, Rng(size, start))
        except Impossible:
            tour = []
        is_whole = sorted(tour) == list(range(len(board.squares))) and tour[0] == start
        failures += not (is_whole and all(b in board.moves[a] for a, b in pairwise(tour)))
    return len(starts), failures


def proved(level: Level, seed: int) -> None:
    verify(generate(KnightOptions(size=(8, 8)), level, Rng("benchmark", seed)))


def run() -> None:
    board = Board(8, 8)
    ours = mean(cpu_times(lambda n: find_tour(board, n % 64, False, Rng(n)), seconds=2))
    report("8x8 tour", f"{1000 * ours:.2f} ms", "about 1 ms", ours < 0.0015)
    began = time.process_time()
    found = sum(plain_search(board, start) for start in range(64))
    spent = (time.process_time() - began) / 64
    report(
        f"  plain backtracking, {PLAIN_BUDGET:,} steps a start",
        f"{found} of 64 found, {1000 * spent:.0f} ms each",
    )
    limits: dict[Level, float] = {"easy": 0.05, "expert": 1}
    for level, limit in limits.items():
        times = cpu_times(partial(proved, level), seconds=0, fewest=100)
        met = mean(times) < limit and max(times) < 10 * limit
        report(
            f"proved 8x8 {level}, 100 puzzles",
            f"mean {mean(times):.3f} s, most {max(times):.3f} s",
            f"under {limit} s",
            met,
        )
    sizes = list(combinations_with_replacement(range(5, 31), 2))
    with ProcessPoolExecutor() as pool:
        starts, failures = map(sum, zip(*pool.map(every_start, sizes)))
    report(
        f"every start of {len(sizes)} boards, 5x5 to 30x30",
        f"{failures} failures in {starts:,}",
        "none",
        not failures,
    )
