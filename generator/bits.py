"""Integers as sets of small numbers."""

from collections.abc import Iterable


def members(mask: int) -> list[int]:
    """The set bits, lowest first."""
    found = []
    while mask:
        found.append(highest := mask.bit_length() - 1)
        mask ^= 1 << highest
    found.reverse()
    return found


def mask_of(numbers: Iterable[int]) -> int:
    mask = 0
    for number in numbers:
        mask |= 1 << number
    return mask
