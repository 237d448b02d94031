"""Writing the spec back as it was stored: whole, or not at all."""

import os
import re
import shutil
import stat
import tempfile
from collections import Counter
from pathlib import Path

from makebook import limits
from makebook.errors import refusal
from makebook.files.reading import encoding_of, plain_text, read_bytes

_BREAK = re.compile(r"\r\r\n|\r\n|\r|\n")
_ROW = re.compile(rf"[^\r\n]*(?:{_BREAK.pattern})|[^\r\n]+")
_MARK = "\ufeff"


class Stale(Exception):
    """The file is no longer the one that a change was meant for."""


def encoded_like(stored: bytes, text: str) -> bytes:
    """With the encoding, mark and line ends of `stored`, and its very rows around the change."""
    raw = stored.decode(encoding := encoding_of(stored))
    mark = _MARK if raw.startswith(_MARK) else ""
    ending = Counter([*_BREAK.findall(raw), "\n"]).most_common(1)[0][0]
    old, new = _ROW.findall(raw.removeprefix(mark)), _ROW.findall(text)
    head, tail = list[str](), list[str]()
    for kept, side in ((head, 0), (tail, -1)):
        while old and new and plain_text(old[side]) == new[side]:
            kept.append(old.pop(side))
            new.pop(side)
    middle = "".join(new).replace("\n", ending)
    return "".join([mark, *head, middle, *reversed(tail)]).encode(encoding)


def save(path: Path, folder: Path, expected: bytes, data: bytes) -> None:
    """Only if the file still holds `expected`. A link stays a link."""
    target = path.resolve()
    if not target.is_relative_to(folder):
        raise refusal(
            path.name,
            f"this is a link to {target}, and the studio writes only in the book's folder. "
            "Open that file in the studio instead.",
        )
    try:
        status = target.stat()
        if not (status.st_mode & stat.S_IWUSR and os.access(target, os.W_OK)):
            raise refusal(
                path.name, "this file is read-only, so nothing was saved. Unlock it, or use a copy."
            )
        handle, name = tempfile.mkstemp(".tmp", ".makebook-", target.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            shutil.copymode(target, name)
            if read_bytes(target, limits.SPEC_BYTES) != expected:
                raise Stale
            os.replace(name, target)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise refusal(
            path.name,
            f"the change was not saved: {error.strerror}. Check that its folder can be written to, "
            "and that no other program has locked it.",
        ) from None
