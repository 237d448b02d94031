"""Reasoning from the sets of digits that make a sum, one of which the run must hold."""

from collections.abc import Sequence

from generator.kakuro.sums import ANY, Marks, filled, keep, usable, ways


def only_combination(total: int, marks: Marks) -> Marks:
    sets = ways(total, len(marks), filled(marks))
    return keep(marks, sets[0]) if len(sets) == 1 else marks


def possible_digits(total: int, marks: Marks) -> Marks:
    return keep(marks, usable(total, len(marks), filled(marks)))


def needed_digit(total: int, marks: Marks) -> Marks:
    return _place_needed(marks, ways(total, len(marks), filled(marks)))


def combination_fit(total: int, marks: Marks) -> Marks:
    empty = [mark for mark in marks if mark & mark - 1]
    offered = digits = 0
    for mark in empty:
        offered |= mark
    fitting = []
    for way in ways(total, len(marks), filled(marks)):
        if way & offered == way and all(map(way.__and__, empty)):
            fitting.append(way)
            digits |= way
    narrowed = keep(marks, digits)
    return narrowed if narrowed != marks else _place_needed(marks, fitting)


def _place_needed(marks: Marks, sets: Sequence[int]) -> Marks:
    needed = ANY
    for way in sets:
        needed &= way
    if not needed:
        return marks
    seen = 0
    for mark in marks:
        needed &= ~(seen & mark)
        seen |= mark
    return tuple([mark & needed or mark for mark in marks])
