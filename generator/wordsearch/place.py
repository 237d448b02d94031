"""Laying the words in a grid.

The longest goes first, in the least used direction that has room, and in the least crowded of a few
places. A word with no room takes the place where least is in its way, and those words go back in
the queue. A word grows heavier each time it finds no room, so awkward words settle and easy ones
move. Only as this drags on may the directions become uneven."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.bits import mask_of, members
from generator.rng import Rng
from generator.wordsearch.board import Board, Letters, back

SAMPLES = 4  # places compared
LAST_SLANT = 5  # times that patience, when a grid that must be full gives up slanting words
RETRIES = 4
PATIENCE = 400  # steps, for each word more that a direction may take


@dataclass(frozen=True)
class Piece:
    letters: Letters
    steps: tuple[int, ...]  # that it may take
    apart: tuple[int, ...]  # the pieces that hold it or that it holds, which it must not touch


class Placer:
    def __init__(
        self, board: Board, pieces: Sequence[Piece], crossing: float, shared: int | None, rng: Rng
    ) -> None:
        """`shared` is the exact number of letters to save by crossing, if that matters."""
        self.board, self.pieces, self.rng = board, pieces, rng
        self.crossing, self.shared = crossing, shared
        self.counts = dict.fromkeys((step for piece in pieces for step in piece.steps), 0)
        self.straight = [step for step in self.counts if abs(step) in (1, board.stride)]
        self.weights = [len(piece.letters) for piece in pieces]
        self.waiting = rng.shuffle(range(len(pieces)))
        self.laid = self.spent = self.stuck = 0
        self.moved: int | None = None
        self.left = range(0)  # the place that it has just left
        self.faults = self.retries = 0
        self.wanted = 0  # squares that the next word should cover if it can

    def settle(self, budget: int) -> bool:
        """Place every waiting word, unless the steps of all calls come to the budget."""
        while self.spent < budget:
            if self.waiting:
                self.spent += 1
                number = max(self.waiting, key=self.weights.__getitem__)
                self.waiting.remove(number)
                self._place(number)
            elif self._owed():
                self.lift(self.rng.below(len(self.pieces)))
            else:
                return True
        return False

    def lift(self, number: int) -> None:
        cells = self.board.places[number][0]
        self.counts[cells.step] -= 1
        self.laid -= len(cells)
        self.board.lift(number)
        self.waiting.append(number)

    def break_up(self, runs: Sequence[range]) -> None:
        """Move a word so that one of these runs may read otherwise. If the last word that was
        moved has made matters no better, it first tries a few more places."""
        if self.moved is not None and len(runs) >= self.faults and self.retries < RETRIES:
            self.retries += 1
            self._banish(self.moved)
            return
        self.faults, self.retries = len(runs), 0
        squares = mask_of(self.rng.choice(runs))
        guilty = [n for n, (_, line) in self.board.places.items() if line & squares]
        self.wanted = 0 if guilty else squares
        self.moved = self.rng.choice(guilty or list(self.board.places))
        self._banish(self.moved)

    def _banish(self, number: int) -> None:
        """Lift a word, which must not go straight back even if there is no other room."""
        self.left = self.board.places[number][0]
        self.lift(number)

    def _owed(self) -> int:
        return 0 if self.shared is None else self.shared - self.laid + self.board.used.bit_count()

    def _open_steps(self, piece: Piece) -> list[int]:
        """The directions that have not had their share, least used first."""
        counts = self.counts
        steps = [
            s for s in self.rng.shuffle(piece.steps) if self.board.starts(len(piece.letters), s)
        ]
        steps.sort(key=counts.__getitem__)
        share, over = divmod(len(self.pieces), len(counts))
        share += sum(count > share for count in counts.values()) < over
        slack = self.spent // PATIENCE
        if slack and self.shared is not None and len({abs(step) for step in self.straight}) > 1:
            # Slanting words leave gaps that a full grid cannot spare, so ever fewer may slant.
            slanting = max(0, share * (LAST_SLANT - slack) + LAST_SLANT - 1) // LAST_SLANT
            rest = len(self.pieces) - slanting * (len(counts) - len(self.straight))
            share = rest // len(self.straight) + (slack + 1) // 2
            limits = {step: share if step in self.straight else slanting for step in steps}
            return [step for step in steps if counts[step] < limits[step]] or steps[:1]
        share += slack
        return [step for step in steps if counts[step] < share] or steps[:1]

    def _place(self, number: int) -> None:
        board, piece, rng = self.board, self.pieces[number], self.rng
        barred = 0
        for other in piece.apart:
            barred |= board.places[other][1] if other in board.places else 0
        blocked, left, self.left = [], self.left, range(0)
        # A word that was lifted to make a crossing must make one, even if others have to move.
        pressed = not self.waiting and self._owed() > 0 and rng.chance(0.3)
        for step in self._open_steps(piece):
            clashes = board.by_clashes(piece.letters, step, barred)
            free = clashes[0] & ~(1 << left.start) if left and left.step == step else clashes[0]
            if not pressed and (starts := self._preferred(piece.letters, step, free)):
                return self._put(number, self._roomiest(len(piece.letters), step, starts), step)
            blocked.append((step, clashes))
        self.stuck += 1
        self.weights[number] += 1
        options = [
            self._displaced(piece.letters, rng.choice(starts), step, barred)
            for step, clashes in blocked
            for starts in self._least_blocked(piece.letters, step, clashes)
            for _ in range(min(len(starts), 1 + 6 // len(blocked)))
        ]
        if self.shared is not None:
            options += [
                self._displaced(piece.letters, start, step, barred)
                for step, _ in blocked
                for start in self._swaps(len(piece.letters), step)
            ]
        _, start, step, moved = min(options)
        for other in moved:
            self.lift(other)
        self._put(number, start, step)
        while self._owed() < 0:
            line = board.places[number][1]
            self.lift(next(n for n, (_, its) in board.places.items() if its & line))

    def _swaps(self, length: int, step: int) -> list[int]:
        """Starts that lie along another word, end to end with it: what a full grid has room for."""
        board, reach = self.board, (length - 1) * step
        along = [cells for cells, _ in board.places.values() if abs(cells.step) == abs(step)]
        if not along:
            return []
        cells = self.rng.choice(along)
        cells = cells if cells.step == step else cells[::-1]
        starts = board.starts(length, step)
        return [at for at in (cells[0], cells[-1] - reach) if at >= 0 and starts >> at & 1]

    def _least_blocked(self, word: Letters, step: int, clashes: Sequence[int]) -> list[list[int]]:
        _, one, two, three = clashes
        tiers = (one, two ^ one, three ^ two)
        found = [members(tier) for tier in tiers if tier][:2]
        return found or [members(self.board.starts(len(word), step))]

    def _displaced(
        self, word: Letters, start: int, step: int, barred: int
    ) -> tuple[int, int, int, list[int]]:
        """The cost of a place, the place, and the words in its way."""
        board = self.board
        clash = board.line(start, len(word), step)
        crossable = ~(barred | board.along[abs(step)])
        for cell, letter in zip(range(start, start + len(word) * step, step), word):
            if board.letters[cell] == letter:
                clash ^= 1 << cell & crossable
        moved = [number for number, (_, line) in board.places.items() if line & clash]
        return sum(self.weights[number] for number in moved), start, step, moved

    def _preferred(self, word: Letters, step: int, starts: int) -> int:
        if not starts:
            return 0
        tiers = self.board.by_crossings(word, step, starts)
        if self.shared is not None:
            tiers = tiers[: self._owed() + 1][::-1]
        elif self.moved is not None and not self.stuck:  # crossings are what spell words by chance
            tiers = [starts]
        elif self.stuck or self.rng.chance(self.crossing):
            tiers.reverse()
        if self.wanted:
            covering = 0
            for n in range(len(word)):
                covering |= back(self.wanted, n * step)
            tiers, self.wanted = [tier & covering for tier in tiers] + tiers, 0
        return next(filter(None, tiers), 0)

    def _roomiest(self, length: int, step: int, starts: int) -> int:
        """In a grid that has proved tight, the most crowded instead, which keeps the gaps whole."""
        board, places = self.board, members(starts)
        if len(places) == 1 or not board.used:
            return self.rng.choice(places)
        tried = [self.rng.choice(places) for _ in range(min(SAMPLES, len(places)))]
        best = max if self.stuck > 10 else min
        return best(tried, key=lambda start: board.crowding(board.line(start, length, step), step))

    def _put(self, number: int, start: int, step: int) -> None:
        letters = self.pieces[number].letters
        self.board.put(number, letters, start, step)
        self.counts[step] += 1
        self.laid += len(letters)
