"""Where the first and the last run of a line can be."""

from generator.nonogram.lines import Marks, block, covered, first, room_for
from generator.nonogram.model import Clue


def reach(clue: Clue, size: int, filled: int, empty: int) -> Marks:
    if not filled:
        return 0, 0
    sure = crossed = 0
    head, tail = first(filled), filled.bit_length()
    # No whole run and its gap fit before a square this near the end, so it is in the end's run.
    if head <= clue[0]:
        sure |= block(head, clue[0] - head)
        crossed |= block(0, max(0, head + first(~(filled >> head)) - clue[0]))
    if size - tail <= clue[-1]:
        sure |= block(size - clue[-1], tail - size + clue[-1])
        crossed |= -1 << (~filled & block(0, tail)).bit_length() + clue[-1]
    if len(clue) == 1:
        sure |= block(head, tail - head)
        crossed |= block(0, max(0, tail - clue[0])) | -1 << head + clue[0]
    return sure, crossed


def gap(clue: Clue, size: int, filled: int, empty: int) -> Marks:
    if not empty:
        return 0, 0
    free, shortest = (1 << size) - 1 & ~empty, min(clue)
    crossed = ~covered(room_for(shortest, free), shortest)
    crossed |= block(0, first(room_for(clue[0], free)))
    return 0, crossed | -1 << room_for(clue[-1], free).bit_length() - 1 + clue[-1]
