"""The cells of an XLSX workbook, as people typed them."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from decimal import Decimal
from pathlib import Path
from typing import Any

from makebook.errors import InputError, refusal
from makebook.files.reading import OLD_OFFICE, ZIP
from makebook.limits import MB

UNPACKED_BYTES = 50 * MB
CELLS = 1_000_000  # counting the empty ones that come before others, and empty rows
EXACT_DIGITS = 15  # of a number in a spreadsheet
ROUNDED = (
    f"a spreadsheet keeps only the first {EXACT_DIGITS} digits of a number, so the rest of this "
    "one is lost. Format the cell as Text, then type or paste it again."
)

_OTHER_PROGRAMS = {
    "content.xml": "an OpenDocument file, such as .ods",
    "Index/Document.iwa": "an Apple Numbers or Pages file",
    "Index.zip": "an Apple Numbers or Pages file",
    "xl/workbook.bin": "a binary Excel file (.xlsb)",
    "word/document.xml": "a Word file",
}
_SAVE_AS = "Save or export it as .xlsx or CSV."


def is_workbook(data: bytes) -> bool:
    """Whether it is packed as spreadsheets are, even one that cannot be read."""
    return data.startswith((ZIP, OLD_OFFICE))


def workbook_rows(data: bytes, path: Path) -> list[tuple[str, int, list[str]]]:
    """(sheet, row from 1, cells)"""
    if data.startswith(OLD_OFFICE):
        raise refusal(
            path,
            "this is an old Excel or Word file (.xls, .doc), or has a password. "
            "Save it as .xlsx or CSV, without a password.",
        )
    try:
        _check_archive(data, path)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it skips
            return list(_rows(data, path))
    except InputError:
        raise
    except Exception:  # damage surfaces from zipfile, zlib, the XML parser and openpyxl alike
        raise refusal(
            path, f"this spreadsheet is damaged. Open it in its own program. {_SAVE_AS}"
        ) from None


def _check_archive(data: bytes, path: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names, parts = archive.namelist(), archive.infolist()
        if "xl/workbook.xml" not in names:
            known = (what for name, what in _OTHER_PROGRAMS.items() if name in names)
            if what := next(known, None):
                raise refusal(path, f"this is {what}. {_SAVE_AS}")
            raise refusal(path, "this is a zip file. Unpack it, and name a file that is in it.")
        if sum(part.file_size for part in parts) > UNPACKED_BYTES:
            raise refusal(
                path,
                f"unpacked, this spreadsheet is over the limit of {UNPACKED_BYTES // MB} MB. "
                "Copy the cells that you need to a new one.",
            )
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile  # other methods unpack without a bound
            with archive.open(part) as file:
                # Only a document type can declare entities, and no spreadsheet program writes one.
                content = file.read(part.file_size + 1).replace(b"\0", b"")
            if b"<!DOCTYPE" in content and not part.filename.startswith("xl/media/"):
                raise zipfile.BadZipFile


def _rows(data: bytes, path: Path) -> Iterator[tuple[str, int, list[str]]]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    results, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=only, keep_links=False)
        for only in (True, False)
    )
    seen = 0
    sheets: Iterator[tuple[Any, Any]] = zip(results.worksheets, formulas.worksheets)
    for sheet, written in sheets:
        sheet.reset_dimensions()  # some programs state a wrong size
        written.reset_dimensions()
        for number, (cells, sources) in enumerate(zip(sheet.rows, written.rows), 1):
            if (seen := seen + max(1, len(cells))) > CELLS:
                raise refusal(
                    path,
                    f"this spreadsheet is over the limit of {CELLS:,} cells. "
                    "Copy those that you need to a new one.",
                )
            for cell, source in zip(cells, sources):
                if fault := _fault(cell, source):
                    raise refusal(path, f'sheet "{sheet.title}", cell {source.coordinate}: {fault}')
            yield sheet.title, number, [_text(cell) for cell in cells]


def _fault(cell: Any, source: Any) -> str | None:
    if cell.data_type == "e":
        return f"this cell shows the error {cell.value}. Correct it."
    if cell.value is None and source.data_type == "f" and cell.data_type == "n":
        return "this formula has no saved result. Open the file in a spreadsheet program and save."
    if isinstance(cell.value, int | float) and abs(cell.value) >= 10**EXACT_DIGITS:
        return ROUNDED
    return None


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        number = Decimal(f"{value:.{EXACT_DIGITS}g}")
        if cell.number_format.endswith("%"):
            return f"{(100 * number).normalize():f}%"
        padded = re.fullmatch("0+", cell.number_format)  # which keeps the zeros of 007
        return f"{number:f}".zfill(len(cell.number_format) if padded else 0)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value)
