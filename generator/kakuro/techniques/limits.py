"""Arithmetic on the marks: a square takes what the run's other squares leave of its sum."""

from generator.kakuro.sums import Marks, digits_of


def partner(total: int, marks: Marks) -> Marks:
    empty = [place for place, mark in enumerate(marks) if mark & mark - 1]
    if len(empty) != 2:
        return marks
    rest = total - sum([mark.bit_length() for mark in marks if not mark & mark - 1])
    narrowed = list(marks)
    for place, other in (empty, empty[::-1]):
        partners = [rest - digit for digit in digits_of(marks[other]) if digit < rest != 2 * digit]
        narrowed[place] &= sum([1 << digit - 1 for digit in partners])
    return tuple(narrowed)


def high_low(total: int, marks: Marks) -> Marks:
    lows = [(mark & -mark).bit_length() for mark in marks]
    highs = [mark.bit_length() for mark in marks]
    rise, fall = total - sum(lows), sum(highs) - total
    if rise > 7 and fall > 7:
        return marks
    return tuple(
        [
            mark & (1 << low + rise) - 1 & -1 << max(high - fall - 1, 0)
            for mark, low, high in zip(marks, lows, highs, strict=True)
        ]
    )
