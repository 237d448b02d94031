"""All that one line can tell: the squares on which every arrangement of its runs agrees.

A sweep forwards finds where each run can start after those before it, and a sweep backwards keeps
the starts that leave room for the rest. A position is the number of squares dealt with, each run
taking the gap after it, so a whole line ends at size + 1. All positions move at once, as bits.
"""

from collections.abc import Sequence

from generator.nonogram.lines import Marks, covered, room_for
from generator.nonogram.model import Clue


def _onwards(positions: int, blank: int) -> int:
    """A carry runs through the squares that may be empty."""
    return ((positions & blank) + blank ^ blank) | positions


def _back(positions: int, blank: int) -> int:
    stride = 1
    while more := positions >> stride & blank & ~positions:
        positions |= more
        blank &= blank >> stride
        stride *= 2
    return positions


def arrange(
    clue: Clue, size: int, filled: int, empty: int, allowed: Sequence[int] = ()
) -> tuple[list[int], Marks] | None:
    """Each run's starts, among any `allowed`, and the sure squares. None if nothing fits."""
    free, blank = (1 << size) - 1 & ~empty, (2 << size) - 1 & ~filled
    reached, starts = [_onwards(1, blank)], []
    for number, run in enumerate(clue):
        places = reached[-1] & room_for(run, free) & blank >> run
        starts.append(places & allowed[number] if allowed else places)
        reached.append(_onwards(starts[-1] << run + 1, blank))
    goal = 2 << size
    if not reached[-1] & goal:
        return None
    may_fill = may_cross = 0
    for number in range(len(clue), -1, -1):
        passed = _back(goal, blank) & reached[number]
        may_cross |= passed & passed >> 1 & blank
        if number:
            run = clue[number - 1]
            goal = starts[number - 1] = starts[number - 1] & passed >> run + 1
            may_fill |= covered(goal, run)
            may_cross |= goal << run
    return starts, (may_fill & ~may_cross, (1 << size) - 1 & ~may_fill)


def whole_line(clue: Clue, size: int, filled: int, empty: int) -> Marks:
    found = arrange(clue, size, filled, empty)
    return found[1] if found else (0, 0)
