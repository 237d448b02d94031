"""Reading files as people really save them."""

import codecs
import re
from pathlib import Path

from makebook.errors import refusal
from makebook.limits import MB

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_NOT_TEXT = {
    ZIP: "a Word, Excel or zip file",
    OLD_OFFICE: "a Word or Excel file",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
}


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise refusal(path, "this is a folder. Name a file in it.")
        too_large = path.stat().st_size > limit
        with path.open("rb") as file:
            data = b"" if too_large else file.read(limit + 1)
    except FileNotFoundError:
        raise refusal(path, "there is no such file. Check its name and folder.") from None
    except OSError as error:
        raise refusal(path, f"this file cannot be read: {error.strerror}.") from None
    if too_large or len(data) > limit:
        raise refusal(path, f"this file is over the limit of {limit // MB} MB. Use a smaller one.")
    return data


def read_text(path: Path, limit: int) -> str:
    return text_of(read_bytes(path, limit), path)


def text_of(data: bytes, path: Path) -> str:
    """The text with plain line ends, from UTF-8, UTF-16 or UTF-32."""
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise refusal(path, f"this is {what}, not plain text. Save it as plain text or CSV.")
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        raise refusal(
            path,
            "this line has a character that is not UTF-8, so it could be misread. "
            "Save the file with the encoding UTF-8.",
            data[: error.start].count(b"\n") + 1,
        ) from None
    return plain_text(text)


def encoding_of(data: bytes) -> str:
    """With its byte order, so that a mark is decoded too, and can be written back."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if encoding == "utf-8" and max(even, odd) > len(data) / 8:
        encoding = "utf-16-le" if odd > even else "utf-16-be"
    return encoding


def plain_text(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\ufeff", "").rstrip("\x1a")
    return re.sub(r"\A```\w*|^```\s*\Z", "", text, flags=re.MULTILINE)  # copied with its code fence
