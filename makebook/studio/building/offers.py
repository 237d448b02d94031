"""The files that a build has written, which are all that the studio hands out."""

import glob
import io
import os
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from makebook.edition.file import FILE_NAME
from makebook.errors import BuildError
from makebook.files.json_data import fingerprint
from makebook.press.earlier import earlier_edition

OUT = Path("output")  # in the book's folder


@dataclass(frozen=True)
class Offer:
    """One download: a file, or several as a zip."""

    name: str
    stamps: Mapping[str, str]  # by each file's path from the book's folder
    size: int
    warnings: Sequence[str]

    def is_there(self, folder: Path) -> bool:
        """A quick look, at its first file."""
        return all(stamp(folder / name) == then for name, then in islice(self.stamps.items(), 1))

    def files(self, folder: Path) -> list[Path]:
        """Only while they are the ones that were written."""
        for name, then in self.stamps.items():
            if not (folder / name).resolve().is_relative_to(folder) or stamp(folder / name) != then:
                raise BuildError(f"{name} has been changed or removed. Build the book again.")
        return [folder / name for name in self.stamps]


def offer(name: str, files: Sequence[Path], warnings: Sequence[str] = ()) -> Offer:
    size = sum(file.stat().st_size for file in files)
    return Offer(name, {str(file): stamp(file) for file in files}, size, warnings)


def stamp(path: Path) -> str:
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_mtime_ns} {status.st_size}"


def check_ours(name: str) -> None:
    """Refuse to build over a file that is not just as an earlier build of this book wrote it. The
    command line would keep a copy and go on, but nobody typed this name."""
    written = earlier_edition(OUT / name / FILE_NAME).files
    extras = (f"{name}/{extra}.pdf" for extra in ("cover", "answers", "booklet"))
    for file in dict.fromkeys([f"{name}.pdf", *extras, *written]):
        path = OUT / file
        is_here = path.is_file() and path.resolve().is_relative_to(OUT.resolve())
        if is_here and fingerprint(path.read_bytes()) != written.get(file):
            raise BuildError(
                f"{path} is yours, or was edited, and the studio never writes over such a file. "
                "Rename or move it, and build again."
            )


def check_links(name: str) -> None:
    """Refuse to write this book's files through a link that leaves the current folder."""
    here = Path().resolve()

    def check(*paths: Path) -> None:
        for path in paths:
            if not Path(os.path.realpath(path)).is_relative_to(here):
                raise BuildError(
                    f"{path} is a link to a place outside the book's folder, and the studio "
                    "writes only inside it. Rename or remove the link, and try again."
                )

    check(OUT, OUT / name, OUT / f"{name}.pdf")
    check(*OUT.glob(f".{glob.escape(name)}.*"))
    seen = set()
    for parent, folders, files in os.walk(OUT / name, followlinks=True):
        seen.add(os.path.realpath(parent))
        check(*(Path(parent, each) for each in (*folders, *files)))
        folders[:] = [f for f in folders if os.path.realpath(Path(parent, f)) not in seen]


class _Outlet(io.RawIOBase):
    """It cannot seek, so a zip is written straight through and can be sent as it grows."""

    def __init__(self) -> None:
        self.pieces: list[bytes] = []

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.pieces.append(bytes(data))
        return len(data)


def zipped(files: Sequence[Path]) -> Iterator[bytes]:
    top, outlet = os.path.commonpath([file.parent for file in files]), _Outlet()
    with zipfile.ZipFile(
        outlet, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
    ) as archive:
        for file in files:
            archive.write(file, file.relative_to(top))
            yield b"".join(outlet.pieces)
            outlet.pieces.clear()
    yield b"".join(outlet.pieces)
