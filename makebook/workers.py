"""Sharing work among processes. How many there are never changes a result."""

import multiprocessing
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from multiprocessing.connection import wait
from typing import Self, TypeVar

from makebook.errors import Cancelled
from makebook.stopping import stop_if_asked
from makebook.worker import Worker, interrupts_held

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Progress = Callable[[str, int, int], None]  # what is being done, how much of it, out of how much

WORTH_STARTING = 1.5  # seconds of work left; spawned workers take a third of that to start
WORTH_FORKING = 0.2
MOST_BY_DEFAULT = 8
LARGEST_BATCH = 8
BATCHES_IN_HAND = 3
CANCEL_CHECK = 0.05  # seconds


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_method() -> str:
    """A forked worker has nothing to load, but forking is safe only on Linux, without threads."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


class Workers:
    """With `jobs` None, a short build stays in this process and a long one uses every core.

    Where it can fork, this process then takes a share itself, which saves a worker's memory, and
    each task has new workers, which inherit all that has been worked out so far."""

    def __init__(
        self,
        jobs: int | None = 1,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> None:
        self._cancel = cancel or threading.Event()
        self._automatic = jobs is None
        self._jobs = jobs or min(cores(), MOST_BY_DEFAULT)
        self._progress = progress or (lambda label, done, total: None)
        self._pool: list[Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._pool:
            self._pool.pop().kill()

    def stop_if_cancelled(self) -> None:
        stop_if_asked()
        if self._cancel.is_set():
            raise Cancelled("Cancelled. Earlier files are whole.")

    def map(
        self, work: Callable[[Item], Outcome], items: Sequence[Item], label: str, already: int = 0
    ) -> Iterator[Outcome]:
        """In order. `already` is how many more were done before, for the progress report."""
        done, began = 0, time.monotonic()
        if already:
            self._progress(label, already, already + len(items))
        while done < len(items) and not self._should_share(
            done, len(items), time.monotonic() - began
        ):
            self.stop_if_cancelled()
            yield work(items[done])
            done += 1
            self._progress(label, already + done, already + len(items))
        for outcomes in self._shared(work, items[done:]):
            yield from outcomes
            done += len(outcomes)
            self._progress(label, already + done, already + len(items))

    def _should_share(self, done: int, total: int, spent: float) -> bool:
        if self._jobs == 1 or self._pool or not self._automatic:
            return self._jobs > 1
        worth = WORTH_FORKING if start_method() == "fork" else WORTH_STARTING
        return spent > worth / 6 and spent / max(done, 1) * (total - done) > worth

    def _shared(
        self, work: Callable[[Item], Outcome], items: Sequence[Item]
    ) -> Iterator[list[Outcome]]:
        joins_in = self._automatic and not self._pool and start_method() == "fork"
        while items and len(self._pool) < self._jobs - joins_in:
            with interrupts_held(method := start_method()):
                self._pool.append(Worker(multiprocessing.get_context(method)))
        waiting = deque(enumerate(_batches(items, self._jobs)))
        arrived: dict[int, list[Outcome] | Exception] = {}
        try:
            for number in range(len(waiting)):
                self._exchange(work, waiting, arrived, 0)
                while number not in arrived:
                    if own := joins_in and bool(waiting):
                        turn, batch = waiting.popleft()
                        arrived[turn] = _attempted(work, batch)
                    self._exchange(work, waiting, arrived, 0 if own else CANCEL_CHECK)
                if isinstance(outcomes := arrived.pop(number), Exception):
                    raise outcomes
                yield outcomes
        finally:
            if joins_in or any(worker.batches for worker in self._pool):
                self.__exit__()  # or their outcomes would reach the next caller

    def _exchange(
        self,
        work: Callable[[Item], Outcome],
        waiting: deque[tuple[int, Sequence[Item]]],
        arrived: dict[int, list[Outcome] | Exception],
        patience: float,
    ) -> None:
        """Collect the batches that are done, and hand out more."""
        self.stop_if_cancelled()
        ready = wait([worker.pipe for worker in self._pool if worker.batches], patience)
        arrived.update(worker.take() for worker in self._pool if worker.pipe in ready)
        while waiting:
            idlest = min(self._pool, key=lambda worker: len(worker.batches))
            if len(idlest.batches) == BATCHES_IN_HAND:
                break
            number, batch = waiting.popleft()
            idlest.give(number, work, batch)


def _attempted(work: Callable[[Item], Outcome], batch: Sequence[Item]) -> list[Outcome] | Exception:
    """A fault waits for its turn, as a worker's does, so that the first is the one reported."""
    try:
        return [work(item) for item in batch]
    except Exception as error:
        return error


def _batches(items: Sequence[Item], jobs: int) -> Iterator[Sequence[Item]]:
    """They shrink towards the end, so that no worker is left with a long tail."""
    first = 0
    while first < len(items):
        size = max(1, min(LARGEST_BATCH, (len(items) - first) // (8 * jobs)))
        yield items[first : first + size]
        first += size
