"""Laying the words so that they leave exactly the squares of a message.

So full a grid has no room to add a word at a time. All are laid at once, overlapping where they
must, and each word in a clash moves to the place that costs least. A square costs more each time it
is fought over, and so does a direction that has too many words or too few.

Costs are held 16 bits a square in one whole number, so a shift and a sum for each letter price
every place of a word at once."""

import sys
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence

from generator.bits import mask_of, members
from generator.rng import Rng
from generator.wordsearch.board import Board
from generator.wordsearch.place import Piece

LANE = 16
WALL = 0xFFFF  # the price of a start from which a word would leave the grid
FIRST_WEIGHT, MEAN_WEIGHT, MOST_WEIGHT = 4, 6, 40  # past the last two, all weights fade
RESTLESS = 0.3  # the chance that a word in no clash moves too
# Rounds without a layout, after each of which a direction may miss its share by one word more.
PATIENCE = (150, 600, 1000, 1200, 1300)
SWAPS = 40  # tried on one layout, before a word is made to move


class Packer:
    def __init__(self, board: Board, pieces: Sequence[Piece], shared: int, rng: Rng) -> None:
        """`shared` is the exact number of letters to save by crossing."""
        self.board, self.pieces, self.shared, self.rng = board, pieces, shared, rng
        self.steps = [
            [step for step in piece.steps if board.starts(len(piece.letters), step)]
            for piece in pieces
        ]
        self.counts = dict.fromkeys((step for steps in self.steps for step in steps), 0)
        self.fines = dict.fromkeys(self.counts, FIRST_WEIGHT)
        self.squares = len(board.letters)
        self.units = [1 << LANE * cell for cell in range(self.squares)]
        self.weights = [FIRST_WEIGHT] * self.squares
        self.lying: list[list[int]] = [[] for _ in range(self.squares)]  # the pieces on each square
        self.places: dict[int, range] = {}
        self.ground = len(pieces)  # the cost of an empty square, which a crossing undercuts
        self.cost = self.ground * sum(self.units)  # of each square, with the words on it
        self.along: defaultdict[int, int] = defaultdict(int)  # the same, by axis
        self.holding: defaultdict[str, int] = defaultdict(int)  # and by letter
        self.walls: dict[tuple[int, int], int] = {}
        self.crossings: set[int] = set()  # the squares that two words share without a clash
        self.spent = self.rounds = self.swaps = 0
        self.before: tuple[int, int, int] | None = None  # the strays, and the words swapped since
        self.fewest, self.most = self._shares()
        for number in sorted(rng.shuffle(range(len(pieces))), key=self._length, reverse=True):
            self._put(number, self._cheapest(number))

    def _length(self, number: int) -> int:
        return len(self.pieces[number].letters)

    def _shares(self) -> tuple[int, int]:
        """The fewest and the most words of a direction. None is ever left unused."""
        share, over = divmod(len(self.pieces), len(self.counts))
        slack = bisect(PATIENCE, self.rounds)
        return max(share - slack, min(share, 1)), share + bool(over) + slack

    def settle(self, budget: int) -> bool:
        """Move words until none clashes, unless the rounds of all calls come to the budget."""
        while self.spent < budget:
            if not (guilty := self._guilty()):
                self.rounds = max(wait for wait in (0, *PATIENCE) if wait <= self.rounds)
                self._write()
                return True
            self.spent, self.rounds, self.before = self.spent + 1, self.rounds + 1, None
            self.fewest, self.most = self._shares()
            for number in self.rng.shuffle(range(len(self.pieces))):
                if number in guilty or self.rng.chance(RESTLESS):
                    self._lift(number)
                    self._put(number, self._cheapest(number))
        return False

    def break_up(self, runs: Sequence[range]) -> None:
        """Change what these runs read. Two words of one length can change places and leave the
        grid as full, so that is tried first, and undone if it made matters worse."""
        if self.before and len(runs) > self.before[0]:
            self._swap(*self.before[1:])
            self.before = None
            return
        run = self.rng.choice(runs)
        near = [number for cell in run for number in self.lying[cell]] or list(self.places)
        loose = [
            n for n, cells in self.places.items() if all(len(self.lying[c]) == 1 for c in cells)
        ]
        pairs = [(a, b) for a in near if a in loose for b in loose if self._may_swap(a, b)]
        self.swaps += 1
        if pairs and self.swaps < SWAPS:
            self.before = len(runs), *self.rng.choice(pairs)
            self._swap(*self.before[1:])
        else:
            self.dislodge(self.rng.choice(near))

    def dislodge(self, number: int) -> None:
        """Move a word elsewhere, whatever it then clashes with."""
        cells = self.places[number]
        self._lift(number)
        self._put(number, self._cheapest(number, cells))
        self.swaps, self.before = 0, None

    def _may_swap(self, one: int, other: int) -> bool:
        return (
            one != other
            and self._length(one) == self._length(other)
            and self.places[one].step in self.steps[other]
            and self.places[other].step in self.steps[one]
        )

    def _swap(self, one: int, other: int) -> None:
        its, others = self.places[one], self.places[other]
        self._lift(one)
        self._lift(other)
        self._put(one, others)
        self._put(other, its)

    def _write(self) -> None:
        board = self.board
        for number, (cells, _) in list(board.places.items()):
            if cells != self.places[number]:
                board.lift(number)
        for number, cells in self.places.items():
            if number not in board.places:
                board.put(number, self.pieces[number].letters, cells.start, cells.step)

    def _guilty(self) -> set[int]:
        """The words that must move. What they are guilty of costs more from now on."""
        guilty: set[int] = set()
        for cell, numbers in enumerate(self.lying):
            if len(numbers) > 1 and (
                len(self.crossings) > self.shared or cell not in self.crossings
            ):
                guilty.update(numbers)
                self._weigh(cell, self.weights[cell] + 1)
        for step, count in self.counts.items():
            if not self.fewest <= count <= self.most:
                self.fines[step] += 1
                spare = self.most if count > self.most else self.fewest
                guilty.update(n for n, at in self.places.items() if self.counts[at.step] > spare)
        if not guilty and len(self.crossings) < self.shared:
            guilty.add(number := self.rng.below(len(self.pieces)))
            self.dislodge(number)
        if (
            sum(self.weights) > MEAN_WEIGHT * self.squares
            or max(*self.weights, *self.fines.values()) > MOST_WEIGHT
        ):
            for cell, weight in enumerate(self.weights):
                self._weigh(cell, max(1, 3 * weight // 4))
            self.fines = {step: max(1, 3 * fine // 4) for step, fine in self.fines.items()}
        return guilty

    def _judge(self, cell: int) -> None:
        self.crossings.discard(cell)
        if len(self.lying[cell]) == 2:
            one, other = self.lying[cell]
            if (
                self._letter(one, cell) == self._letter(other, cell)
                and abs(self.places[one].step) != abs(self.places[other].step)
                and other not in self.pieces[one].apart
            ):
                self.crossings.add(cell)

    def _letter(self, number: int, cell: int) -> str:
        return self.pieces[number].letters[self.places[number].index(cell)]

    def _weigh(self, cell: int, weight: int) -> None:
        change = (weight - self.weights[cell]) * self.units[cell]
        self.weights[cell] = weight
        for number in self.lying[cell]:
            self.cost += change
            self.along[abs(self.places[number].step)] += change
            self.holding[self._letter(number, cell)] += change

    def _cheapest(self, number: int, barred: range = range(0)) -> range:
        letters, rng = self.pieces[number].letters, self.rng
        best: tuple[int, int, list[int]] | None = None
        fines = {
            step: self.fines[step] * ((count >= self.most) - (count < self.fewest))
            for step in rng.shuffle(self.steps[number])
            for count in [self.counts[step]]
        }
        for step in sorted(fines, key=fines.__getitem__):
            if best and best[0] <= self.ground * len(letters) + fines[step]:
                break
            prices = self._prices(letters, step)
            if barred and barred.step == step:
                prices[barred.start] = WALL - 1
            price = min(prices) + fines[step]
            if not best or price < best[0]:
                best = price, step, prices
        assert best
        _, step, prices = best
        least, start = min(prices), -1
        for _ in range(1 + rng.below(prices.count(least))):
            start = prices.index(least, start + 1)
        return range(start, start + len(letters) * step, step)

    def _prices(self, letters: tuple[str, ...], step: int) -> list[int]:
        """For each start."""
        cost, total = self.cost, 0
        crossing = len(self.crossings) < self.shared
        if crossing:
            cost += 2 * self.along[abs(step)]
        for n, letter in enumerate(letters):
            own = cost - self.holding[letter] if crossing else cost
            total += own >> LANE * n * step if step > 0 else own << -LANE * n * step
        if (key := (len(letters), step)) not in self.walls:
            outside = mask_of(range(self.squares)) ^ self.board.starts(*key)
            self.walls[key] = WALL * sum(self.units[cell] for cell in members(outside))
        total = (total | self.walls[key]) & (1 << LANE * self.squares) - 1
        prices = memoryview(total.to_bytes(2 * self.squares, sys.byteorder)).cast("H").tolist()
        return prices if sys.byteorder == "little" else prices[::-1]

    def _put(self, number: int, cells: range) -> None:
        self.places[number] = cells
        self.counts[cells.step] += 1
        for cell in cells:
            self.lying[cell].append(number)
            if len(self.lying[cell]) > 1:
                self._judge(cell)
        self._charge(number, 1)

    def _lift(self, number: int) -> None:
        self._charge(number, -1)
        cells = self.places.pop(number)
        self.counts[cells.step] -= 1
        for cell in cells:
            self.lying[cell].remove(number)
            if self.lying[cell]:
                self._judge(cell)

    def _charge(self, number: int, sign: int) -> None:
        cells, total = self.places[number], 0
        for cell, letter in zip(cells, self.pieces[number].letters):
            total += sign * self.weights[cell] * self.units[cell]
            self.holding[letter] += sign * (self.weights[cell] + 1) * self.units[cell]
        self.cost += total
        self.along[abs(cells.step)] += total
