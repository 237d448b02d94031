"""What a beginner knows. Like every line technique, these see only a line's open part."""

from generator.nonogram.lines import Marks, block
from generator.nonogram.model import Clue


def finished(clue: Clue, size: int, filled: int, empty: int) -> Marks:
    needed, whole = sum(clue), (1 << size) - 1
    if filled.bit_count() == needed:
        return 0, whole & ~filled
    if size - empty.bit_count() == needed:
        return whole & ~empty, 0
    return 0, 0


def overlap(clue: Clue, size: int, filled: int, empty: int) -> Marks:
    slack = size + 1 - sum(clue) - len(clue)
    sure = start = 0
    for run in clue:
        if run > slack:
            sure |= block(start + slack, run - slack)
        start += run + 1
    return sure, 0 if slack else (1 << size) - 1 & ~sure


def edge(clue: Clue, size: int, filled: int, empty: int) -> Marks:
    sure = crossed = 0
    if filled & 1:
        sure, crossed = block(0, clue[0]), 1 << clue[0]
    if filled >> size - 1:
        sure |= block(size - clue[-1], clue[-1])
        crossed |= 1 << size - clue[-1] >> 1
    return sure, crossed
