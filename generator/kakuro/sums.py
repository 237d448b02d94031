"""The ways to make a sum. A set of digits is a mask, in which bit 0 stands for the digit 1."""

from functools import cache

Marks = tuple[int, ...]  # the digits still possible in each square of a run
ANY = 511


@cache
def digits_of(mask: int) -> tuple[int, ...]:
    return tuple(digit for digit in range(1, 10) if mask >> digit - 1 & 1)


@cache
def _sets_by_sum(length: int) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for mask in range(ANY + 1):
        if mask.bit_count() == length:
            found.setdefault(sum(digits_of(mask)), []).append(mask)
    return found


@cache
def ways(total: int, length: int, held: int = 0) -> tuple[int, ...]:
    """The sets of digits that complete a run which already has the digits `held`."""
    return tuple(way ^ held for way in _sets_by_sum(length).get(total, ()) if way & held == held)


@cache
def usable(total: int, length: int, held: int = 0) -> int:
    """The digits in any of those sets."""
    digits = 0
    for way in ways(total, length, held):
        digits |= way
    return digits


def filled(marks: Marks) -> int:
    """The digits of the squares that have one mark left."""
    held = 0
    for mark in marks:
        if not mark & mark - 1:
            held |= mark
    return held


def keep(marks: Marks, digits: int) -> Marks:
    """The marks with only these digits left in the empty squares."""
    return tuple([mark & digits if mark & mark - 1 else mark for mark in marks])
