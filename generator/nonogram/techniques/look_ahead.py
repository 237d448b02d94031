"""Edge logic: two neighbouring lines, read together.

Along an edge of the undecided area, each crossing line is settled up to the edge. So a filled
square there belongs to a known run, which either carries on into the next line or stops. A run on
the edge thus stamps a pattern on the next line, and cannot lie where that line's clue has no room
for the pattern. Nothing is followed any further than that.
"""

from generator.bits import members
from generator.nonogram.lines import Marks, block
from generator.nonogram.model import Clue
from generator.nonogram.techniques.whole_line import arrange

State = tuple[Clue, int, int, int]  # a line's clue, size, filled squares and crossed ones


def carries_on(crossing: State, place: int, step: int) -> bool:
    """Whether a run at `place` goes on to `place + step`, in a line that is settled behind it."""
    clue, size, filled, _ = crossing
    behind = block(0, place) if step > 0 else block(place + 1, size - place - 1)
    count = (filled & behind).bit_count() + 1
    for run in clue[::step]:
        count -= run
        if count <= 0:
            break
    return count < 0


def look_ahead(line: State, beside: State, going_on: int, stopping: int) -> Marks:
    """What is sure in `line`, given the squares whose crossing runs would go on or stop."""
    clue, size, filled, empty = beside
    found = arrange(*line)
    if not found:
        return 0, 0
    allowed = found[0]
    for number, run in enumerate(line[0]):
        for start in members(allowed[number]):
            on, off = block(start, run) & going_on, block(start, run) & stopping
            if on | off and not arrange(clue, size, filled | on, empty | off):
                allowed[number] ^= 1 << start
    found = arrange(*line, allowed)
    return found[1] if found else (0, 0)
