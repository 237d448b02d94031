"""Squares with only as many digits as there are squares use up those digits."""

from collections.abc import Iterator

from generator.kakuro.sums import Marks

LARGEST = 4


def closed_sets(marks: Marks) -> Iterator[int]:
    """The digits of each such group of squares that takes a mark from another square."""
    empty = [mark for mark in marks if mark & mark - 1]
    most = min(LARGEST, len(empty) - 1)
    groups = [(0, 0)]  # digits, and how many squares have no others
    for mark in empty:
        if mark.bit_count() > most:
            continue
        for digits, squares in groups[:]:
            size = (joined := digits | mark).bit_count()
            if size == squares + 1:
                if any(other & joined and other & ~joined for other in empty):
                    yield joined
            elif size <= most:
                groups.append((joined, squares + 1))


def subset(total: int, marks: Marks) -> Marks:
    for digits in closed_sets(marks):
        return tuple([mark & ~digits or mark for mark in marks])
    return marks
