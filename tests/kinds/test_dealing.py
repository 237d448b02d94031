from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from makebook.kinds import KINDS
from makebook.kinds.dealing import Dealer
from tests.books import BARE

WORDS = "Almonds Bananas Carrots Dolphin Eagles Ferrets Giraffe Hamster Iguanas Jackals"


@settings(max_examples=100)
@given(st.integers(), st.integers(1, 9), st.lists(st.integers(1, 12), min_size=1, max_size=12))
def test_no_item_comes_again_before_all_have_come(seed, length, counts):
    dealer, deck, used = Dealer(seed, "any"), list("abcdefghi"[:length]), Counter()
    for count in counts:
        hand = dealer.hand(deck, count)
        assert len(set(hand)) == len(hand) == min(count, length)
        used.update(hand)
        assert max(used[item] for item in deck) - min(used[item] for item in deck) <= 1


def test_a_kind_deals_one_list_across_puzzles_and_sections(build, monkeypatch):
    def deal(self, options, level, dealer):
        return replace(options, words=" ".join(dealer.hand(options.words.split(), 2)))

    def sentences(*counts, seed=1):
        sections = ", ".join(f"{{kind: knight, words: {WORDS}, count: {n}}}" for n in counts)
        return [
            data["sentence"] for data in build(f"{BARE}seed: {seed}\nsections: [{sections}]").data
        ]

    monkeypatch.setattr(type(KINDS["knight"]), "deal", deal)
    dealt = sentences(3, 2)
    assert sorted(" ".join(dealt).split()) == WORDS.split()
    assert sentences(2) == dealt[:2] != sentences(2, seed=2)
