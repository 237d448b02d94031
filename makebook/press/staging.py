"""Writing a set of files whole or not at all.

Everything is first written to a hidden folder beside its destination. Only then are the files
renamed into place, and if one rename fails, those before it are undone.
"""

import errno
import glob
import os
import re
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from makebook.errors import BuildError


class Staging:
    """Names are paths from the output folder."""

    def __init__(self, folder: Path, work: Path) -> None:
        self.folder = folder
        self._new, self._old = work / "new", work / "old"
        self._old.mkdir()
        self._written: list[str] = []

    def directory(self, name: str) -> Path:
        (self._new / name).mkdir(parents=True, exist_ok=True)
        return self._new / name

    def write(self, name: str, data: bytes) -> None:
        with (self.directory(os.path.dirname(name)) / os.path.basename(name)).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        self._written.append(name)

    def commit(self, others: Sequence[str] = ()) -> None:
        """`others`, which were put straight into a `directory`; then what was written, in its
        order. Earlier files are backed up first, so the renames follow without a pause."""
        names = [*others, *self._written]
        backups: dict[str, Path] = {}
        for parent in {(self.folder / name).parent for name in names}:
            parent.mkdir(parents=True, exist_ok=True)
        for number, name in enumerate(names):
            if (self.folder / name).exists():
                backups[name] = self._old / str(number)
                _back_up(self.folder / name, backups[name])
        try:
            for name in names:
                os.replace(self._new / name, self.folder / name)
        except BaseException:
            for name in reversed(names):
                if (self._new / name).exists():
                    continue
                if name in backups:
                    os.replace(backups[name], self.folder / name)
                else:
                    (self.folder / name).unlink(missing_ok=True)
            raise


def _back_up(file: Path, backup: Path) -> None:
    """A link is quickest. But Windows cannot remove one to a PDF that is open in a viewer, and not
    every file system has them."""
    if file.suffix != ".pdf":
        with suppress(OSError):
            return os.link(file, backup)
    shutil.copy2(file, backup)


@contextmanager
def staged(folder: Path, name: str) -> Iterator[Staging]:
    """The right to write the files called `name` in this folder, held by one build at a time."""
    prefix, lock = f".{name}.partial", folder / f".{name}.lock"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(lock, timeout=0):
            for left in folder.glob(f"{glob.escape(prefix)}*"):  # by a build that was killed
                if re.fullmatch("(-[0-9a-f]{8})?", left.name.removeprefix(prefix)):
                    shutil.rmtree(left, ignore_errors=True)
            # A name of its own, in case one of those could not be removed.
            (work := folder / f"{prefix}-{secrets.token_hex(4)}").mkdir()
            try:
                yield Staging(folder, work)
            finally:
                shutil.rmtree(work, ignore_errors=True)
                with suppress(OSError):
                    lock.unlink()  # safe while held: filelock does not accept an unlinked file
    except Timeout:
        raise BuildError(
            f"Another makebook is writing {folder / name} right now. "
            "Wait for it, or use another --out."
        ) from None
    except OSError as error:
        raise BuildError(f"{explain(error, folder)} Earlier files are as they were.") from None


def explain(error: OSError, folder: Path) -> str:
    file = Path(str(error.filename2 or error.filename or folder))
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return (
            f"The disk is full: there is no space left in {folder} ({error.strerror}). "
            "Free some, or use another --out."
        )
    if isinstance(error, FileExistsError | NotADirectoryError):
        return (
            f"Cannot write in {folder}: {file} needs a folder where there is a file. "
            "Use another --out."
        )
    if isinstance(error, IsADirectoryError):
        return f"Cannot write {file}: a folder has that name. Rename it, or use another --out."
    if isinstance(error, PermissionError) and file.suffix == ".pdf" and file.exists():
        return f"Cannot replace {file}: it is locked. Close it in your PDF viewer and try again."
    return (
        f"Cannot write {file}: {error.strerror}. Check that you may write there, or use "
        "another --out."
    )
