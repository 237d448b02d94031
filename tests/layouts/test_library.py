import hashlib
import json
import re
from importlib.resources import files
from pathlib import Path

import pytest
from PIL import ImageChops

from layouts.art import library
from layouts.colours import readable_on
from layouts.drawing import WHITE, Group
from layouts.figures.maze.subjects import picture_mask
from layouts.printer_rules import PRINTERS
from layouts.style import make_style
from makebook.press.export.raster import page_picture

TOPICS = [
    "animals",
    "ocean",
    "space",
    "dinosaurs",
    "vehicles",
    "birthday",
    "christmas",
    "halloween",
]
LANGUAGES = {path.name.removesuffix(".toml") for path in (files("layouts") / "locales").iterdir()}
EACH_TOPIC = pytest.mark.parametrize("topic", [*map(library.topic, TOPICS)], ids=TOPICS)


def printed(art, finish):
    style = make_style("kids", "en", False, PRINTERS["home"], {"ink": "#000000"}, {})
    return page_picture(Group(art.draw(60, 60, 100, style, finish)), (120, 120), 72, "RGB")


def test_the_library_has_its_topics_and_no_stray_picture():
    assert set(library.topic_names()) == set(TOPICS)
    listed = [name for topic in TOPICS for name in library.topic(topic).pictures]
    assert set(listed) == set(library.pictures())
    assert len(set(listed)) >= 120


@EACH_TOPIC
def test_a_topic_casts_every_part(topic):
    assert len(topic.pictures) >= 15
    for cast, count in ((topic.heroes, 5), (topic.border, 4), (topic.symbols, 9)):
        assert len(set(cast) & set(topic.pictures)) == len(cast) == count
    assert {topic.piece, topic.token} <= set(topic.pictures)
    assert len(topic.stories) >= 6
    for story in topic.stories:
        assert len({story.start, story.goal, story.outline} & set(topic.pictures)) == 3
    assert set(topic.places.values()) <= {"ground", "water", "air"}
    assert {readable_on(colour) for colour in topic.palette["accents"]} == {WHITE}


@EACH_TOPIC
def test_a_topic_speaks_every_language(topic):
    for texts in (topic.title, *topic.names.values(), *(s.caption for s in topic.stories)):
        assert set(texts) == LANGUAGES
        assert re.search("[а-я]", texts["ru"].lower()) and re.search("[அ-ஹ]", texts["ta"])
    for language in LANGUAGES:
        names = [topic.name_of(picture, language) for picture in topic.pictures]
        assert len(set(names)) == len(names), language


@EACH_TOPIC
def test_each_picture_fills_its_size_in_colour_in_grey_and_as_lines(topic):
    for name, art in topic.pictures.items():
        colour, grey, lines = (printed(art, finish) for finish in ("colour", "grey", "lines"))
        left, top, right, bottom = ImageChops.invert(colour).getbbox()
        assert 97 <= max(right - left, bottom - top) <= 103, name
        assert colour.tobytes() != grey.tobytes(), name
        assert not ImageChops.difference(*grey.split()[:2]).getbbox(), name
        shades = lines.convert("L").histogram()
        assert 0.02 < sum(shades[:128]) / 100**2 < 0.35, name  # there is room to colour in


def what_seeds_rest_on(topic):
    masks = {name: picture_mask(art) for name, art in topic.pictures.items()}
    return {
        "stories": [story.outline for story in topic.stories],
        "masks": {
            name: mask and hashlib.sha256(repr(mask.rows).encode()).hexdigest()[:12]
            for name, mask in masks.items()
        },
    }


@EACH_TOPIC
def test_no_redrawing_changes_a_seeds_maze(topic):
    recorded = json.loads(Path(__file__).with_name("library-seeds.json").read_bytes())
    assert what_seeds_rest_on(topic) == recorded[topic.name]
