"""The lists in a file, or under the key `words`."""

from pathlib import Path
from typing import Any

from makebook.files.tables import read_table
from makebook.kinds.words.entries import Entry, Notes, Place, Written
from makebook.limits import MB

FILE_BYTES = 5 * MB


def file_lists(path: Path, notes: Notes) -> list[Written]:
    rows = read_table(path, FILE_BYTES)
    entries = (Entry(row.cells[0], ", ".join(row.cells[1:]), Place(row.number)) for row in rows)
    return [Written("", tuple(entries), Place())]


def spec_lists(words: Any, notes: Notes) -> list[Written]:
    if isinstance(words, str):
        words = [word for word in words.replace("\n", ",").split(",") if word.strip()]
    if isinstance(words, list):
        words = dict.fromkeys(words, "")
    if any(isinstance(value, list) for value in words.values()):
        return [Written(k, spec_lists(v, notes)[0].entries, Place()) for k, v in words.items()]
    return [Written("", tuple(Entry(k, v or "", Place()) for k, v in words.items()), Place())]
