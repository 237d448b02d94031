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
from itertools import chain
from operator import itemgetter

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
        self.pickers = [itemgetter(*unit) for unit in self.units]  # a unit's share of a grid
        self.unit_masks = [mask_of(unit) for unit in self.units]

        self.fields = [[cell * size + digit for digit in range(size)] for cell in range(self.area)]
        self.fields += [[c * size + d for c in unit] for unit in self.units for d in range(size)]
        self._shifts = range(0, len(self.fields) * (size + 1), size + 1)
        self._guards = mask_of(shift + size for shift in self._shifts)
        self._cell_guards = self._guards & (1 << self._shifts[self.area]) - 1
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
        return state ^ state & self._bits[candidate]

    def is_empty(self, state: int, cell: int) -> bool:
        return state & 1 << self._shifts[cell] + self.size != 0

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

    def naked_singles(self, state: int) -> int:
        """How many empty cells have one digit left, in a sound position."""
        guards = state & self._cell_guards
        ones = guards >> self.size
        return (guards ^ ((state & state - ones) - ones) & guards).bit_count()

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
            if guards := state & self._guards:
                for guess in reversed(arrange(self._tightest_rule(state, guards))):
                    stack.append(state & self._placing[guess])
            elif state != BROKEN:
                yield state

    def _tightest_rule(self, state: int, guards: int) -> list[int]:
        ones = guards >> self.size
        rest = state & state - ones
        while True:  # strike one candidate from every rule, until some rule has none left
            rest &= rest - ones
            if emptied := guards ^ (rest - ones) & guards:
                shift = emptied.bit_length() - 1 - self.size
                offsets = members(state >> shift & (1 << self.size) - 1)
                return [self._owner[shift + offset] for offset in offsets]

    def open_fields(self, state: int) -> list[tuple[int, ...]]:
        """The candidates of every rule, as a mask each; 0 for a rule that is met.

        They come in runs: the cells of each row, then the digits of each unit.
        """
        guards = state & self._guards
        return self._runs(state & guards - (guards >> self.size), len(self.fields))

    def cell_masks(self, state: int) -> list[int]:
        """The digits that each cell may hold, or does hold."""
        return [*chain.from_iterable(self._runs(state, self.area))]

    def _runs(self, state: int, fields: int) -> list[tuple[int, ...]]:
        size, run = self.size, (1 << self._shifts[self.size]) - 1
        return [_split(state >> shift & run, size) for shift in self._shifts[:fields:size]]

    def digits(self, solved: int) -> tuple[int, ...]:
        return tuple(mask.bit_length() for mask in self.cell_masks(solved))

    def empty_cells(self, state: int) -> int:
        return (state & self._cell_guards).bit_count()

    def differences(self, solved: int, other: int) -> int:
        """The cells in which two solved positions differ, as a mask."""
        guards = self._cell_guards
        changed = (solved ^ other | guards) - (guards >> self.size) & guards
        cells = 0
        while changed:
            guard = changed.bit_length() - 1
            changed ^= 1 << guard
            cells |= 1 << guard // (self.size + 1)
        return cells


@lru_cache(maxsize=2048)  # a step leaves most runs alone
def _split(run: int, size: int) -> tuple[int, ...]:
    full = (1 << size) - 1
    return tuple([run >> shift & full for shift in range(0, size * (size + 1), size + 1)])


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
