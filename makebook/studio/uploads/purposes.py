"""What a file may be for, and whether its content suits that, by the readers that a build uses."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from generator.outlines.pixels import BadPicture, decode
from generator.outlines.svg_tree import is_svg
from layouts.art.svg.vectors import ink_box
from layouts.text.font_files import font_problem
from layouts.text.fonts import own_font
from makebook import limits
from makebook.edition import file as edition_file
from makebook.errors import refusal
from makebook.files.artwork import ENDINGS
from makebook.files.code_pages import as_unicode
from makebook.files.reading import ZIP, text_of
from makebook.files.tables import table_of
from makebook.files.workbooks import is_workbook
from makebook.spec.own_catalogue import read_catalogue

_PICTURE_STARTS = {b"\x89PNG": ".png", b"\xff\xd8": ".jpg", b"GIF8": ".gif", b"RIFF": ".webp"}
_FONT_STARTS = {b"OTTO": ".otf", b"ttcf": ".ttc"}
_WORKBOOKS = (".xlsx", ".xlsm")
_TEXTS = (".txt", ".csv", ".tsv", ".sdk", ".sdm", ".sdx", ".ss")


@dataclass(frozen=True)
class Purpose:
    folder: str
    limit: int
    endings: tuple[str, ...]
    # Refuses a file that will not do, or gives the ending for it. The name's is kept if it is true.
    judge: Callable[[Path], str]


def _picture(file: Path) -> str:
    data = file.read_bytes()
    try:
        if is_svg(data):
            ink_box(data)
            return ".svgz" if data.startswith(b"\x1f\x8b") else ".svg"
        decode(data)
    except BadPicture as error:
        raise refusal(file, str(error)) from None
    ending = _ending(data, _PICTURE_STARTS, ".png")
    return ".jpeg" if (ending, file.suffix) == (".jpg", ".jpeg") else ending


def _font(file: Path) -> str:
    if problem := font_problem(own_font(data := file.read_bytes(), 0)):
        raise refusal(file, problem)
    return _ending(data, _FONT_STARTS, ".ttf")


def _list(file: Path) -> str:
    """Of words, pupils or sudoku. What its rows say is judged where it is used."""
    if is_workbook(data := file.read_bytes()):
        text, ending = "".join(row.cells[-1] for row in table_of(data, file)), _WORKBOOKS[0]
    else:
        text = text_of(data if data.startswith(ZIP) else as_unicode(data, file, []), file)
        ending = file.suffix if file.suffix in _TEXTS else ".txt"
    if re.search(r"[\x00-\x08]", text):
        raise refusal(file, "this is not a list. Save it as plain text, CSV or XLSX.")
    if not text.strip():
        raise refusal(file, "this list is empty. Write one item a row.")
    return ending


def _catalogue(file: Path) -> str:
    read_catalogue(file.read_bytes(), str(file))
    return ".toml" if file.suffix == ".toml" else ".yaml"


def _edition(file: Path) -> str:
    edition_file.read(file)
    return ".json"


def _ending(data: bytes, starts: dict[bytes, str], otherwise: str) -> str:
    return next((ending for start, ending in starts.items() if data.startswith(start)), otherwise)


PURPOSES = {
    "picture": Purpose("pictures", limits.PICTURE_BYTES, ENDINGS, _picture),
    "art": Purpose("art", limits.PICTURE_BYTES, ENDINGS, _picture),
    "font": Purpose("fonts", limits.FONT_BYTES, (".ttf", ".otf", ".ttc"), _font),
    "list": Purpose("lists", limits.SUDOKU_FILE_BYTES, (*_TEXTS, *_WORKBOOKS), _list),
    "catalogue": Purpose("languages", limits.SPEC_BYTES, (".toml", ".yaml", ".yml"), _catalogue),
    "edition": Purpose("editions", limits.EDITION_BYTES, (".json",), _edition),
}
