from dataclasses import replace

import pytest

from generator.crossword.model import Crossword, Entry
from generator.crossword.verify import verify
from generator.errors import BrokenPuzzle


def squares(picture):
    return tuple(letter.strip(".") for letter in picture.replace(" ", ""))


TEA = Entry("tea", "A drink", 1, (0, 1, 2), "cup")
TEN = Entry("ten", "A number", 1, (0, 3, 6), "hands")
GOOD = Crossword(3, 3, squares("TEA E.. N.."), (TEA, TEN), (), "clues", 1.0)
APART = TEA, replace(TEN, number=2, cells=(6, 7, 8))


def with_ten(**changes):
    return {"words": (TEA, replace(TEN, **changes))}


@pytest.mark.parametrize(
    "changes",
    [{}, {"style": "pictures"}, {"style": "fill-in", "givens": (2,)}, with_ten(text="T-én!")],
)
def test_a_sound_crossword_passes(changes):
    verify(replace(GOOD, **changes))


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"rows": 0}, "no squares"),
        ({"rows": 4}, "stated size"),
        ({"words": (TEA,)}, "two words"),
        (with_ten(text="tea"), "word is listed twice"),
        ({"letters": squares("TEA EX. N..")}, "runs of letters"),
        (with_ten(cells=(6, 3, 0)), "runs of letters"),
        ({"letters": squares("TEA E.. N.X")}, "not connected"),
        ({"letters": squares("TEA ... TEN"), "words": APART}, "not connected"),
        ({"rows": 4, "letters": squares("TEA E.. N.. ...")}, "empty edge"),
        (with_ten(text="tin"), "do not spell"),
        (with_ten(text="tent"), "do not spell"),
        (with_ten(text="te"), "do not spell"),
        (with_ten(text="teñ") | {"language": "es"}, "do not spell"),
        (with_ten(number=2), "wrong number"),
        (with_ten(clue=" "), "no clue"),
        (with_ten(picture="") | {"style": "pictures"}, "no picture"),
        ({"givens": (4,)}, "outside the words"),
        ({"givens": (2, 2)}, "letter is listed twice"),
        ({"givens": (0, 1, 2, 3, 6)}, "nothing is left"),
        ({"style": "fill-in"}, "more than one way"),
        ({"style": "fill-in", "givens": (0, 1)}, "more than one way"),
        (with_ten(clue="a drink"), "more than one way"),
        (with_ten(picture="cup") | {"style": "pictures"}, "more than one way"),
    ],
)
def test_a_broken_crossword_is_rejected(changes, fault):
    with pytest.raises(BrokenPuzzle, match=fault):
        verify(replace(GOOD, **changes))
