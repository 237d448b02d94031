"""A solver that only reasons. If it finishes, exactly one tour fits, and a reader can find it.

For each move number it keeps a mask of the squares that the number may take. Two spare columns
in the mask let a whole set of squares make its knight's moves by shifting. Knowing more never
weakens a rule, so the order in which the rules are applied does not change where they end.
"""

from collections.abc import Mapping, Sequence
from operator import and_

from generator.knight.board import Board

# Easiest first; rule n is the hardest that level n may need.
RULES = ("forced-move", "bridge", "only-number", "two-ways", "look-ahead")
FORCED_MOVE, BRIDGE, ONLY_NUMBER, TWO_WAYS, LOOK_AHEAD = range(5)
LOOK_AHEAD_CHOICES = 2  # a reader tries out a number that has two places, no more


class _Reach(dict[int, int]):
    """For a mask of squares, those that are one jump from any of them."""

    def __init__(self, stride: int, everywhere: int) -> None:
        self.shifts = (stride - 2, stride + 2, 2 * stride - 1, 2 * stride + 1)
        self.everywhere = everywhere

    def __missing__(self, mask: int) -> int:
        reached = 0
        for shift in self.shifts:
            reached |= mask << shift | mask >> shift
        self[mask] = reached = reached & self.everywhere
        return reached


class Deducer:
    def __init__(self, board: Board, closed: bool) -> None:
        self.closed = closed
        stride, last = board.columns + 2, len(board.squares) - 1
        self.bits = [1 << row * stride + column for row, column in board.squares]
        self.everywhere = sum(self.bits)
        self.reach = _Reach(stride, self.everywhere)
        # The numbers before and after each. An end of an open tour has its one neighbour twice.
        self.beside = [(move - 1, move + 1) for move in range(last + 1)]
        self.beside[0] = (last if closed else 1, 1)
        self.beside[last] = (last - 1, 0 if closed else last - 1)

    def hardest_rule(self, clues: Mapping[int, int], tour: Sequence[int]) -> int | None:
        """The hardest rule needed to find the tour from {move from 0: square}, if any will do."""
        places = self._places(clues)
        for rule in range(len(RULES)):
            self._apply(rule, places, tour)
            if not _undecided(places):
                return rule
        return None

    def finds(self, move: int, clues: Mapping[int, int], tour: Sequence[int], ceiling: int) -> bool:
        """Whether the rules up to `ceiling` place this one number."""
        places = self._places(clues)
        self._apply(ceiling, places, tour, move)
        return places[move].bit_count() == 1

    def _places(self, clues: Mapping[int, int]) -> list[int]:
        self.reach.clear()  # it would grow without end, and other clues need other masks
        places = [self.everywhere] * len(self.bits)
        for move, square in clues.items():
            places[move] = self.bits[square]
        return places

    def _apply(
        self, ceiling: int, places: list[int], tour: Sequence[int], wanted: int | None = None
    ) -> None:
        """Use the rules up to `ceiling`, until they stall or have placed the `wanted` number."""
        if ceiling == FORCED_MOVE:
            self._forced_moves(places)
            return
        self._narrow(places, _undecided(places), ceiling, wanted)
        if ceiling == LOOK_AHEAD:
            self._look_ahead(places, tour, wanted)

    def _forced_moves(self, places: list[int]) -> None:
        """Next to a known number, only one free square is a jump away from the known ones."""
        free = self.everywhere - sum(mask for mask in places if not mask & mask - 1)
        before = 0
        while free != before:
            before = free
            for move in _undecided(places):
                fits = free
                for other in self.beside[move]:
                    if places[other].bit_count() == 1:
                        fits &= self.reach[places[other]]
                if not fits & fits - 1:
                    places[move] = fits
                    free ^= fits

    def _narrow(
        self, places: list[int], moves: list[int], ceiling: int, wanted: int | None = None
    ) -> bool:
        """Apply the rules to `moves`, the unsettled numbers. False on a contradiction."""
        reach, beside = self.reach, self.beside
        free = self.everywhere - sum(places) + sum(map(places.__getitem__, moves))
        while moves and (wanted is None or wanted in moves):
            before, unsettled = places[:], []
            # Bridges: a number stands on a free square, a jump from the numbers beside it.
            for move in moves:
                earlier, later = beside[move]
                mask = places[move] & free & reach[places[earlier]] & reach[places[later]]
                places[move] = mask
                if mask.bit_count() > 1:
                    unsettled.append(move)
                elif mask:
                    free ^= mask
                else:
                    return False
            settled_some = len(unsettled) < len(moves)
            moves = unsettled[::-1]  # to and fro, so that news travels both ways
            if settled_some:
                continue
            if ceiling >= ONLY_NUMBER and not _only_numbers(places, moves, free):
                return False
            if places == before and ceiling >= TWO_WAYS and not self._two_ways(places, moves, free):
                return False
            if places == before:
                break
        return True

    def _two_ways(self, places: list[int], moves: list[int], free: int) -> bool:
        """A square with only two ways left uses both: one in, one out."""
        loose: dict[int, list[int]] = {}  # a known number's square: the open numbers beside it
        for move in moves:
            for other in self.beside[move]:
                if not places[other] & free:
                    loose.setdefault(places[other], []).append(move)
        usable = free + sum(loose)
        one = two = three = 0  # the squares with at least this many ways
        for shift in self.reach.shifts:
            for reached in (usable << shift, usable >> shift):
                three |= two & reached
                two |= one & reached
                one |= reached
        middle = free if self.closed else free & ~places[0] & ~places[-1]
        if middle & ~two:
            return False
        for square, next_to_it in loose.items():
            if tied := middle & ~three & self.reach[square]:
                for move in moves:
                    if move not in next_to_it:
                        places[move] &= ~tied
        return True

    def _look_ahead(self, places: list[int], tour: Sequence[int], wanted: int | None) -> None:
        """Try a number in one of its two places; if that leads to a dead end, it takes the other.

        Its place on the tour leads to no dead end, so only the wrong one is worth the work.
        """
        stalled: list[list[int]] = []  # where trials ended without a dead end
        while wanted is None or places[wanted].bit_count() > 1:
            moves = _undecided(places)
            for move in sorted(moves, key=lambda move: abs(move - (wanted or 0))):
                if places[move].bit_count() != LOOK_AHEAD_CHOICES:
                    continue
                wrong = places[move] ^ self.bits[tour[move]]
                if any(trial[move] == wrong for trial in stalled):
                    continue  # it gets no further than the trial that it was part of
                trial = [*places[:move], wrong, *places[move + 1 :]]
                if not self._narrow(trial, moves, TWO_WAYS):
                    break
                stalled.append(trial)
            else:
                return
            places[move] ^= wrong
            self._narrow(places, moves, TWO_WAYS, wanted)
            stalled = [trial for trial in stalled if trial == list(map(and_, trial, places))]


def _undecided(places: list[int]) -> list[int]:
    return [move for move, mask in enumerate(places) if mask.bit_count() > 1]


def _only_numbers(places: list[int], moves: list[int], free: int) -> bool:
    """Every square gets a number, so a square that only one number can reach takes it."""
    once = twice = 0
    for move in moves:
        mask = places[move]
        twice |= once & mask
        once |= mask
    if alone := once ^ twice:
        for move in moves:
            if own := places[move] & alone:
                if own.bit_count() > 1:
                    return False
                places[move] = own
    return once == free
