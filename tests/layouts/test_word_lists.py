"""The bundled word lists suit a puzzle, and stay as they were released."""

import hashlib
import json
import re
import tomllib
from importlib.resources import files
from itertools import pairwise, permutations
from pathlib import Path

import pytest

from layouts import word_lists
from layouts.word_lists import names, word_list

FOLDER = Path(word_lists.__file__).parent
DIGESTS = Path(__file__).with_name("word_list_digests.json")
LISTS = [word_list(name) for name in names()]


def letters(word):
    return re.sub("[ -]", "", word).lower()


def digest(entry):
    text = json.dumps([entry.title, entry.words, list(entry.clues.items())])
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def test_a_hundred_puzzles_can_each_have_a_title_of_their_own():
    assert len({entry.title.lower() for entry in LISTS}) == len(LISTS) >= 110
    assert all(re.fullmatch("[a-z]+(-[a-z]+)*", name) for name in names())


def test_the_index_holds_every_list_and_neighbours_differ_in_subject():
    texts = {path.stem: path.read_text("utf-8") for path in FOLDER.glob("*.toml")}
    assert all("model-made" in text.lower() for text in texts.values())
    index = tomllib.loads(texts.pop("index"))
    held = [(name, stem) for stem, text in texts.items() for name in tomllib.loads(text)]
    assert sorted(held) == sorted(index.items())
    assert all(first != second for first, second in pairwise(index.values()))


def test_every_list_has_enough_words_that_fit_a_grid():
    for entry in LISTS:
        assert len(entry.words) >= 42, entry.name
        assert sum(len(letters(word)) <= 7 for word in entry.words) >= 15, entry.name
        for word in entry.words:
            assert re.fullmatch("[A-Za-z]+([ -][A-Za-z]+)*", word)
            assert 3 <= len(letters(word)) <= 12, word


def test_no_word_repeats_or_hides_in_another_either_way_round():
    for entry in LISTS:
        for inner, outer in permutations(map(letters, entry.words), 2):
            assert inner not in outer, entry.name
            assert inner[::-1] not in outer, entry.name


def test_no_word_is_a_rude_one_either_way_round():
    rude = tomllib.loads((files("generator.words") / "rude.toml").read_text("utf-8"))["en"].split()
    words = {letters(word) for entry in LISTS for word in entry.words}
    assert {word for word in words if word in rude or word[::-1] in rude} == {"hoe"}  # the tool


def test_a_list_with_clues_has_a_short_one_for_each_word_that_does_not_give_it_away():
    clued = [entry for entry in LISTS if entry.clues]
    assert len(clued) >= 16
    for entry in clued:
        assert tuple(entry.clues) == entry.words
        assert len(set(entry.clues.values())) == len(entry.words), entry.name
        for word, clue in entry.clues.items():
            stem = re.sub("(?<=...)(ing|er|or|es|s|e|y)$", "", word.lower())
            assert 0 < len(clue) <= 50, word
            assert stem not in clue.lower(), word


def test_an_unknown_name_is_refused():
    with pytest.raises(KeyError, match="no-such-list"):
        word_list("no-such-list")


def test_released_lists_keep_their_words_and_their_order():
    released = json.loads(DIGESTS.read_text("utf-8"))
    assert [(entry.name, digest(entry)) for entry in LISTS] == list(released.items())
