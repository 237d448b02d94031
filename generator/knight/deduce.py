"""A solver that only reasons. If it finishes, exactly one tour fits, and a reader can find it.

For each move number it keeps a mask of the squares that the number may take. Two spare columns
in the mask let a whole set of squares make its knight's moves by shifting.
"""

from collections.abc import Mapping

from generator.bits import members
from generator.knight.board import Board

# Easiest first; rule n is the hardest that level n may need.
RULES = ("forced-move", "bridge", "only-number", "two-ways", "look-ahead")
FORCED_MOVE, BRIDGE, ONLY_NUMBER, TWO_WAYS, LOOK_AHEAD = range(5)
LOOK_AHEAD_CHOICES = 2  # a reader tries out a number that has two places, no more


class Deducer:
    def __init__(self, board: Board, closed: bool) -> None:
        self.closed = closed
        self.stride = board.columns + 2
        self.bits = [1 << row * self.stride + column for row, column in board.squares]
        self.everywhere = sum(self.bits)
        self.jumps = {
            bit: sum(self.bits[other] for other in ways)
            for bit, ways in zip(self.bits, board.moves)
        }

    def hardest_rule(self, clues: Mapping[int, int], ceiling: int) -> int | None:
        """The hardest rule needed, given {move from 0: square}; None if `ceiling` is not enough."""
        places = [self.everywhere] * len(self.bits)
        for move, square in clues.items():
            places[move] = self.bits[square]
        for rule in range(ceiling + 1):
            if rule == FORCED_MOVE:
                self._forced_moves(places)
            elif rule == LOOK_AHEAD:
                self._look_ahead(places)
            else:
                self._narrow(places, rule)
            if not any(mask & mask - 1 for mask in places):
                return rule
        return None

    def _forced_moves(self, places: list[int]) -> None:
        """Next to a known number, only one free square is a jump away from the known ones."""
        count = len(places)
        free = self.everywhere - sum(mask for mask in places if not mask & mask - 1)
        before = 0
        while free != before:
            before = free
            for move, mask in enumerate(places):
                if mask & mask - 1:
                    fits = free
                    for beside in (move - 1, move + 1):
                        if self.closed or 0 <= beside < count:
                            fits &= self.jumps.get(places[beside % count], -1)
                    if not fits & fits - 1:
                        places[move] = fits
                        free ^= fits

    def _narrow(self, places: list[int], ceiling: int) -> bool:
        """Apply the rules up to `ceiling` until nothing changes. False on a contradiction."""
        while True:
            before = places[:]
            if not self._bridges(places):
                return False
            if ceiling >= ONLY_NUMBER and not self._only_numbers(places):
                return False
            if places == before and ceiling >= TWO_WAYS and not self._two_ways(places):
                return False
            if places == before:
                return True

    def _bridges(self, places: list[int]) -> bool:
        """A number stands on a free square, a jump from places of the numbers beside it."""
        known = [mask for mask in places if not mask & mask - 1]
        if len(set(known)) < len(known):
            return False
        free = self.everywhere - sum(known)
        one, two, jumps = self.stride, 2 * self.stride, self.jumps
        for order in (range(len(places)), range(len(places) - 1, -1, -1)):
            previous = places[order[-1]] if self.closed else 0
            for move in order:
                mask = places[move]
                was_open = mask & mask - 1
                if was_open:
                    mask &= free
                if previous & previous - 1:
                    lifted = previous << two + 2  # so that no shift drops a square
                    near, far = lifted << 1 | lifted >> 1, lifted << 2 | lifted >> 2
                    mask &= (near << two | near >> two | far << one | far >> one) >> two + 2
                elif previous:
                    mask &= jumps[previous]
                if not mask:
                    return False
                if was_open and not mask & mask - 1:
                    free ^= mask
                places[move] = previous = mask
        return True

    def _only_numbers(self, places: list[int]) -> bool:
        """Every square gets a number, so a square that only one number can reach takes it."""
        once = twice = 0
        for mask in places:
            twice |= once & mask
            once |= mask
        for move, mask in enumerate(places):
            if own := mask & ~twice:
                if own & own - 1:
                    return False
                places[move] = own
        return once == self.everywhere

    def _two_ways(self, places: list[int]) -> bool:
        """A square with only two ways left uses both: one in, one out."""
        count = len(places)
        number_on = {mask: move for move, mask in enumerate(places) if not mask & mask - 1}
        loose = {
            mask: beside
            for mask, move in number_on.items()
            if (beside := [m for m in self._beside(move, count) if places[m] not in number_on])
        }
        free = self.everywhere - sum(number_on)
        usable = free + sum(loose)
        middle = free if self.closed else free & ~places[0] & ~places[-1]
        for square in (1 << at for at in members(middle)):
            ways = self.jumps[square] & usable
            if ways.bit_count() < 2:
                return False
            if ways.bit_count() == 2:
                for neighbour in (1 << at for at in members(ways & ~free)):
                    for move in range(count):
                        if move not in loose[neighbour]:
                            places[move] &= ~square
        return all(places)

    def _beside(self, move: int, count: int) -> list[int]:
        return [m % count for m in (move - 1, move + 1) if self.closed or 0 <= m < count]

    def _look_ahead(self, places: list[int]) -> None:
        """Try a number in one of its two places; if that leads to a dead end, it takes the
        other."""
        move = idle = 0
        while idle < len(places):
            idle += 1
            if places[move].bit_count() == LOOK_AHEAD_CHOICES:
                for at in members(places[move]):
                    if not self._narrow([*places[:move], 1 << at, *places[move + 1 :]], TWO_WAYS):
                        places[move] ^= 1 << at
                        self._narrow(places, TWO_WAYS)
                        idle = 0
                        break
            move = (move + 1) % len(places)
