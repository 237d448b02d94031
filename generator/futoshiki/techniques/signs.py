"""A puzzle's signs, kept as masks of the grid so that one shift carries a limit across them all."""

from collections.abc import Iterable

from generator.latin.grid import Grid

Sign = tuple[int, int]  # the smaller cell, then the larger


class Signs:
    def __init__(self, grid: Grid, less: Iterable[Sign] = ()) -> None:
        self.grid = grid
        self.less: list[Sign] = []
        # The smaller cells, by how many cells further on the larger one lies.
        self._smaller = dict.fromkeys((1, -1, grid.size, -grid.size), 0)
        self._rivals: list[int] = []
        # How far digits may move down, and those that then stay in their own cell.
        self._drops = [
            (by, grid.floors * (grid.digits >> by & grid.digits))
            for by in (1, 2, 4, 8)
            if by < grid.size
        ]
        for sign in less:
            self.toggle(sign)

    def toggle(self, sign: Sign) -> None:
        """Add the sign, or take it away if it is there."""
        (self.less.remove if sign in self.less else self.less.append)(sign)
        self._smaller[sign[1] - sign[0]] ^= self.grid.digits << sign[0] * self.grid.width
        self._rivals = []

    def rivals(self) -> list[int]:
        """For each candidate, those that a line, its cell or a sign forbids with it."""
        if not self._rivals:
            grid = self.grid
            self._rivals = rivals = list(grid.rivals)
            for small, large in self.less:
                low, high = small * grid.width, large * grid.width
                for digit in range(1, grid.width):
                    rivals[low + digit] |= (2 << digit) - 2 << high
                    rivals[high + digit] |= grid.digits >> digit << digit + low
        return self._rivals

    def trim(self, state: int) -> int:
        """The state once each side of every sign lies within the limit that the other sets."""
        while gone := state & self._forbidden(state):
            state ^= gone
        return state

    def trim_plainly(self, state: int) -> int:
        """The same, for a reader who takes every empty cell to be open to every digit."""
        return state & ~self._forbidden(self.unmarked(state))

    def unmarked(self, state: int) -> int:
        written = self.grid.naked(state)
        return self.grid.everything ^ self.grid.whole_cells(written) | written

    def _forbidden(self, state: int) -> int:
        grid, smaller = self.grid, self._smaller
        to_least = state ^ state - (grid.floors << 1)
        for by, staying in self._drops:
            state |= state >> by & staying
        from_most = grid.everything ^ state >> 1 & grid.everything
        gone = 0
        for step in (1, grid.size):
            shift, before, after = step * grid.width, smaller[step], smaller[-step]
            gone |= (to_least & before) << shift | (to_least & after) >> shift
            gone |= from_most >> shift & before | from_most << shift & after
        return gone
