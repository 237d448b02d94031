"""The keys that choose a maze's outline, its story and the pictures at its ends."""

import pytest
from PIL import Image, ImageDraw

import makebook
from layouts.art import library
from makebook.files.assets import Assets
from makebook.kinds import KINDS
from makebook.kinds.maze.code_table import picture_number
from makebook.kinds.maze.look import MazeLook
from makebook.kinds.maze.outline import why_too_thin
from makebook.kinds.maze.picture_keys import EndPictures
from makebook.kinds.maze.stories import cast_of
from tests.books import BARE


def two(start, goal):
    return EndPictures(start=start, goal=goal)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["mouse", "Rocket"], ("mouse", "rocket")),
        ("bee, car", ("bee", "car")),
        (["santa", "chimney"], (two("santa", "chimney"),)),
        (["mouse", "cake"], (two("mouse", "cake"),)),
        ({"start": "Me.png", "goal": "Ice cream"}, (two("Me.png", "ice-cream"),)),
        ([["rocket", "star"], "bee"], (two("rocket", "star"), "bee")),
    ],
)
def test_two_pictures_are_told_from_a_list_of_pairs(written, meant):
    section = KINDS["maze"].section.model_validate({"kind": "maze", "icons": written})
    assert section.icons == meant
    assert type(section).model_validate(section.model_dump()) == section


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"shape": "snowmen"}, "snowman"),
        ({"shape": "story"}, "topic: animals"),
        ({"picture": "bicycle"}, "too thin to hold a maze"),
        ({"icons": "santa"}, "start: dog"),
        ({"icons": ["santa", "chimny"]}, "chimny"),
    ],
)
def test_refusals_say_what_to_write(keys, reason):
    with pytest.raises(makebook.InputError, match=reason):
        makebook.make_puzzle("maze", seed=1, **keys)


def test_a_built_in_name_keeps_its_outline_and_picture_means_the_librarys():
    built_in, drawn = (
        makebook.make_puzzle("maze", seed=1, **{k: "cat"}) for k in ("shape", "picture")
    )
    assert built_in.data["cells"] != drawn.data["cells"]


def test_a_code_redraws_a_library_picture():
    puzzle = makebook.make_puzzle("maze", seed=1, shape="snowman", grid="hex")
    assert makebook.puzzle_from_code(puzzle.code).data == puzzle.data


def test_no_two_pictures_share_a_number():
    assert len(set(map(picture_number, library.pictures()))) == len(library.pictures())


@pytest.mark.parametrize("name", library.topic_names())
def test_each_outline_gets_its_own_story(name):
    stories = library.topic(name).stories
    assert sum(not why_too_thin(library.pictures()[story.outline]) for story in stories) >= 6
    for story in stories:
        cast = cast_of(MazeLook(turn=3, topic=name, picture=story.outline), Assets(None))
        assert (cast.start.name, cast.goal.name) == (story.start, story.goal)
        assert not {story.start, story.goal, story.outline} & {art.name for art in cast.extras}


def test_a_topic_changes_the_story_and_not_the_puzzle(build):
    plain, dressed = (
        build(f"seed: 1\n{topic}{BARE}sections: [{{kind: maze, count: 2, shape: tree}}]")
        for topic in ("", "topic: christmas\n")
    )
    assert plain.data == dressed.data
    assert library.topic("christmas").stories[0].caption["en"] in dressed.text(1)


@pytest.mark.parametrize("outline", ["shape: me.png", "picture: me.png"])
def test_the_users_file_is_an_outline_and_a_character(build, tmp_path, outline):
    picture = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(picture).circle((100, 100), 90, "navy")
    picture.save(tmp_path / "me.png")
    book = build(
        f"seed: 1\n{BARE}sections: [{{kind: maze, count: 1, {outline}, icons: [me.png, cake]}}]"
    )
    assert "from one picture to the other" in book.text(1)
    assert "me.png" in book.edition["assets"]
