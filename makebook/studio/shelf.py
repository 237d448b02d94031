"""The books that are already in the folder."""

import re
from pathlib import Path
from typing import Any

from makebook import limits
from makebook.errors import InputError
from makebook.files.reading import plain_text, read_text
from makebook.spec.yaml_reader import read_yaml


def books_in(folder: Path) -> list[dict[str, Any]]:
    """Newest first. A link that leads out of the folder is not one of them."""
    books = [
        {"file": path.name, "title": title, "changed": path.stat().st_mtime}
        for path in folder.iterdir()
        if path.suffix.lower() in (".yaml", ".yml")
        and path.is_file()
        and path.resolve().parent == folder
        and (title := _title(path))
    ]
    return sorted(books, key=lambda book: (book["changed"], book["file"]), reverse=True)


def _title(path: Path) -> str | None:
    """None for a file that is no spec. One with a mistake in it is, so that it can be mended."""
    try:
        text = plain_text(read_text(path, limits.SPEC_BYTES))
    except InputError:
        return None
    try:
        data = read_yaml(text, path.name).data
    except InputError:
        return path.stem if re.search(r"(?im)^sections *:", text) else None
    keys = {key.lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
    if "sections" not in keys:
        return None
    title, name = keys.get("title"), keys.get("name")
    if not (isinstance(title, str) and title.strip()):
        return path.stem
    return title.replace("{name}", name) if isinstance(name, str) else title
