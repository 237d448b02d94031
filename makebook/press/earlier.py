"""What an earlier build left in the output folder."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from makebook.edition.model import Edition
from makebook.files.json_data import canonical, fingerprint


def earlier_edition(path: Path, edition: Edition) -> tuple[dict[str, str], bytes | None]:
    """The files that the edition at `path` lists; and its bytes, unless it has these same
    puzzles."""
    if not path.is_file():
        return {}, None
    data = path.read_bytes()
    try:
        document = json.loads(data)
        theirs = [canonical(entry["data"]) for entry in document["puzzles"]]
        ours = [record.stored for record in edition.records]
        return dict(document["files"]), None if theirs == ours else data
    except (ValueError, LookupError, TypeError, RecursionError):
        return {}, data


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
