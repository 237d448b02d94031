"""Counting puzzles as they are dealt and printed."""

import re
from collections import Counter
from itertools import combinations
from statistics import mean

import pytest
from PIL import Image, ImageDraw

from generator.outlines.plane import Plane
from generator.outlines.portrait import ALIKE
from layouts.art import library
from makebook import pipeline
from makebook.kinds.count.likeness import apart
from makebook.kinds.count.nesting import HOLDS
from makebook.spec.load import from_data
from tests.books import BARE

HEAD = f"seed: 1\ntheme: kids\n{BARE}"
SHAPES = {
    "ball": '<circle cx="50" cy="50" r="40"/>',
    "wedge": '<path d="M10 90H90L10 30Z"/>',
    "cross": '<path d="M40 5H60V40H95V60H60V95H40V60H5V40H40Z"/>',
    "square": '<path d="M20 20H80V80H20Z"/>',
    "diamond": '<path d="M50 5 95 50 50 95 5 50Z"/>',
    "stick": '<path d="M2 48H98V52H2Z"/>',
}


@pytest.fixture
def art(tmp_path):
    def art(*names):
        """Each is a colour and a shape, such as red-ball."""
        (tmp_path / "art").mkdir()
        for name in names:
            colour, shape = name.split("-")
            (tmp_path / f"art/{name}.svg").write_text(
                '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
                f'<g fill="{colour}" stroke="black" stroke-width="2">{SHAPES[shape]}</g></svg>'
            )
        return f"{HEAD}art: art\n"

    return art


def hands(level, count, **book):
    section = {"kind": "count", "count": count, "difficulty": level}
    plan = pipeline.make_plan(from_data({"seed": 1, "sections": [section], **book}))
    return [order.variation.options.picture for order in plan.orders]


def warned(book):
    return " ".join(book.result.warnings)


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_the_printed_frame_has_one_blot_for_each_item_where_the_data_says(build, level):
    book = build(
        f"{HEAD}topic: animals\nsections: [{{kind: count, count: 1, difficulty: {level}}}]"
    )
    (puzzle,), (data,) = book.puzzles, book.data
    frame = book.picture(puzzle["page"], puzzle["box"], 1.5).convert("L")
    longer, ink = max(frame.size), frame.point(lambda shade: 255 * (shade < 235))
    ImageDraw.Draw(ink).rounded_rectangle((0, 0, *ink.size), 17, outline=0, width=5)
    for corner in ((0, 0), (ink.width, 0), (0, ink.height), ink.size):
        ImageDraw.Draw(ink).circle(corner, 12, fill=0)
    plane = Plane(*ink.size)
    paper = plane.flood(plane.edge, plane.whole & ~plane.grown(plane.above(ink, 127), 1))
    blots = len(list(plane.patches(plane.whole & ~paper)))
    assert blots == len(data["items"]) == sum(data["answers"].values())
    for item in data["items"]:
        if not item["angle"]:
            x, y, half = longer * item["x"], longer * item["y"], longer * item["size"] / 2
            left, _, right, _ = ink.crop((x - half - 4, y - half, x + half + 4, y + half)).getbbox()
            assert (left, right) == pytest.approx((4, 4 + 2 * half), abs=3)


def test_the_answers_print_their_numbers_and_a_picture_is_stored_once(build):
    book = build(
        f"{HEAD}page: {{size: a5}}\nsections: [{{kind: count, count: 6, difficulty: medium, "
        "picture: [cat, dog, pig, bee, frog], answers_per_page: 6}]"
    )
    assert not warned(book)
    assert book.result.pdf.read_bytes().count(b"/Subtype /Form") == 5
    for puzzle, data in zip(book.puzzles, book.data):
        signs = book.characters(puzzle["answer_page"], puzzle["answer_box"])
        assert [sign for sign, _, _ in signs] == [
            str(data["answers"][sort["picture"]]) for sort in data["sorts"]
        ]


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_no_picture_repeats_before_all_have_come(level):
    shown = Counter(dict.fromkeys(library.topic("vehicles").pictures, 0))
    for hand in hands(level, 30, topic="vehicles"):
        shown.update(hand)
        assert max(shown.values()) - min(shown.values()) <= 1


@pytest.mark.parametrize("topic", ["space", "dinosaurs", "halloween"])
def test_no_picture_is_counted_beside_one_that_has_it_inside(topic):
    shown = Counter(dict.fromkeys(library.topic(topic).pictures, 0))
    for hand in hands("expert", 12, topic=topic):
        assert not [inner for outer in hand for inner in HOLDS.get(outer, ()) if inner in hand]
        shown.update(hand)
        assert max(shown.values()) - min(shown.values()) <= 1
    assert set(HOLDS).union(*HOLDS.values()) <= set(library.pictures())


def test_a_listed_picture_that_is_inside_another_is_named(build):
    book = build(f"{HEAD}sections: [{{kind: count, count: 1, picture: [ghost, haunted-house]}}]")
    assert "the ghost in each haunted-house" in warned(book)


def test_beginners_get_unlike_pictures_and_experts_alike_ones_of_one_topic():
    def spread(level):
        dealt = [[library.pictures()[name] for name in hand] for hand in hands(level, 4)]
        assert [len({art.folder for art in hand}) for hand in dealt] == [1] * 4
        return mean(apart(*pair) for hand in dealt for pair in combinations(hand, 2))

    assert spread("beginner") > spread("medium") > spread("expert")


def test_all_of_a_topics_pictures_can_be_told_apart():
    for name in library.topic_names():
        pairs = combinations(library.topic(name).pictures.values(), 2)
        assert [pair for pair in pairs if apart(*pair) < ALIKE] == []


def test_twins_in_grey_or_when_turned_never_meet(build, art):
    head = art("red-ball", "yellow-ball", "red-square", "red-diamond", "red-wedge", "red-stick")
    book = build(f"{head}sections: [{{kind: count, count: 4}}]")
    for data in book.data:
        shapes = sorted(name.split("-")[1].replace("diamond", "square") for name in data["answers"])
        assert shapes == ["ball", "square", "wedge"]
    for words in ("red-ball and yellow-ball look the same", "only 3", "long and thin"):
        assert words in warned(book)


def test_twins_alone_are_refused_with_the_reason(refused, art):
    head = art("red-ball", "blue-ball")
    (problem,) = refused(f"{head}sections: [{{kind: count, picture: [red-ball, blue-ball]}}]")
    assert "look the same in grey" in str(problem)


def test_one_photograph_gives_a_smaller_puzzle(build, tmp_path):
    Image.radial_gradient("L").save(tmp_path / "moon.png")
    book = build(f"{HEAD}sections: [{{kind: count, count: 2, picture: moon.png}}]")
    assert [list(data["answers"]) for data in book.data] == [["moon.png"]] * 2
    assert "only 1" in warned(book)


def test_a_picture_that_would_not_show_is_refused(refused, tmp_path):
    Image.new("RGB", (300, 300), "#fffff0").save(tmp_path / "snow.png")
    (problem,) = refused(f"{HEAD}sections: [{{kind: count, picture: [cat, snow.png]}}]")
    assert "too pale" in str(problem)


def test_a_listed_picture_without_a_place_is_named(build):
    keys = "kind: count, difficulty: beginner, picture: [cat, dog, pig, bee]"
    advice = re.search(r"count: \d", warned(build(f"{HEAD}sections: [{{{keys}, count: 1}}]")))[0]
    assert "no puzzle has" not in warned(build(f"{HEAD}sections: [{{{keys}, {advice}}}]"))


@pytest.mark.parametrize("key", ["per_page: 2", "size: 30x30", "size: 5x5"])
def test_the_remedy_for_a_puzzle_that_does_not_fit_works(build, refused, key):
    spec = HEAD + "page: {size: a5}\nsections: [{kind: count, count: 2, difficulty: expert, %s}]"
    (problem,) = refused(spec % key)
    assert not warned(build(spec % re.search(r"Write (\w+: \w+)", str(problem))[1]))
