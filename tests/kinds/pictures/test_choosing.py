from dataclasses import replace

import pytest

from generator.rng import digest
from layouts.art import library
from layouts.errors import BadSetting
from makebook.files.artwork import OWN_TOPIC, art_of, keep_art_folder
from makebook.files.assets import Assets
from makebook.kinds.dealing import Dealer
from makebook.kinds.kind import Supply
from makebook.kinds.pictures.choosing import (
    MOST_IN_A_PUZZLE,
    chosen_pictures,
    dealt_pictures,
    enough_pictures,
    pictures_in_line,
)
from makebook.kinds.pictures.code_fields import NAMES, picture_field
from makebook.kinds.pictures.naming import names_of
from makebook.spec.section import KindSection
from tests.svg_samples import DISC, svg

OCEAN = list(library.topic("ocean").pictures)


class Heard(list):
    def add(self, setting, reason):
        self.append(reason)


@pytest.fixture
def supply(tmp_path):
    (folder := tmp_path / "art").mkdir()
    for name in ("rex", "stick"):
        (folder / f"{name}.svg").write_bytes(svg(DISC))
    (folder / "topic.toml").write_text(
        '[pictures.rex]\nnames = { en = "Rex", fr = "Médor" }', "utf-8"
    )
    keep_art_folder("art", assets := Assets(tmp_path), lambda *_: None)
    return Supply(assets, 2, Heard(), dealer=Dealer(1, "dots"))


def section(topic="", picture=()):
    return KindSection.model_construct(kind="dots", topic=topic, picture=picture)


def suits(art, level=None):
    unfit = art.name in ("stick", "crab") or (level == "beginner" and art.name in OCEAN[:5])
    return "it is too thin." if unfit else ""


def test_no_picture_comes_again_across_sections_and_levels(supply):
    usable = sorted(set(OCEAN) - {"crab"})
    dealt = []
    for levels in (("beginner",) * 4, ("easy", "hard") * (len(usable) - 2)):
        dealt += dealt_pictures(section("ocean"), replace(supply, levels=levels), suits)
    assert sorted(dealt[: len(usable)]) == sorted(dealt[len(usable) :]) == usable
    assert not set(dealt[:4]) & set(OCEAN[:5])
    assert supply.warnings == []


def test_a_list_is_used_in_order_and_counts_as_dealt(supply):
    listed = tuple(name for name in reversed(OCEAN) if name not in ("crab", "whale"))
    assert dealt_pictures(section(picture=listed), supply, suits) == listed
    assert dealt_pictures(section("ocean"), supply, suits) == ("whale",)
    dealt_pictures(section(picture=("bee", "cat")), replace(supply, levels=("easy",)), suits)
    assert "no puzzle for cat" in supply.warnings[0]


@pytest.mark.parametrize("choose", [chosen_pictures, dealt_pictures])
def test_an_unsuitable_picture_is_refused_if_named_and_else_left_out(supply, choose):
    with pytest.raises(BadSetting) as caught:
        choose(section(picture=("whale", "crab")), supply, suits)
    assert caught.value.setting == ("picture", 1)
    assert (
        "crab does not suit dots puzzles: it is too thin. These would do: " in caught.value.reason
    )
    assert choose(section(OWN_TOPIC), supply, suits) == ("rex",)
    assert supply.warnings == ["your picture stick is left out of dots puzzles: it is too thin."]
    with pytest.raises(BadSetting) as caught:
        choose(section(OWN_TOPIC), supply, lambda art, *_: "it is red.")
    assert "rex: it is red." in caught.value.reason


@pytest.mark.parametrize("in_line", [False, True])
def test_of_a_large_folder_only_those_whose_turn_comes_are_tried(tmp_path, in_line):
    (folder := tmp_path / "many").mkdir()
    for number in range(40):
        (folder / f"p{number}.svg").write_bytes(svg(DISC))
    keep_art_folder("many", assets := Assets(tmp_path), lambda *_: None)
    supply, tried = Supply(assets, 2, Heard(), dealer=Dealer(1, "dots")), []

    def all_but_the_first(art, level=None):
        tried.append(art.name)
        return "it is too thin." if art.name == tried[0] else ""

    if in_line:
        line = pictures_in_line(section(OWN_TOPIC), supply, supply.dealer, all_but_the_first)()
        names = next(line), next(line)
    else:
        supply = replace(supply, levels=("easy", "easy"))
        names = dealt_pictures(section(OWN_TOPIC), supply, all_but_the_first)
    assert tuple(tried[1:]) == names and len(names) == 2
    assert supply.warnings == [
        f"your picture {tried[0]} is left out of dots puzzles: it is too thin."
    ]
    supply = replace(supply, levels=("easy",))
    assert len(enough_pictures(section(OWN_TOPIC), supply, all_but_the_first)) == MOST_IN_A_PUZZLE
    assert len(set(tried)) < 20


def test_a_picture_has_its_name_in_each_language(supply):
    arts = (art_of(name, supply.assets) for name in ("rex", "reindeer"))
    assert [names_of(art, supply.assets)["fr"] for art in arts] == ["Médor", "renne"]


def test_a_code_brings_back_any_library_pictures():
    field = picture_field()
    assert sorted(NAMES) == sorted(library.pictures())
    assert digest(NAMES[:138]) == 2200292022139518377
    for names in [(NAMES[0],), (NAMES[-1], NAMES[0], NAMES[40])]:
        assert field.unpack(field.pack(names)) == list(names)
    assert field.pack("mine.png") is None
