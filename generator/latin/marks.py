"""What a technique reads, and what it gives back."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from generator.bits import members
from generator.latin.grid import Grid
from generator.levels import Level
from generator.logic.model import Unit

# The members of each set of digits, or of places in a line.
MEMBERS = [tuple(members(mask)) for mask in range(1 << 10)]


class Marks:
    """The pencil marks when no single is left, so a cell with one option is a written digit."""

    def __init__(self, grid: Grid, state: int) -> None:
        self.grid = grid
        self.size = grid.size
        self.state = state
        digits = grid.digits
        # For each cell, its digits as bits `1 << digit`.
        self.options = [state >> at & digits for at in range(0, grid.area * grid.width, grid.width)]

    @cached_property
    def places(self) -> list[list[int]]:
        """By line (rows, then columns) and digit: its empty cells, as bits of places in line."""
        size = self.size
        places = [[0] * (size + 1) for _ in range(2 * size)]
        for cell, options in enumerate(self.options):
            if options & options - 1:
                row, column = divmod(cell, size)
                across, down = places[row], places[size + column]
                for digit in MEMBERS[options]:
                    across[digit] |= 1 << column
                    down[digit] |= 1 << row
        return places


@dataclass(frozen=True)
class Step:
    removals: tuple[tuple[int, int], ...]  # (cell, digit), each still an option; never empty
    cells: tuple[int, ...] = ()  # these three go into the hint as they are
    digits: tuple[int, ...] = ()
    units: tuple[Unit, ...] = ()


@dataclass(frozen=True)
class Technique:
    name: str
    level: Level
    work: float  # the effort of one use, counted in singles; it orders the techniques of a level
    find: Callable[[Marks], Iterator[Step]]
    # A short cut for `deduce`: a state without all that `find` would remove from it.
    sweep: Callable[[int], int] | None = None
