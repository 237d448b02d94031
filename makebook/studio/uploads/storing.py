"""Giving an upload a safe name and a place of its own in the book's folder."""

import filecmp
import re
import shutil
import unicodedata
from itertools import count
from pathlib import Path

from makebook.errors import refusal
from makebook.files.paths import existing

LONGEST_STEM = 50  # signs, of up to four bytes each
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # on Windows


def safe_name(sent: str) -> str:
    """Letters, digits and hyphens of any script, and one ending: right on any system, and never
    parted at a comma in a spec."""
    name = Path(re.split(r"[/\\]", unicodedata.normalize("NFC", sent))[-1].strip(". "))
    signs = (s if unicodedata.category(s)[0] in "LMN" or s == "_" else " " for s in name.stem)
    stem = "-".join("".join(signs).split())[:LONGEST_STEM] or "file"
    ending = name.suffix.lower() if re.fullmatch(r"\.[A-Za-z0-9]{1,5}", name.suffix) else ""
    return (f"{stem}-file" if _DEVICE.fullmatch(stem) else stem) + ending


def store(file: Path, ending: str, place: Path, root: Path) -> Path:
    """Where its copy is, in `place`. A file there is never replaced, and is used if it is equal."""
    place = existing(place) or place
    if not place.resolve().is_relative_to(root):
        raise refusal(place.name, "this leads out of the book's folder. Rename that link.")
    try:
        place.mkdir(exist_ok=True)
        for number in count(1):
            stem = file.stem if number == 1 else f"{file.stem}-{number}"
            # Whatever their endings: a picture in the art folder is known by its stem alone.
            namesakes = [other for other in place.iterdir() if other.stem.lower() == stem.lower()]
            for other in namesakes:
                if other.suffix == ending and _is_equal(file, other):
                    return other
            if not namesakes and _created(file, target := place / (stem + ending)):
                break
    except OSError as error:
        raise refusal(
            file.name, f"this cannot be saved in the folder {place.name}: {error.strerror}."
        ) from None
    return target


def _is_equal(file: Path, other: Path) -> bool:
    return not other.is_symlink() and filecmp.cmp(file, other, shallow=False)


def _created(file: Path, target: Path) -> bool:
    try:
        copy = target.open("xb")
    except FileExistsError:
        return False
    try:
        with copy, file.open("rb") as source:
            shutil.copyfileobj(source, copy)
    except OSError:
        target.unlink()
        raise
    return True
