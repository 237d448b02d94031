"""The letters between the words: near misses, then filler that is redrawn until nothing strays."""

import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, compress, product

from generator.bits import mask_of
from generator.rng import Rng
from generator.wordsearch.board import Board, Letters, any_of, back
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
    runs: list[range] = []
    if not count:
        return runs
    empty = board.inside & ~mask_of(compress(range(len(letters)), letters))
    for word in rng.shuffle(word for word in words if len(word) > 3):
        if len(runs) == count:
            break
        decoy = word[: min(len(word) - 1, LONGEST_DECOY)]
        turn = rng.below(len(steps))
        for length, step in product(range(len(decoy), 2, -1), (*steps[turn:], *steps[:turn])):
            starts = board.inside
            for n, letter in enumerate(decoy[:length]):
                crossable = board.holding[letter] & ~board.along[abs(step)]
                starts &= back(empty | crossable, n * step)
            if starts:
                start = any_of(starts, rng)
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

    def draws() -> Iterator[str]:
        while True:
            bits = rng.word()  # enough for four
            for shift in (0, 16, 32, 48):
                yield alphabet[bisect(bounds, (bits >> shift & 0xFFFF) * bounds[-1] >> 16)]

    drawn = draws()
    for cell in free:
        letters[cell] = letters[cell] or next(drawn)
    changeable = set(free)
    changed: list[int] = []
    for turn in range(ROUNDS):
        runs = strays(board, letters, listed, changed)
        if not runs:
            return True
        if turn == OWN_ROUNDS:
            alphabet += _kindred(alphabet)
        changed = [rng.choice([cell for cell in run if cell in changeable]) for run in runs]
        for cell in changed:
            # Where common letters keep spelling short words, rare ones get an equal chance.
            letters[cell] = next(drawn) if turn < FAIR_ROUNDS else rng.choice(alphabet)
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
