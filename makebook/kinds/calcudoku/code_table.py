"""The options in a calcudoku's printed code. Only ever add at the ends."""

from collections.abc import Sequence

from makebook.kinds.code_table import CodeField, CodeTable, choice_field

_BITS = "+-*/"


def _pack(operations: Sequence[str]) -> list[int]:
    return [sum(1 << _BITS.index(op) for op in operations)]


def _unpack(numbers: Sequence[int]) -> list[str]:
    return [op for bit, op in enumerate(_BITS) if numbers[0] >> bit & 1]


CODES = CodeTable(
    "Q", (choice_field("size", 3, 4, 5, 6, 7, 8, 9), CodeField("operations", 1, _pack, _unpack))
)
