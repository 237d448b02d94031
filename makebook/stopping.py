"""Ctrl-C, or a request to end, as an exception that cannot get lost.

A signal's handler raises wherever Python happens to be. In a `__del__` or a callback Python prints
the exception and goes on; elsewhere a library may drop it, or make another error of it. So the
request is remembered, and raised again until it has arrived, except while files are being tidied.
"""

import _thread
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

SIGNALS = (signal.SIGINT, signal.SIGTERM)
REPEAT = 0.05  # seconds

_asked = False
_over = False


class Stopped(BaseException):
    """Typer would swallow a KeyboardInterrupt without a word."""


@contextmanager
def stoppable() -> Iterator[None]:
    """Round a whole command. Once a signal has come, any failure is `Stopped`."""
    global _over
    sys.unraisablehook = _report_unless_stopped
    try:
        for number in SIGNALS:
            signal.signal(number, _stop)
        yield
    except BaseException as error:
        _over = True
        succeeded = isinstance(error, SystemExit) and not error.code
        if _asked and not succeeded:
            raise Stopped from None
        raise
    finally:
        _over = True


@contextmanager
def until_stopped() -> Iterator[None]:
    """Round a server, for which that is the normal way to end."""
    global _over
    with suppress(Stopped, KeyboardInterrupt):
        try:
            yield
        finally:
            _over = True


def stop_if_asked() -> None:
    """Before a step that cannot be undone."""
    if _asked and threading.current_thread() is threading.main_thread():
        raise Stopped


def _stop(number: int, frame: FrameType | None) -> None:
    global _asked
    if _over:
        return
    if not _asked:
        _asked = True
        _thread.start_new_thread(_repeat, ())  # `threading` has locks, which may be held now
    elif sys.exception() or (frame and frame.f_code is _report_unless_stopped.__code__):
        return
    raise Stopped


def _repeat() -> None:
    while not _over:
        time.sleep(REPEAT)
        _thread.interrupt_main(signal.SIGTERM)


def _report_unless_stopped(lost: "sys.UnraisableHookArgs") -> None:
    if not isinstance(lost.exc_value, Stopped):
        sys.__unraisablehook__(lost)
