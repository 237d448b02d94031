"""A mark stays only if some way of making the sum can be laid out in the run with it.

A family of digit sets is one number, with bit `mask` set for each member, so that a shift adds a
digit to every member at once. Going forwards finds the sets that the first squares can hold, and
going backwards those that the later squares can complete. A mark stays if it joins the two.
"""

from functools import cache

from generator.kakuro.sums import ANY, Marks, digits_of, ways


@cache
def _family_without(bit: int) -> int:
    return sum(1 << mask for mask in range(ANY + 1) if not mask & bit)


@cache
def _choices(mark: int) -> tuple[tuple[int, int], ...]:
    return tuple((1 << digit - 1, _family_without(1 << digit - 1)) for digit in digits_of(mark))


@cache
def _family_making(total: int, length: int) -> int:
    return sum(1 << way for way in ways(total, length))


def placement(total: int, marks: Marks) -> Marks:
    starts = [1]
    for mark in marks[:-1]:
        before, after = starts[-1], 0
        for bit, without in _choices(mark):
            after |= (before & without) << bit
        starts.append(after)
    wanted = _family_making(total, len(marks))
    narrowed = []
    for mark in reversed(marks):
        before, kept, leading = starts.pop(), 0, 0
        for bit, without in _choices(mark):
            if joining := wanted >> bit & without & before:
                kept |= bit
                leading |= joining
        wanted = leading
        narrowed.append(kept)
    return tuple(reversed(narrowed))
