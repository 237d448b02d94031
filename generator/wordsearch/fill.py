"""The letters between the words: near misses, then filler that is redrawn until nothing strays."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from generator.bits import mask_of, members
from generator.rng import Rng
from generator.wordsearch.board import Board, Letters, back
from generator.wordsearch.strays import Tree, strays

LONGEST_DECOY = 5
ROUNDS = 120


def add_decoys(
    board: Board,
    letters: list[str],
    words: Sequence[Letters],
    steps: Sequence[int],
    count: int,
    rng: Rng,
) -> list[range]:
    """Write the beginnings of words, which lead nowhere, in empty squares."""
    empty = mask_of(cell for cell in members(board.inside) if not letters[cell])
    runs: list[range] = []
    for word in rng.shuffle(word for word in words if len(word) > 3):
        if len(runs) == count:
            break
        decoy = word[: min(len(word) - 1, LONGEST_DECOY)]
        tries = [(n, step) for n in range(len(decoy), 2, -1) for step in rng.shuffle(steps)]
        for length, step in tries:
            starts = board.inside
            for n, letter in enumerate(decoy[:length]):
                crossable = board.holding[letter] & ~board.along[abs(step)]
                starts &= back(empty | crossable, n * step)
            if starts:
                start = rng.choice(members(starts))
                runs.append(range(start, start + length * step, step))
                for cell, letter in zip(runs[-1], decoy):
                    letters[cell] = letter
                empty &= ~mask_of(runs[-1])
                break
    return runs


def add_filler(
    board: Board,
    letters: list[str],
    free: Sequence[int],
    listed: Tree,
    weights: Sequence[tuple[str, float]],
    rng: Rng,
) -> bool:
    """Fill the empty squares. Any of `free` may change; False if no filling was found."""
    alphabet = [letter for letter, _ in weights]
    bounds = list(accumulate(weight for _, weight in weights))

    def draw() -> str:
        return alphabet[bisect(bounds, rng.below(1 << 32) / (1 << 32) * bounds[-1])]

    for cell in free:
        letters[cell] = letters[cell] or draw()
    changeable, everywhere = set(free), members(board.inside)
    for turn in range(ROUNDS):
        runs = list(strays(board, letters, listed, everywhere))
        if not runs:
            return True
        for run in runs:
            cell = rng.choice([cell for cell in run if cell in changeable])
            # Where common letters keep spelling short words, rare ones get an equal chance.
            letters[cell] = draw() if turn < 8 else rng.choice(alphabet)
    return False
