from collections import Counter
from itertools import product

import pytest

from layouts import word_lists
from makebook.kinds.dealing import Dealer
from makebook.kinds.words.hands import hands

TABLE = {"beginner": 6, "easy": 10, "medium": 14, "hard": 18, "expert": 24}


def words(count):
    return ["".join(letters) for letters in product("abcdefghijklmnop", repeat=2)][:count]


def test_a_short_list_is_whole_in_every_puzzle(given):
    dealt = hands(*given(f"words: {words(20)}\ncount: 5"), TABLE)
    assert [[word.text for word in hand.words] for hand in dealt] == [words(20)] * 5


@pytest.mark.parametrize("length", [26, 40, 101])
@pytest.mark.parametrize(
    "keys", ["", "count: 2", "count: 30", "difficulty: [beginner, expert]", "words_each: 7"]
)
def test_a_long_list_is_all_used_and_evenly(given, length, keys):
    section, supply = given(f"words: {words(length)}\n{keys}")
    dealt = hands(section, supply, TABLE)
    used = Counter(word.text for hand in dealt for word in hand.words)
    assert sorted(used) == words(length)
    assert bool(supply.warnings.found) == (keys == "count: 30" and length < 101)  # of repeats
    assert max(used.values()) - min(used.values()) <= 1
    assert all(4 <= len(hand.words) <= 60 for hand in dealt)


def test_words_and_lists_without_a_place_are_named(given):
    section, supply = given(f"words: {words(5)}\nwords_each: 2\ncount: 2")
    used = {word.text for hand in hands(section, supply, TABLE) for word in hand.words}
    (left,) = set(words(5)) - used
    assert f"left out: {left}." in supply.warnings.found[0].message
    section, supply = given("words: {Pets: [cat, dog], Fruit: [fig, pear]}\ncount: 1")
    hands(section, supply, TABLE)
    assert "the lists Fruit" in supply.warnings.found[0].message


def test_titled_lists_give_a_puzzle_each_in_order(given):
    dealt = hands(*given(f"words: {{B: {words(30)}, A: {words(3)}}}"), TABLE)
    assert [(hand.title, len(hand.words)) for hand in dealt] == [("B", 30), ("A", 3)]


def test_bundled_lists_share_no_title_across_sections(given):
    dealer, count = Dealer(1, "any"), len(word_lists.names())
    dealt = [
        hand
        for _ in range(2)
        for hand in hands(
            *given(f"count: {count // 2 + 2}", dealer=dealer),
            TABLE,
            suits=lambda word, level: len(word.letters) < 10,
        )
    ]
    assert len({hand.list.name for hand in dealt[:count]}) == count
    assert len({hand.title for hand in dealt}) == len(dealt)
    assert all(len(word.letters) < 10 for hand in dealt for word in hand.words)
