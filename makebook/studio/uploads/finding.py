"""The user's files that are already in the book's folder."""

import io
import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from generator.outlines.pixels import BadPicture, decode
from makebook import limits
from makebook.errors import refusal
from makebook.files.paths import existing
from makebook.files.reading import read_bytes
from makebook.studio.uploads.purposes import PURPOSES

MOST_SEEN = 5_000  # files: a book may lie in a home folder
MOST_LISTED = 300
DEEPEST = 2  # folders down, where a build puts edition.json
THUMBNAIL_SIDE = 320


def files_for(purpose: str, folder: Path) -> list[str]:
    """As a spec in `folder` names them. For art, the folders that hold pictures."""
    found = [
        file.relative_to(folder)
        for file in islice(_files(folder, purpose == "edition"), MOST_SEEN)
        if file.suffix.lower() in PURPOSES[purpose].endings and inside(file, folder)
    ]
    if purpose == "art":
        found = [file.parent for file in found if file.parent.name]
    elif purpose == "edition":
        found = [file for file in found if "edition" in file.as_posix().lower()]
    elif purpose == "catalogue":  # other YAML files are books
        own = PURPOSES[purpose].folder
        found = [f for f in found if f.parts[0] == own or f.suffix == ".toml"]
    return sorted({file.as_posix() for file in found})[:MOST_LISTED]


def _files(folder: Path, with_built: bool) -> Iterator[Path]:
    waiting = [(folder, 0)]
    for place, depth in waiting:
        _, folders, files = next(os.walk(place), ("", [], []))
        if depth and "edition.json" in files and not with_built:
            continue
        yield from (place / name for name in sorted(files) if name[0] not in ".~")
        if depth < DEEPEST:
            inner = (place / name for name in sorted(folders) if name[0] != ".")
            waiting += [(each, depth + 1) for each in inner if not each.is_symlink()]


def inside(file: Path, root: Path) -> bool:
    return file.is_file() and file.resolve().is_relative_to(root.resolve())


def picture_at(name: str, folder: Path) -> Path | None:
    """Only inside the folder."""
    try:
        file = existing(folder / name.replace("\\", "/"))
        return file if file and inside(file, folder) else None
    except (ValueError, OSError):
        return None


def thumbnail(file: Path) -> bytes:
    """Always a PNG, so that nothing in an SVG reaches the browser."""
    try:
        image = decode(read_bytes(file, limits.PICTURE_BYTES), THUMBNAIL_SIDE).convert("RGBA")
    except BadPicture as error:
        raise refusal(file.name, str(error)) from None
    image.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    image.save(output := io.BytesIO(), "PNG", icc_profile=None)
    return output.getvalue()
