"""Any file or text of puzzles, as plain lines. The content decides the format."""

from pathlib import Path

from makebook import limits
from makebook.files.reading import read_bytes, text_of
from makebook.files.tables import table_of
from makebook.files.workbooks import is_workbook
from makebook.kinds.sudoku.reading.documents import from_json, from_xml, without_links
from makebook.kinds.sudoku.reading.model import BadGrid, Line, Note, Place
from makebook.kinds.sudoku.reading.saved_games import givens_only
from makebook.kinds.sudoku.reading.sheets import from_sheets

LINES = 250_000  # the most puzzles that a book can hold, as large grids with their answers


def file_lines(path: Path, size: int | None, notes: list[Note]) -> list[Line]:
    data, suffix = read_bytes(path, limits.SUDOKU_FILE_BYTES), path.suffix.lower()
    if not is_workbook(data):
        return text_lines(text_of(data, path), notes, is_sdx=suffix == ".sdx")
    if suffix == ".hsol":
        reason = "this is HoDoKu's own packed format. Copy the givens there, into a text file."
        raise BadGrid(Place(), reason)
    return [without_links(line, notes) for line in from_sheets(table_of(data, path), size)]


def text_lines(text: str, notes: list[Note], item: int = 0, is_sdx: bool = False) -> list[Line]:
    start = Place(1, item=item)
    lines = from_json(text, start, notes)
    if lines is None:
        lines = from_xml(text, start, notes)
    if lines is None:
        if text.count("\n") > LINES:
            raise BadGrid(start, f"this is over the limit of {LINES:,} lines. Split the list.")
        rows = enumerate(text.split("\n"), 1)
        lines = [without_links(Line(Place(n, item=item), row), notes) for n, row in rows if row]
    return list(givens_only(lines, is_sdx, notes)) or [Line(start, "")]
