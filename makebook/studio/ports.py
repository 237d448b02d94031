"""Choosing a port. The same book gets the same one again, so that an open tab finds it."""

import os
import socket
import zlib
from contextlib import suppress
from pathlib import Path

from makebook.errors import BuildError
from makebook.studio.guard import HOST

# Above those that browsers refuse, and below those that systems hand out to clients.
PORTS = range(20_000, 30_000)
TRIES = 50


def listen(port: int | None, subject: Path, editable: bool) -> socket.socket:
    """`subject` is the book, or the folder. Its studio and its preview have different ports."""
    if port is None:
        first = zlib.crc32(os.fsencode(subject.resolve()) + bytes([editable]))
        for step in range(TRIES):
            with suppress(OSError):
                return socket.create_server((HOST, PORTS[(first + step) % len(PORTS)]))
    try:
        return socket.create_server((HOST, port or 0))
    except OSError as error:
        raise BuildError(
            f"Cannot use port {port or 0} ({error.strerror}). Leave --port out to take a free one."
        ) from None
