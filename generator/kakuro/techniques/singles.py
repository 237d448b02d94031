"""What a run's filled squares say at once."""

from generator.kakuro.sums import Marks, filled, keep, usable


def last_square(total: int, marks: Marks) -> Marks:
    held = filled(marks)
    if held.bit_count() != len(marks) - 1:
        return marks
    return keep(marks, usable(total, len(marks), held))


def no_repeat(total: int, marks: Marks) -> Marks:
    return keep(marks, ~filled(marks))
