"""Steps within a line that need no thought about which run a block is."""

from generator.bits import members
from generator.nonogram.lines import Marks, block, first, room_for
from generator.nonogram.model import Clue


def longest(clue: Clue, size: int, filled: int, empty: int) -> Marks:
    most, crossed = max(clue), 0
    for square in members((filled << 1 | filled >> 1) & ~(filled | empty)):
        if room_for(most + 1, filled | 1 << square):
            crossed |= 1 << square
    return 0, crossed


def packing(clue: Clue, size: int, filled: int, empty: int) -> Marks:
    """No run starts before its place when all are pushed back, nor after it when pushed on."""
    if not filled | empty:
        return 0, 0
    free = (1 << size) - 1 & ~empty
    places = [room_for(run, free) & ~(filled << 1 | filled >> run) for run in clue]
    earliest, start = [], 0
    for run, starts in zip(clue, places):
        start += first(starts >> start)
        earliest.append(start)
        start += run + 1
    sure, reached, latest = 0, 0, size + 1
    for run, starts, soonest in zip(clue[::-1], places[::-1], earliest[::-1]):
        latest = (starts & block(0, latest - run)).bit_length() - 1
        sure |= block(soonest, run) & block(latest, run)
        reached |= block(soonest, latest + run - soonest)
    return sure, ~reached
