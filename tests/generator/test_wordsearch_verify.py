"""Each rule of the word search's verifier rejects a puzzle that breaks it."""

from dataclasses import replace

import pytest

from generator.errors import BrokenPuzzle
from generator.wordsearch.model import Hidden, Wordsearch
from generator.wordsearch.verify import verify

CAT, BAT = Hidden("cat", (0, 1, 2)), Hidden("Bat!", (5, 10, 15))


def grid(text="CATQQ BQQQQ AQQQQ TQQQQ", words=(CAT, BAT), **more):
    letters = tuple(letter.strip(".") for letter in text.replace(" ", ""))
    return replace(Wordsearch(4, 5, letters, words, ("right", "down"), 1.0), **more)


SAID = grid("CATOK BQQQQ AQQQQ TQQQQ", message="O.K.", message_cells=(3, 4))
REVERSES = grid("CATQQ QQQQQ TACQQ QQQQQ", (CAT, Hidden("tac", (10, 11, 12))))


@pytest.mark.parametrize(
    "puzzle",
    [
        grid(listed=("cat", "Bat!")),
        SAID,
        REVERSES,
        replace(SAID, message="ko", message_cells=(4, 3), right_to_left=True),
        grid("CATOK B.... A.... T....", message="ok", message_cells=(3, 4), message_fills=True),
        grid("LEVEL QQQQQ QQQQQ QQQQQ", (Hidden("level", (0, 1, 2, 3, 4)),)),
        grid("COCKY QQQQQ QQQQQ QQQQQ", (Hidden("cocky", (0, 1, 2, 3, 4)),)),
        grid("CATQQ QQQQQ STACK QQQQQ", (CAT, Hidden("stack", (10, 11, 12, 13, 14)))),
    ],
)
def test_a_sound_puzzle_passes(puzzle):
    assert verify(puzzle) is None


@pytest.mark.parametrize(
    ("puzzle", "fault"),
    [
        (grid(rows=5), "not of its size"),
        (grid(words=()), "no words"),
        (grid(listed=("cat", "Bat!", "dog")), "left out"),
        (grid(words=(CAT, BAT, CAT)), "listed twice"),
        (grid("C.TQQ BQQQQ AQQQQ TQQQQ"), "not in the grid"),
        (grid(words=(Hidden("cat", (18, 19, 20)),)), "not in the grid"),
        (grid("QQQCA TQQQQ QQQQQ QQQQQ", (Hidden("cat", (3, 4, 5)),)), "straight line"),
        (grid("CQAQT QQQQQ QQQQQ QQQQQ", (Hidden("cat", (0, 2, 4)),)), "not allowed"),
        (grid(directions=("right",)), "not allowed"),
        (grid("COTQQ BQQQQ AQQQQ TQQQQ"), "misspell it"),
        (grid("CATQQ BQQQQ AQQQQ TQTAC"), "'cat' occurs twice"),
        (grid("CATQQ BQBQQ AAQQQ TQQQQ"), "'Bat!' occurs twice"),
        (grid("CATQQ BQQQQ AQQQQ TQQQQ", (CAT, Hidden("at", (1, 2)))), "in another word"),
        (grid("ATQQQ QQQQQ QQQQQ QQQAT", (Hidden("at", (0, 1)),)), "occurs twice"),
        (replace(REVERSES, directions=("right", "left")), "occurs twice"),
        (grid("CATQQ BQQQQ ATIHS TQQQQ"), "rude"),
        (grid("CATQQ BQQQQ AQQQQ TPUTA"), "rude"),
        (replace(SAID, message="no"), "misspell the message"),
        (replace(SAID, message_cells=(4, 6)), "first unused"),
        (replace(SAID, message_fills=True), "does not end"),
        (replace(SAID, message=""), "missing"),
    ],
)
def test_a_broken_puzzle_is_rejected(puzzle, fault):
    with pytest.raises(BrokenPuzzle, match=fault):
        verify(puzzle)
