"""Facts about the library's pictures that are slow to work out, and so are shipped.

That also keeps them, and the seeds that rest on them, the same on every platform. A table is a zip
file in `tables/` with a JSON file for each picture, so a book unpacks only those that it uses.
`python3 run.py tables` writes them again after a change to a picture or to a measure.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from layouts.art.illustration import Illustration


@dataclass(frozen=True)
class Table:
    name: str
    measure: Callable[[Illustration], Any]  # gives what JSON can hold

    def of(self, picture: Illustration) -> Any:
        """A picture that is newer than the table is measured now."""
        return _entry(self, picture)


def entry_name(picture: Illustration) -> str:
    return f"{picture.folder}/{picture.name}.json"


@cache
def archive(name: str) -> ZipFile:
    """In memory, since forked workers would share one place in an open file."""
    return ZipFile(BytesIO((files("layouts") / f"art/tables/{name}.zip").read_bytes()))


@cache
def _entry(table: Table, picture: Illustration) -> Any:
    try:
        return json.loads(archive(table.name).read(entry_name(picture)))
    except KeyError:
        return table.measure(picture)
