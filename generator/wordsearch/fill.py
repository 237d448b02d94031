"""The letters between the words: near misses, then filler that is redrawn until nothing strays."""

import unicodedata
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from generator.bits import mask_of, members
from generator.rng import Rng
from generator.wordsearch.board import Board, Letters, back
from generator.wordsearch.strays import Watched, strays

LONGEST_DECOY = 5
AMPLE_ALPHABET = 20
ROUNDS = 60
FAIR_ROUNDS, OWN_ROUNDS = 8, 20  # drawn by frequency, and from the alphabet alone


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
    listed: Watched,
    weights: Sequence[tuple[str, int]],
    rng: Rng,
) -> bool:
    """Fill the empty squares. Any of `free` may change; False if no filling was found."""
    alphabet = [letter for letter, _ in weights]
    bounds = list(accumulate(weight for _, weight in weights))

    def draw() -> str:
        return alphabet[bisect(bounds, rng.below(bounds[-1]))]

    for cell in free:
        letters[cell] = letters[cell] or draw()
    changeable = set(free)
    changed: list[int] = []
    for turn in range(ROUNDS):
        runs = list(strays(board, letters, listed, changed))
        if not runs:
            return True
        if turn == OWN_ROUNDS:
            alphabet += _kindred(alphabet)
        changed = [rng.choice([cell for cell in run if cell in changeable]) for run in runs]
        for cell in changed:
            # Where common letters keep spelling short words, rare ones get an equal chance.
            letters[cell] = draw() if turn < FAIR_ROUNDS else rng.choice(alphabet)
    return False


def _kindred(alphabet: list[str]) -> list[str]:
    """More letters of the script, for words whose own few cannot help spelling them again."""
    if len(alphabet) >= AMPLE_ALPHABET:
        return []
    table = unicodedata.ucd_3_2_0  # which is the same in every Python

    def kind(sign: str) -> tuple[str, str]:
        return table.category(sign), table.name(sign, "").partition(" ")[0]

    near = {
        sign
        for letter in alphabet
        for sign in map(chr, range(max(0, ord(letter[0]) - 9), ord(letter[0]) + 10))
        if kind(sign) == kind(letter[0]) and kind(sign)[1]
    }
    return sorted(near.difference(alphabet))
