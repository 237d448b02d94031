from itertools import product

import pytest

from makebook.errors import InputError
from makebook.puzzles.plan import make_plan
from makebook.spec.load import from_text

WORDS = ["".join(letters) for letters in product("bdfgh", "aeo", "lnrz")]


def plan_of(keys, tmp_path):
    return make_plan(from_text(f"title: T\nseed: 1\n{keys}", tmp_path / "book.yaml"))


def test_each_pupil_gets_every_word_of_a_mix_in_as_many_puzzles(tmp_path):
    (tmp_path / "class.csv").write_text("name,level\nAda,beginner\nBo,hard")
    section = f"{{mix: [maze, {{kind: wordsearch, words: {WORDS}}}]}}"
    plan = plan_of(f"pupils: class.csv\nsections: [{section}]", tmp_path)
    hands = [
        [o.variation.options.words for o in plan.orders if (o.kind, o.pupil) == ("wordsearch", n)]
        for n in (0, 1)
    ]
    assert len(hands[0]) == len(hands[1]) > 1
    assert [sorted({word.text for hand in own for word in hand}) for own in hands] == [WORDS] * 2


def test_a_file_is_checked_against_the_fonts(tmp_path):
    (tmp_path / "a.txt").write_text("cat\n猫猫", "utf-8")
    with pytest.raises(InputError, match=r"a\.txt:2: .*no font"):
        plan_of("sections: [{kind: wordsearch, file: a.txt}]", tmp_path)


@pytest.mark.parametrize("name", ["words.txt", "words.csv"])
def test_clues_for_only_some_words_are_not_taken_as_words(tmp_path, name):
    (tmp_path / name).write_text("tiger,Big cat\notter\nzebra,Striped horse\nbeaver\n")
    with pytest.raises(InputError, match='2: "otter" has no clue'):
        plan_of(f"sections: [{{kind: crossword, file: {name}}}]", tmp_path)


def test_pictures_beside_the_users_own_words_are_not_ignored_silently(tmp_path):
    plan = plan_of("sections: [{kind: wordsearch, words: [one, two], picture: cat}]", tmp_path)
    assert ["they are not used" in problem.message for problem in plan.warnings] == [True]
