"""One worker process, on a pipe of its own.

The standard pools share one pipe, and wait for ever if a worker is killed while it writes there.
This pipe just ends, so a worker may be killed at any moment.
"""

import gc
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import parent_process, resource_tracker
from queue import SimpleQueue
from traceback import format_exc
from typing import Any

from makebook.errors import BuildError
from makebook.stopping import SIGNALS

_KILLED = (
    "A worker process was killed, perhaps for lack of memory. Nothing was changed. "
    "Try again, with --jobs 1 if it recurs."
)


class Worker:
    def __init__(self, context: Any) -> None:
        self.pipe, theirs = context.Pipe()
        self.batches: deque[int] = deque()  # the numbers of those in hand
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()

    def give(self, number: int, work: Callable[[Any], Any], items: Sequence[Any]) -> None:
        self.batches.append(number)
        with _mourned():
            self.pipe.send((work, items))

    def take(self) -> tuple[int, list[Any] | Exception]:
        """The oldest batch's number, and its outcomes or what it raised."""
        with _mourned():
            return self.batches.popleft(), self.pipe.recv()

    def kill(self) -> None:
        """It holds nothing worth waiting for."""
        self._process.kill()
        self._process.join()
        self.pipe.close()


@contextmanager
def _mourned() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise BuildError(_KILLED) from None


def collect_garbage_seldom() -> None:
    """Puzzles are millions of small tuples without cycles, which Python would rescan often."""
    gc.set_threshold(100_000, 20, 20)


@contextmanager
def interrupts_held(start_method: str) -> Iterator[None]:
    """A worker started in here inherits the hold, and so prints no traceback if a signal
    comes early."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    if start_method == "spawn":
        resource_tracker.ensure_running()  # now, for starting it would lift the hold
    before = signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Any) -> None:
    """Threads read and write, so that neither side ever waits for the other to be free."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, SIGNALS)
    collect_garbage_seldom()
    inbox: SimpleQueue[bytes] = SimpleQueue()
    outbox: SimpleQueue[bytes] = SimpleQueue()
    for ends in ((pipe.recv_bytes, inbox.put), (outbox.get, pipe.send_bytes)):
        threading.Thread(target=_relay, args=ends, daemon=True).start()
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    while True:
        try:
            work, items = pickle.loads(inbox.get())
            outbox.put(pickle.dumps([work(item) for item in items]))
        except Exception as error:
            error.add_note(format_exc())
            outbox.put(pickle.dumps(error))


def _relay(get: Callable[[], bytes], put: Callable[[bytes], None]) -> None:
    with suppress(EOFError, OSError):
        while True:
            put(get())
    os._exit(1)


def _leave_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
