"""Which way text runs, by Unicode's bidirectional algorithm.

Each character has a level: even runs left to right, and odd right to left.
"""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypeVar

import regex
from bidi import get_base_level, get_display  # type: ignore[import-untyped]

T = TypeVar("T")

CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_MARKS = "\u200e\u200f"  # each gives a line its direction: left to right, right to left
_OVERRIDES, _END_OVERRIDE = "\u202d\u202e", "\u202c"
_TURNING = regex.compile(rf"[\p{{bc=R}}\p{{bc=AL}}\p{{bc=AN}}{CONTROLS}]")


def is_mixed(text: str) -> bool:
    """Whether any of it may run right to left."""
    return not text.isascii() and bool(_TURNING.search(text))


def is_rtl(text: str) -> bool:
    """Whether a paragraph runs right to left, as its first letter decides."""
    return is_mixed(text) and bool(get_base_level(text))


def turned(text: str) -> str:
    """For a book that runs right to left: a paragraph with any such words runs that way too,
    though it start with a Latin letter."""
    return "\n".join(
        _MARKS[1] + row if is_mixed(row) and not is_rtl(row) else row for row in text.split("\n")
    )


def levels(text: str) -> list[int]:
    if not is_mixed(text):
        return [0] * len(text)
    # The library gives its levels only in this report, and there for each byte of UTF-8.
    report = get_display(text, debug=True).rpartition(" levels: [")[2].partition("]")[0]
    by_byte = zip(text.encode(), regex.findall(r"\d+", report), strict=True)
    return [int(level) for byte, level in by_byte if not 0x80 <= byte < 0xC0]


def left_to_right(items: Sequence[tuple[int, T]]) -> list[T]:
    """(level, item) in the order of reading, to the items as they stand on the line."""
    order = list(items)
    for depth in range(max((level for level, _ in order), default=0), 0, -1):
        groups = groupby([(pair[0] >= depth, pair) for pair in order], itemgetter(0))
        order = [pair for turn, group in groups for _, pair in list(group)[:: -1 if turn else 1]]
    return [item for _, item in order]


def standing_alone(paragraph: str, spans: Sequence[tuple[int, int]]) -> list[str]:
    """These lines of a paragraph. One that would run otherwise without the rest of it gets
    invisible controls, which hold its direction and order."""
    if not is_mixed(paragraph):
        return [paragraph[start:end] for start, end in spans]
    whole, rtl = levels(paragraph), is_rtl(paragraph)
    lines = []
    for start, end in spans:
        line, wanted = paragraph[start:end], whole[start:end]
        if is_rtl(line) != rtl or levels(line) != wanted:
            line = _MARKS[rtl] + _overridden(line, wanted, rtl)
        lines.append(line)
    return lines


def _overridden(line: str, wanted: Sequence[int], base: int) -> str:
    """Everything goes two levels deeper, which keeps its order and puts it under an override."""
    parts, depth = [], base
    for sign, level in zip(line, wanted):
        if sign not in CONTROLS:
            parts += [_OVERRIDES[deeper % 2] for deeper in range(depth + 1, level + 3)]
            parts += _END_OVERRIDE * (depth - level - 2), sign
            depth = level + 2
    return "".join(parts)


def without_controls(text: str) -> str:
    return text if text.isascii() else text.translate(dict.fromkeys(map(ord, CONTROLS)))
