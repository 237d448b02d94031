"""A whole sudoku position in one integer, and the bit tricks that work on it.

Every rule has the form "exactly one of these": a cell takes one digit, and a unit has one place
for each digit. Each rule owns a field with one bit per candidate, topped by a guard bit that stays
set while the rule is open. A candidate has a bit in each of its rules, so placing it is one AND.
Subtracting 1 from all open fields at once finds every naked and hidden single, and every
contradiction, whatever shape the units have.

Here digits count from 0, and a candidate is `cell * size + digit`.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache

from generator.bits import mask_of, members
from generator.sudoku.model import Rules, Unit

BROKEN = 0  # the position after a contradiction


class Bitboard:
    def __init__(self, rules: Rules) -> None:
        self.size = size = rules.size
        self.area = size * size
        named = _units(rules)
        self.unit_names = list(named)
        self.units = list(named.values())
        self.unit_masks = [mask_of(unit) for unit in self.units]

        self.fields = [[cell * size + digit for digit in range(size)] for cell in range(self.area)]
        self.fields += [[c * size + d for c in unit] for unit in self.units for d in range(size)]
        self._shifts = range(0, len(self.fields) * (size + 1), size + 1)
        self._guards = mask_of(shift + size for shift in self._shifts)
        self.start = (1 << self._shifts.stop) - 1
        self._owner = [candidate for field in self.fields for candidate in (*field, -1)]

        self._bits = [0] * (self.area * size)
        for shift, field in zip(self._shifts, self.fields):
            for offset, candidate in enumerate(field):
                self._bits[candidate] |= 1 << shift + offset
        settled = [0] * len(self._bits)
        for shift, field in zip(self._shifts, self.fields):
            rivals = sum(self._bits[candidate] for candidate in field) | 1 << shift + size
            for candidate in field:
                settled[candidate] |= rivals
        self._unaffected = [self.start ^ mask for mask in settled]
        self._placing = [mask | own for mask, own in zip(self._unaffected, self._bits)]

    @cached_property
    def peers(self) -> list[int]:
        """For each cell, the cells that share a unit with it."""
        peers = [0] * self.area
        for unit, mask in zip(self.units, self.unit_masks):
            for cell in unit:
                peers[cell] |= mask ^ 1 << cell
        return peers

    def position(self, clues: Iterable[tuple[int, int]]) -> int:
        """The position with these (cell, digit from 1) placed. Positions combine with AND."""
        state = self.start
        for cell, digit in clues:
            if digit:
                state &= self._placing[cell * self.size + digit - 1]
        return state

    def place(self, state: int, candidate: int) -> int:
        return state & self._placing[candidate]

    def remove(self, state: int, candidate: int) -> int:
        return state & ~self._bits[candidate]

    def is_solved(self, state: int) -> bool:
        return state != BROKEN and not state & self._guards

    def singles(self, state: int) -> list[int]:
        """The candidates that are the last of some open rule, in a sound position."""
        guards = state & self._guards
        ones = guards >> self.size
        lone = guards ^ ((state & state - ones) - ones) & guards
        bits = state & lone - (lone >> self.size)
        found = []
        while bits:
            found.append(candidate := self._owner[bits.bit_length() - 1])
            bits &= self._unaffected[candidate]
        return found

    def settle(self, state: int) -> int:
        """Place singles until none is left. This is the hot loop, so `singles` is inlined."""
        size, every_guard = self.size, self._guards
        owner, placing, unaffected = self._owner, self._placing, self._unaffected
        while guards := state & every_guard:
            ones = guards >> size
            less_one = state - ones
            if less_one & guards != guards:
                return BROKEN
            lone = guards ^ ((state & less_one) - ones) & guards
            if not lone:
                break
            bits = state & lone - (lone >> size)
            while bits:
                candidate = owner[bits.bit_length() - 1]
                state &= placing[candidate]
                bits &= unaffected[candidate]
        return state

    def search(
        self, state: int, arrange: Callable[[list[int]], list[int]], budget: int
    ) -> Iterator[int]:
        """Solutions by backtracking, until `budget` guesses are spent. `arrange` orders guesses."""
        stack = [state]
        while stack and budget:
            budget -= 1
            state = self.settle(stack.pop())
            if self.is_solved(state):
                yield state
            elif state != BROKEN:
                guesses = arrange(self._tightest_rule(state))
                stack += [state & self._placing[guess] for guess in reversed(guesses)]

    def _tightest_rule(self, state: int) -> list[int]:
        guards = state & self._guards
        ones = guards >> self.size
        rest = state & state - ones
        while True:  # strike one candidate from every rule, until some rule has none left
            rest &= rest - ones
            if emptied := guards ^ (rest - ones) & guards:
                shift = emptied.bit_length() - 1 - self.size
                offsets = members(state >> shift & (1 << self.size) - 1)
                return [self._owner[shift + offset] for offset in offsets]

    def open_fields(self, state: int) -> list[int]:
        """The candidates of every rule, as a mask each; 0 for a rule that is met."""
        guards = state & self._guards
        return self._split(state & guards - (guards >> self.size), len(self.fields))

    def cell_masks(self, state: int) -> list[int]:
        """The digits that each cell may hold, or does hold."""
        return self._split(state, self.area)

    def _split(self, state: int, fields: int) -> list[int]:
        """In two stages, since each shift of the whole position copies all of it."""
        size, full = self.size, (1 << self.size) - 1
        within, run = self._shifts[:size], (1 << self._shifts[size]) - 1
        runs = [state >> shift & run for shift in self._shifts[:fields:size]]
        return [part >> shift & full for part in runs for shift in within]

    def digits(self, solved: int) -> tuple[int, ...]:
        return tuple(mask.bit_length() for mask in self.cell_masks(solved))

    def empty_cells(self, state: int) -> int:
        return (state & self._guards & (1 << self._shifts[self.area]) - 1).bit_count()


def _units(rules: Rules) -> dict[Unit, list[int]]:
    size, area = rules.size, rules.size**2
    units = {("row", row): list(range(row * size, (row + 1) * size)) for row in range(size)}
    units |= {("column", column): list(range(column, area, size)) for column in range(size)}
    regions = rules.region_map()
    units |= {("box", box): [c for c in range(area) if regions[c] == box] for box in range(size)}
    if rules.variant == "diagonal":
        units["diagonal", 0] = list(range(0, area, size + 1))
        units["diagonal", 1] = list(range(size - 1, area - 1, size - 1))
    return units


_shared = lru_cache(maxsize=4)(Bitboard)


def bitboard_for(rules: Rules) -> Bitboard:
    """Cages are no part of the tables, so every killer shares the classic ones."""
    variant = "classic" if rules.variant == "killer" else rules.variant
    return _shared(Rules(rules.size, variant, rules.regions))
