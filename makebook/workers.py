"""Sharing work among processes. How many there are never changes a result."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Self, TypeVar

from makebook.errors import BuildError, Cancelled

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Progress = Callable[[str, int, int], None]  # what is being done, how much of it, out of how much

WORTH_STARTING = 1.5  # seconds of work left; spawned workers take a third of that to start
MOST_BY_DEFAULT = 8
LARGEST_BATCH = 8
CANCEL_CHECK = 0.05  # seconds


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_method() -> str:
    """A forked worker has nothing to load, but forking is safe only on Linux, without threads."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


class Workers:
    """With `jobs` None, a short build stays in this process and a long one uses every core."""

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
        self._pool: ProcessPoolExecutor | None = None
        self._bystanders = set(multiprocessing.active_children())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            for worker in set(multiprocessing.active_children()) - self._bystanders:
                worker.kill()  # a worker holds nothing worth waiting for
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def stop_if_cancelled(self) -> None:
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
        try:
            for outcomes in self._shared(work, items[done:]):
                yield from outcomes
                done += len(outcomes)
                self._progress(label, already + done, already + len(items))
        except BrokenProcessPool:
            raise BuildError(
                "A worker process was killed, perhaps for lack of memory. Nothing was changed. "
                "Try again, with --jobs 1 if it recurs."
            ) from None

    def _should_share(self, done: int, total: int, spent: float) -> bool:
        if self._jobs == 1 or self._pool or not self._automatic:
            return self._jobs > 1
        return spent > 0.25 and spent / max(done, 1) * (total - done) > WORTH_STARTING

    def _submit(
        self, work: Callable[[Item], Outcome], items: Sequence[Item]
    ) -> Future[list[Outcome]]:
        if self._pool is None:
            context = multiprocessing.get_context(start_method())
            self._pool = ProcessPoolExecutor(self._jobs, context, _start_worker)
        with _interrupts_held():
            return self._pool.submit(_run, work, items)

    def _shared(
        self, work: Callable[[Item], Outcome], items: Sequence[Item]
    ) -> Iterator[list[Outcome]]:
        batches: deque[Future[list[Outcome]]] = deque()
        while items:
            # Batches shrink towards the end, so that no worker is left with a long tail.
            size = max(1, min(LARGEST_BATCH, len(items) // (8 * self._jobs)))
            batches.append(self._submit(work, items[:size]))
            items = items[size:]
        while batches:
            self.stop_if_cancelled()
            if wait([batches[0]], CANCEL_CHECK).done:
                yield batches.popleft().result()


def collect_garbage_seldom() -> None:
    """Puzzles are millions of small tuples without cycles, which Python would rescan often."""
    gc.set_threshold(100_000, 20, 20)


def _run(work: Callable[[Item], Outcome], items: Sequence[Item]) -> list[Outcome]:
    return [work(item) for item in items]


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started in here inherits the hold, and so prints no traceback if Ctrl-C
    comes early."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    collect_garbage_seldom()
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
