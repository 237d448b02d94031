"""Measures the library's pictures again. Name some tables to write only those."""

import hashlib
import json
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from layouts.art import library
from layouts.art.measured import Table, archive, entry_name
from layouts.figures.maze.subjects import MASKS
from makebook.kinds.count.likeness import DISTANCES
from makebook.kinds.differences.subjects import CHANGES
from makebook.kinds.dots.choosing import LOSSES
from makebook.kinds.nonogram.reached import REACHED
from makebook.kinds.pictures.plates import PLATES

FOLDER = Path(__file__).resolve().parent.parent / "layouts/art/tables"
# Plates come before the losses that rest on them.
TABLES = {table.name: table for table in (PLATES, DISTANCES, CHANGES, LOSSES, MASKS, REACHED)}


def library_digest() -> bytes:
    """A table's comment, which tells what it was measured from."""
    drawn = [(entry_name(picture), picture.layers) for picture in library.pictures().values()]
    return hashlib.sha256(json.dumps(drawn).encode()).hexdigest().encode()


def write(table: Table) -> None:
    entries = {entry_name(art): table.measure(art) for art in library.pictures().values()}
    with ZipFile(FOLDER / f"{table.name}.zip", "w") as file:
        file.comment = library_digest()
        for name, entry in entries.items():
            text = json.dumps(entry, separators=(",", ":"))
            file.writestr(ZipInfo(name), text, ZIP_DEFLATED, 9)  # a ZipInfo has a fixed date
    archive.cache_clear()


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(TABLES):
        sys.exit(f"There is no table {min(unknown)}. There are {', '.join(TABLES)}.")
    for name, table in TABLES.items():
        if name in (sys.argv[1:] or TABLES):
            write(table)
