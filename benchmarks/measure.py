"""Timing, and printing what was found."""

import resource
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

ROOT = Path(__file__).resolve().parent.parent


def cpu_times(work: Callable[[int], Any], seconds: float = 4, fewest: int = 3) -> list[float]:
    """CPU seconds of work(0), work(1), ... until about `seconds` are spent."""
    times: list[float] = []
    spent = 0.0
    while len(times) < fewest or spent < seconds:
        began = time.process_time()
        work(len(times))
        times.append(time.process_time() - began)
        spent += times[-1]
    return times


def rate(work: Callable[[int], Any], seconds: float = 4) -> float:
    work(0)  # what is loaded on first use is no part of a rate
    times = cpu_times(work, seconds)
    return len(times) / sum(times)


def rates_in_turn(*works: Callable[[int], Any], runs: int = 400) -> list[float]:
    """They take turns, so that a busy spell on the machine slows them all alike."""
    spent = [0.0] * len(works)
    for seed in range(runs + 1):
        for place, work in enumerate(works):
            began = time.process_time()
            work(seed)
            spent[place] += time.process_time() - began if seed else 0  # the first loads things
    return [runs / seconds for seconds in spent]


def program_rate(command: list[str], count: int) -> float:
    """Puzzles per CPU second of a program that makes `count` of them."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return count / (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def wall_and_memory(command: list[str], folder: Path = ROOT) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the process and its workers together."""
    began, peak = time.monotonic(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, cwd=folder)
    finished = threading.Event()

    def watch() -> None:
        nonlocal peak
        while not finished.wait(0.2):  # seldom, for this takes time from the workers
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))

    threading.Thread(target=watch, daemon=True).start()
    status = process.wait()
    finished.set()
    if status:
        raise SystemExit(f"{command} failed")
    return time.monotonic() - began, peak / 1e6


def report(what: str, found: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"  {what:<46} {found:<34} {target:<16} {verdict}".rstrip(), flush=True)
