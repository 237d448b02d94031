"""Finding the file that a person means."""

import os
import unicodedata
from pathlib import Path


def typed_path(text: str | os.PathLike[str]) -> Path:
    """With ~ as the home folder, which a shell leaves alone after = or in quotes."""
    return Path(os.path.expanduser(text))


def existing(path: Path) -> Path | None:
    """The file or folder, though it differ in letter case or in how its accents are stored, as it
    may for a spec from Windows or macOS."""
    try:
        if path.exists():
            return path
        if path.parent == path or (folder := existing(path.parent)) is None:
            return None
        if (folder / path.name).exists():
            return folder / path.name
        alike = [other for other in folder.iterdir() if _folded(other) == _folded(path)]
    except OSError:
        return None
    return alike[0] if len(alike) == 1 else None


def _folded(path: Path) -> str:
    return unicodedata.normalize("NFC", path.name).lower()
