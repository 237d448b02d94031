"""Count a futoshiki's solutions by a search that knows nothing of the techniques.

Each cell has its digits as bits. The rules only ever remove a digit that no solution has, and each
branch splits a cell's digits in two, so every solution is met exactly once. The search branches
where it has failed most. If it runs long, it stops, drops every digit that breaks a rule as soon as
it is tried, and starts again with more patience. A search that was cut short gives no count.
"""

from collections.abc import Sequence
from itertools import product

FIRST_PATIENCE = 100  # dead ends


def count_solutions(
    size: int, less: Sequence[Sequence[int]], givens: Sequence[int], limit: int = 2
) -> int:
    """How many solutions there are, counting no further than `limit`."""
    search = _Search(size, less)
    cells = [1 << digit - 1 if digit else search.full for digit in givens]
    patience = FIRST_PATIENCE
    while True:
        search.failures_left = patience
        found = search.count(cells.copy(), set(range(size * size)), limit)
        if search.failures_left or found == limit:
            return found
        if not search.shave(cells):
            return 0
        patience *= 3


class _Search:
    def __init__(self, size: int, less: Sequence[Sequence[int]]) -> None:
        area = size * size
        self.full = (1 << size) - 1
        self.lines = [range(start, start + size) for start in range(0, area, size)]
        self.lines += [range(start, area, size) for start in range(size)]
        self.lines_of = [(cell // size, size + cell % size) for cell in range(area)]
        self.larger: list[list[int]] = [[] for _ in range(area)]
        self.smaller: list[list[int]] = [[] for _ in range(area)]
        self.trouble = [1] * area
        self.failures_left = 0
        for small, large in less:
            self.larger[small].append(large)
            self.smaller[large].append(small)
            self.trouble[small] += 1
            self.trouble[large] += 1

    def count(self, cells: list[int], changed: set[int], limit: int) -> int:
        if not self._narrow(cells, changed):
            self.failures_left -= 1
            return 0
        undecided = [cell for cell, digits in enumerate(cells) if digits & digits - 1]
        if not undecided:
            return 1
        cell = min(undecided, key=lambda each: cells[each].bit_count() / self.trouble[each])
        upper = cells[cell]
        for _ in range(upper.bit_count() // 2):
            upper &= upper - 1
        found = 0
        for half in (cells[cell] ^ upper, upper):
            if found < limit and self.failures_left:
                branch = cells.copy()
                branch[cell] = half
                found += self.count(branch, {cell}, limit - found)
        return found

    def shave(self, cells: list[int]) -> bool:
        """Drop the digits that fail at once. False if that leaves no solution."""
        before: list[int] = []
        sound = self._narrow(cells, set(range(len(cells))))
        while sound and cells != before:
            before = cells.copy()
            for cell, digit in product(range(len(cells)), range(self.full.bit_length())):
                if sound and cells[cell] >> digit & 1 and cells[cell] != 1 << digit:
                    trial = cells.copy()
                    trial[cell] = 1 << digit
                    if not self._narrow(trial, {cell}):
                        cells[cell] ^= 1 << digit
                        sound = self._narrow(cells, {cell})
        return sound

    def _narrow(self, cells: list[int], changed: set[int]) -> bool:
        """Apply the rules until nothing changes. False if one is broken."""
        lines: set[int] = set()
        while changed or lines:
            if changed:
                cell = changed.pop()
                lines.update(self.lines_of[cell])
                blamed = self._across_signs(cells, cell, changed)
            else:
                blamed = self._along(cells, self.lines[lines.pop()], changed)
            for cell in blamed:
                self.trouble[cell] += 1
            if blamed:
                return False
        return True

    def _across_signs(self, cells: list[int], cell: int, changed: set[int]) -> Sequence[int]:
        """The cells at fault, if any."""
        digits = cells[cell]
        above, below = -2 * (digits & -digits), (1 << digits.bit_length() - 1) - 1
        for others, allowed in ((self.larger[cell], above), (self.smaller[cell], below)):
            for other in others:
                if cells[other] & ~allowed:
                    cells[other] &= allowed
                    changed.add(other)
                    if not cells[other]:
                        return cell, other
        return ()

    def _along(self, cells: list[int], line: range, changed: set[int]) -> Sequence[int]:
        once = twice = taken = 0
        for cell in line:
            digits = cells[cell]
            twice |= once & digits
            once |= digits
            if not digits & digits - 1:
                if taken & digits:
                    return line
                taken |= digits
        if once != self.full:
            return line
        lone = once & ~twice & ~taken
        if lone or twice & taken:
            for cell in line:
                digits = cells[cell]
                if digits & digits - 1 and digits & (taken | lone):
                    cells[cell] = digits & lone or digits & ~taken
                    if not cells[cell] or (digits & lone).bit_count() > 1:
                        return line
                    changed.add(cell)
        return ()
