"""Spreadsheets and CSV files, as rows of text."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

from makebook.errors import refusal
from makebook.files.reading import read_bytes, text_of
from makebook.files.workbooks import is_workbook, workbook_rows

_SEPARATORS = "\t;,|"  # the earlier wins a tie: text holds more commas than semicolons
_SAMPLE_ROWS = 200


@dataclass(frozen=True)
class Row:
    number: int  # from 1: the sheet's row, or the file's line
    cells: tuple[str, ...]  # from the first column to the last that holds anything
    sheet: str = ""


def read_table(path: Path, limit: int) -> list[Row]:
    """The rows that hold anything, of every sheet. The content decides the format, not the name."""
    return table_of(read_bytes(path, limit), path)


def table_of(data: bytes, path: Path) -> list[Row]:
    found = workbook_rows(data, path) if is_workbook(data) else _csv_rows(text_of(data, path), path)
    rows = []
    for sheet, number, typed in found:
        cells = [cell.strip() for cell in typed]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, tuple(cells), sheet))
    return rows


def _csv_rows(text: str, path: Path) -> list[tuple[str, int, list[str]]]:
    if declared := re.match(r'"?sep=(.)"?(?=\n|\Z)', text, re.IGNORECASE):
        text = text[declared.end() :]
    separator = declared[1] if declared else _separator(text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(("", line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise refusal(
            path,
            'a cell here starts with a " but does not end with one, or is far too long. '
            "Correct it, or save the file again from a spreadsheet program.",
            line,
        ) from None
    return rows


def _separator(text: str) -> str:
    """The sign that most rows have outside their quotes."""
    rows = re.sub(r'"[^"]*"', "", text).split("\n", _SAMPLE_ROWS)[:_SAMPLE_ROWS]
    counts = {sign: sum(sign in row for row in rows) for sign in _SEPARATORS}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ","
