"""How one kind's options are written in a printed code.

A code holds positions in these tables, so a released table may only grow at its ends. That is why
each spells its choices out, and does not borrow a list that has another job.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32


@dataclass(frozen=True)
class CodeField:
    """One form of one key's value, as small numbers."""

    key: str
    length: int
    pack: Callable[[Any], Sequence[int] | None]  # None if the value is not of this form
    unpack: Callable[[Sequence[int]], object]
    choices: tuple[object, ...] = ()


@dataclass(frozen=True)
class CodeTable:
    letter: str  # that starts the kind's codes
    fields: tuple[CodeField, ...]

    def __post_init__(self) -> None:
        if len(self.letter) != 1 or self.letter not in ALPHABET:
            raise ValueError(f"{self.letter!r} is not one of the signs {ALPHABET}")
        if len(self.fields) > len(ALPHABET):
            raise ValueError(f"table {self.letter} has more fields than one sign can name")
        for field in self.fields:
            if len(set(field.choices)) < len(field.choices):
                raise ValueError(f"table {self.letter} repeats a choice of {field.key}")


def choice_field(key: str, *choices: object) -> CodeField:
    def pack(value: object) -> list[int] | None:
        return [choices.index(value)] if value in choices else None

    return CodeField(key, 1, pack, lambda numbers: choices[numbers[0]], choices)


def pair_field(key: str) -> CodeField:
    return CodeField(key, 2, lambda value: value if isinstance(value, tuple) else None, list)


def places_field(key: str) -> CodeField:
    """Places in a list, counted from 1, as one bit each."""

    def unpack(numbers: Sequence[int]) -> list[int]:
        return [bit + 1 for bit in range(numbers[0].bit_length()) if numbers[0] >> bit & 1]

    return CodeField(key, 1, lambda places: [sum(1 << place - 1 for place in places)], unpack)
