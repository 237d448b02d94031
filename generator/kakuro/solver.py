"""Deducing all that a level's techniques can, quickly, for a grid whose sums keep changing.

The order of steps does not matter here. From one try to the next most runs meet the same marks
again, so what a level makes of them is remembered.
"""

from operator import itemgetter

from generator.kakuro.pattern import Cells
from generator.kakuro.sums import Marks
from generator.kakuro.techniques import LEVEL_OF, TECHNIQUES
from generator.levels import LEVELS, Level

# Steps that find nothing which the named level's own steps do not.
_IMPLIED: dict[Level, list[str]] = {
    "beginner": ["last-square"],
    "easy": ["last-square", "no-repeat", "only-combination"],
    "medium": ["last-square", "no-repeat", "only-combination"],
    "hard": ["last-square", "no-repeat", "only-combination", "possible-digits", "needed-digit"],
    "expert": [name for name in LEVEL_OF if name != "placement"],
}
Changes = tuple[tuple[int, int], ...]  # places in a run, and their new marks


class Solver:
    def __init__(self, runs: list[Cells], level: Level) -> None:
        self.steps = [
            technique.narrow
            for technique in TECHNIQUES
            if LEVELS.index(technique.level) <= LEVELS.index(level)
            and technique.name not in _IMPLIED[level]
        ]
        self.readers = [itemgetter(*run) for run in runs]
        both: dict[int, int] = {}
        for index, run in enumerate(runs):
            for cell in run:
                both[cell] = both.get(cell, 0) + index
        self.crossings = [
            [(cell, both[cell] - index) for cell in run] for index, run in enumerate(runs)
        ]
        self.short_first = sorted(range(len(runs)), key=lambda index: len(runs[index]))
        self.known: list[dict[Marks, Changes]] = [{} for _ in range(46)]

    def narrow(self, totals: list[int], marks: list[int]) -> None:
        """Takes from `marks` all that the level can."""
        readers, known, crossings = self.readers, self.known, self.crossings
        queue = self.short_first[:]
        waiting = [True] * len(queue)
        for run in queue:
            waiting[run] = False
            before = readers[run](marks)
            changes = known[totals[run]].get(before)
            if changes is None:
                changes = known[totals[run]][before] = self._changes(totals[run], before)
            for place, mark in changes:
                cell, other = crossings[run][place]
                marks[cell] = mark
                if not waiting[other]:
                    waiting[other] = True
                    queue.append(other)

    def _changes(self, total: int, before: Marks) -> Changes:
        marks, settled = before, None
        while marks != settled and sum(map(int.bit_count, marks)) > len(marks):
            settled = marks
            for step in self.steps:
                marks = step(total, marks)
        return tuple([(place, mark) for place, mark in enumerate(marks) if mark != before[place]])
