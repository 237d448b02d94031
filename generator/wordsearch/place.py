"""Laying the words in a grid.

The longest goes first, in the least used direction that has room, and in the least crowded of a few
places. A word with no room takes the place where least is in its way, and those words go back in
the queue. A word grows heavier each time it finds no room, so awkward words settle and easy ones
move. Only as this drags on may the directions become uneven."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.bits import mask_of, members
from generator.rng import Rng
from generator.wordsearch.board import Board, Letters, any_of, back

SAMPLES = 3  # places compared
RETRIES = 4
PATIENCE = 400  # steps, for each word more that a direction may take


@dataclass(frozen=True)
class Piece:
    letters: Letters
    steps: tuple[int, ...]  # that it may take
    apart: tuple[int, ...]  # the pieces that hold it or that it holds, which it must not touch


class Placer:
    def __init__(self, board: Board, pieces: Sequence[Piece], crossing: float, rng: Rng) -> None:
        self.board, self.pieces, self.crossing, self.rng = board, pieces, crossing, rng
        self.counts = dict.fromkeys((step for piece in pieces for step in piece.steps), 0)
        self.weights = [len(piece.letters) for piece in pieces]
        self.waiting = rng.shuffle(range(len(pieces)))
        self.spent = self.stuck = 0
        self.moved: int | None = None
        self.left = range(0)  # the place that it has just left
        self.faults = self.retries = 0
        self.wanted = 0  # squares that the next word should cover if it can

    def settle(self, budget: int) -> bool:
        """Place every waiting word, unless the steps of all calls come to the budget."""
        while self.spent < budget:
            if not self.waiting:
                return True
            self.spent += 1
            number = max(self.waiting, key=self.weights.__getitem__)
            self.waiting.remove(number)
            self._place(number)
        return False

    def lift(self, number: int) -> None:
        cells = self.board.places[number][0]
        self.counts[cells.step] -= 1
        self.board.lift(number)
        self.waiting.append(number)

    def break_up(self, runs: Sequence[range]) -> None:
        """Move a word so that one of these runs may read otherwise. If the last word that was
        moved has made matters no better, it first tries a few more places."""
        if self.moved is not None and len(runs) >= self.faults and self.retries < RETRIES:
            self.retries += 1
            self.dislodge(self.moved)
            return
        self.faults, self.retries = len(runs), 0
        squares = mask_of(self.rng.choice(runs))
        guilty = [n for n, (_, line) in self.board.places.items() if line & squares]
        self.wanted = 0 if guilty else squares
        self.moved = self.rng.choice(guilty or list(self.board.places))
        self.dislodge(self.moved)

    def dislodge(self, number: int) -> None:
        """Lift a word, which must not go straight back even if there is no other room."""
        self.left = self.board.places[number][0]
        self.lift(number)

    def _open_steps(self, piece: Piece) -> list[int]:
        """The directions that have not had their share, least used first."""
        counts = self.counts
        turn = self.rng.below(len(piece.steps))  # so that a tie may fall to any of them
        turned = piece.steps[turn:] + piece.steps[:turn]
        steps = [step for step in turned if self.board.starts(len(piece.letters), step)]
        steps.sort(key=counts.__getitem__)
        share, over = divmod(len(self.pieces), len(counts))
        share += sum(count > share for count in counts.values()) < over
        share += self.spent // PATIENCE
        return [step for step in steps if counts[step] < share] or steps[:1]

    def _place(self, number: int) -> None:
        board, piece, rng = self.board, self.pieces[number], self.rng
        barred = 0
        for other in piece.apart:
            barred |= board.places[other][1] if other in board.places else 0
        blocked, left, self.left = [], self.left, range(0)
        for step in self._open_steps(piece):
            clashes = board.by_clashes(piece.letters, step, barred)
            free = clashes[0] & ~(1 << left.start) if left and left.step == step else clashes[0]
            if starts := self._preferred(piece.letters, step, free):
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
        _, start, step, moved = min(options)
        for other in moved:
            self.lift(other)
        self._put(number, start, step)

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
        if self.moved is not None and not self.stuck:  # crossings are what spell words by chance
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
        board, count = self.board, starts.bit_count()
        if count == 1 or not board.used:
            return any_of(starts, self.rng)
        tried = [any_of(starts, self.rng) for _ in range(min(SAMPLES, count))]
        best = max if self.stuck > 10 else min
        return best(tried, key=lambda start: board.crowding(board.line(start, length, step), step))

    def _put(self, number: int, start: int, step: int) -> None:
        self.board.put(number, self.pieces[number].letters, start, step)
        self.counts[step] += 1
