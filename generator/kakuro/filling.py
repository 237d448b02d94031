"""Digits in a pattern, and small changes to them that never repeat a digit in a run."""

from generator.kakuro.pattern import Cells
from generator.kakuro.sums import ANY, digits_of, usable
from generator.rng import Rng

Change = tuple[tuple[int, int], ...]  # squares and their new digits
# The doubt in a square by its number of marks: roughly the logarithm, so that the last count most.
DOUBT = (0, 0, 10, 15, 19, 22, 24, 26, 28, 29)


class Filling:
    def __init__(self, runs: list[Cells], area: int) -> None:
        self.runs = runs
        self.through: dict[int, list[int]] = {}
        for index, run in enumerate(runs):
            for cell in run:
                self.through.setdefault(cell, []).append(index)
        self.white = sorted(self.through)
        self.digits = [0] * area
        self.totals = [0] * len(runs)
        self.held = [0] * len(runs)

    def free(self, cell: int) -> int:
        across, down = self.through[cell]
        return ANY & ~(self.held[across] | self.held[down])

    def scatter(self, rng: Rng) -> bool:
        """Fills the empty grid at random. False if some square was left no digit."""
        for cell in self.white:
            if not (free := self.free(cell)):
                return False
            self.apply(((cell, rng.choice(digits_of(free))),))
        return True

    def apply(self, change: Change) -> Change:
        """Makes the change, and returns the one that undoes it."""
        undo = []
        for cell, digit in change:
            old, self.digits[cell] = self.digits[cell], digit
            undo.append((cell, old))
            for run in self.through[cell]:
                self.totals[run] += digit - old
                self.held[run] ^= (1 << old ^ 1 << digit) >> 1
        return tuple(undo)

    def propose(self, cell: int, rng: Rng) -> Change:
        """Another digit for the square, which may swap with a square that has it. Empty if none."""
        old = self.digits[cell]
        digit = (old + rng.below(8)) % 9 + 1
        holding = [run for run in self.through[cell] if self.held[run] >> digit - 1 & 1]
        if not holding:
            return ((cell, digit),)
        if len(holding) == 1:
            other = next(each for each in self.runs[holding[0]] if self.digits[each] == digit)
            if not self.held[sum(self.through[other]) - holding[0]] >> old - 1 & 1:
                return ((cell, digit), (other, old))
        return ()

    def vagueness(self, change: Change) -> int:
        """The doubt that the sums alone leave in the runs which the change touches."""
        runs, totals, through = self.runs, self.totals, self.through
        doubt = 0
        for changed, _ in change:
            for run in through[changed]:
                digits = usable(totals[run], len(runs[run]))
                for cell in runs[run]:
                    other = sum(through[cell]) - run
                    doubt += DOUBT[(digits & usable(totals[other], len(runs[other]))).bit_count()]
        return doubt

    def attempt(self, change: Change, slack: int) -> Change:
        """Makes the change unless it adds over `slack` to the vagueness. Returns any undoing."""
        before = self.vagueness(change)
        undo = self.apply(change)
        if self.vagueness(change) <= before + slack:
            return undo
        self.apply(undo)
        return ()
