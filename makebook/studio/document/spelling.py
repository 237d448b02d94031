"""Writing a value as a person would, in a form that reads back as it was given."""

import json
import re
from typing import Any

LONGEST_ROW = 70  # of a list on one line
_UNSEEN = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\xa0\u2000-\u200b\u2028\u2029\u3000\ufeff\ufffe\uffff]"
)
_NOT_PLAIN = re.compile(
    r"""^(?!-\d)[-\s?:,\[\]{}#&*!|>'"%@`“”„‘’]|[\s:]$|: | #|\n|^(~|<<|=|\.\.\..*)?$"""
)
# What an editor or another YAML reader would take for something else.
_MISREAD = re.compile(r"(?i:yes|no|on|off|null)|0[\d_]+|\d+(:\d+)+|\d{4}-\d\d-\d\d")


def inline(value: Any, in_brackets: bool = False, quote: str = "") -> str:
    """On one line. `quote` is the style to keep."""
    if isinstance(value, dict):
        pairs = (f"{inline(key, True)}: {inline(item, True)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    if value is None:
        return "~"
    text = str(value)
    if "\n" not in text and not _UNSEEN.search(text):
        if quote == "'":
            return "'" + text.replace("'", "''") + "'"
        breaks_out = in_brackets and re.search(r"[,\[\]{}?:]", text)
        if not (quote == '"' or breaks_out or _NOT_PLAIN.search(text) or _MISREAD.fullmatch(text)):
            return text
    return _UNSEEN.sub(lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(text, ensure_ascii=False))


def after_key(value: Any, indent: int, spread: bool = False) -> str:
    """What follows the colon of a key in this column. A `spread` list has a line for each item."""
    inner = " " * (indent + 2)
    if isinstance(value, dict) and value:
        return "".join(f"\n{inner}{pair(key, item, indent + 2)}" for key, item in value.items())
    if isinstance(value, list) and value and (spread or not _is_short(value)):
        return "".join(f"\n{inner}-{after_dash(item, indent + 2)}" for item in value)
    if isinstance(value, str) and _suits_block(value):
        rows = value.removesuffix("\n").split("\n")
        sign = " |" if value.endswith("\n") else " |-"
        return sign + "".join(f"\n{inner}{row}" if row else "\n" for row in rows)
    return " " + inline(value)


def after_dash(value: Any, indent: int) -> str:
    if isinstance(value, dict) and value:
        return " " + after_key(value, indent).lstrip()
    return " " + inline(value) if isinstance(value, list) else after_key(value, indent)


def pair(key: str, value: Any, indent: int) -> str:
    if key == "difficulty":
        return f"{key}: {inline(value)}"
    return f"{inline(key)}:{after_key(value, indent)}"


def _is_short(items: list[Any]) -> bool:
    return not any(isinstance(item, dict) for item in items) and len(inline(items)) <= LONGEST_ROW


def _suits_block(text: str) -> bool:
    is_tidy = text.removesuffix("\n") == text.strip() and not _UNSEEN.search(text)
    return "\n" in text.strip() and is_tidy
