"""What is already in the output folder: an earlier build's files, and the user's own."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from makebook.edition.sealing import broken_seal
from makebook.files.json_data import canonical, fingerprint
from makebook.press.staging import Staging

MOST_NAMED = 3


@dataclass(frozen=True)
class Earlier:
    files: Mapping[str, str] = field(default_factory=dict)  # that it wrote: path, fingerprint
    puzzles: list[str] | None = None  # as canonical JSON; None if it is not as it was written
    data: bytes = b""


def earlier_edition(path: Path) -> Earlier:
    if not path.is_file():
        return Earlier()
    data = path.read_bytes()
    try:
        document = json.loads(data)
        puzzles = [canonical(entry["data"]) for entry in document["puzzles"]]
        return Earlier(dict(document["files"]), None if broken_seal(document) else puzzles, data)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Earlier(data=data)


def keep_others(
    staging: Staging, files: Mapping[str, str], ours: Mapping[str, str], folder: str = "kept"
) -> list[str]:
    """Copy into `folder` each file that is about to be replaced, unless it is just as we wrote it.

    `files` and `ours` have the fingerprints of the new files and of those known to be ours. Returns
    what to tell the user.
    """
    copies = {}
    for name, mark in files.items():
        if (path := staging.folder / name).is_file():
            found = fingerprint(data := path.read_bytes())
            if found not in (mark, ours.get(name)):
                own = PurePosixPath(name)
                copies[name] = f"{folder}/{own.stem}-{found[:8]}{own.suffix}"
                staging.write(copies[name], data)
    if len(copies) > MOST_NAMED:
        return [
            f"{len(copies)} files that were in the way are yours, or were edited. They are kept in "
            f"{staging.folder / folder}"
        ]
    return [
        f"{staging.folder / name} was yours, or was edited. It is kept as {staging.folder / copy}"
        for name, copy in copies.items()
    ]


def remove_stale(out: Path, name: str, files: Mapping[str, str]) -> None:
    """Only what an earlier build wrote in the book's folder, and nobody has changed since."""
    for file, mark in files.items():
        with suppress(OSError, ValueError):
            path = out / file
            if (
                path.resolve().is_relative_to((out / name).resolve())
                and fingerprint(path.read_bytes()) == mark
            ):
                path.unlink()
