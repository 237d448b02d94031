"""Putting an export's files in place, with a list by which the next export knows them for ours."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from makebook.files.json_data import fingerprint
from makebook.press.earlier import keep_others, remove_stale
from makebook.press.staging import staged

File = tuple[str, bytes]  # its path from the export's folder, and what it holds


def place(files: Iterable[File], folder: Path, form: str, notes: list[str]) -> list[Path]:
    """All of them or none. Each is written as it comes, so a long book takes no more memory."""
    record, marks = f".export-{form}.json", {}
    with staged(folder, f"export-{form}") as staging:
        for name, data in files:
            (staging.directory(os.path.dirname(name)) / os.path.basename(name)).write_bytes(data)
            marks[name] = fingerprint(data)
        ours = _listed(folder / record)
        notes += keep_others(staging, marks, ours)
        staging.write(record, json.dumps(marks, indent=0).encode())
        staging.commit(list(marks))
        stale = {name: mark for name, mark in ours.items() if name not in marks}
        remove_stale(folder, "", stale)
    return [folder / name for name in marks]


def _listed(record: Path) -> dict[str, str]:
    """Without a sound list, every file in the way is taken for the user's, and kept."""
    with suppress(OSError, ValueError, AttributeError, RecursionError):
        return dict(json.loads(record.read_bytes()).items())
    return {}
