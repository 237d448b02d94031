"""Verifying stored puzzles again, for a checksum shows only that they have not changed."""

from pathlib import Path

from generator.errors import BrokenPuzzle
from makebook.edition.file import RESTORE
from makebook.edition.model import Edition, Record
from makebook.errors import refusal
from makebook.kinds import KINDS
from makebook.workers import Workers


def _fault(record: Record) -> str | None:
    try:
        KINDS[record.kind].verify(record.puzzle)
    except BrokenPuzzle as fault:
        return f"puzzle {record.number} is wrong: {fault}. {RESTORE}"
    return None


def verify(edition: Edition, path: Path, workers: Workers) -> None:
    if fault := next(
        filter(None, list(workers.map(_fault, edition.records, "Checking puzzles"))), None
    ):
        raise refusal(path, fault)
