"""Spot the difference, from a spec to its printed pixels."""

from collections import Counter

import pytest
from PIL import Image, ImageChops, ImageDraw

from generator.differences.grade import GRADES
from generator.outlines.portrait import SHOWS
from layouts.art import library
from layouts.drawing import MM
from makebook import pipeline
from makebook.spec.load import from_data

SCALE = 2.5
LEAST_AREA = 2  # square millimetres that each difference changes plainly


def compared(book, puzzle):
    """The pixels that differ outside all rings, and the square millimetres in each ring."""
    left, bottom, right, top = puzzle["box"]
    page, side = book.picture(puzzle["page"], scale=SCALE), SCALE * max(top - bottom, right - left)
    frames = puzzle["data"]["frames"]
    left, top = SCALE * left, page.height - SCALE * top
    x, y = round(left + side * frames[0]["x"]), round(top + side * frames[0]["y"])
    width, height = round(side * frames[0]["width"]), round(side * frames[0]["height"])
    x2, y2 = (at + round(side * (frames[1][k] - frames[0][k])) for at, k in ((x, "x"), (y, "y")))
    upper, lower = (page.crop((a, b, a + width, b + height)) for a, b in ((x, y), (x2, y2)))
    red, green, blue = ImageChops.difference(upper, lower).split()
    stray = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda v: 255 * (v > 24))
    plain = ImageChops.difference(upper.convert("L"), lower.convert("L"))
    plain, areas = plain.point(lambda v: 255 * (v > SHOWS)), []
    for ring in puzzle["data"]["differences"]:
        across, down = left + side * ring["x"] - x2, top + side * ring["y"] - y2
        reach, mask = side * ring["size"] / 2, Image.new("L", upper.size)
        ImageDraw.Draw(mask).circle((across, down), reach, fill=255)
        areas.append(ImageChops.darker(plain, mask).histogram()[255] / (SCALE * MM) ** 2)
        stray = ImageChops.subtract(stray, mask)
    return stray.histogram()[255], areas


def casts(**section):
    spec = {"seed": 1, "sections": [{"kind": "differences", **section}]}
    return [order.variation.options.picture for order in pipeline.make_plan(from_data(spec)).orders]


def blob(folder, name, corners, colour="navy", size=(600, 600)):
    picture = Image.new("RGBA", size)
    ImageDraw.Draw(picture).regular_polygon((300, 300, 290), corners, fill=colour)
    folder.mkdir(exist_ok=True)
    picture.save(folder / f"{name}.png")


@pytest.mark.parametrize(
    ("ink", "size", "topic"),
    [
        ("black", "6x9", "christmas"),
        ("colour", "8.5x11", "christmas"),
        ("black", "11x8.5", "vehicles"),
    ],
)
def test_the_printed_scenes_differ_in_each_ring_and_nowhere_else(build, ink, size, topic):
    book = build(
        f"seed: 1\ntopic: {topic}\npage: {{size: {size}, ink: {ink}}}\nsections:\n"
        "  - {kind: spot-the-difference, count: 3, difficulty: [beginner, medium, expert]}",
        jobs=1,
    )
    for puzzle in book.puzzles:
        stray, areas = compared(book, puzzle)
        first, second = puzzle["data"]["frames"]
        assert (first["y"] == second["y"]) == (size == "11x8.5")
        assert stray == 0
        assert min(areas) >= LEAST_AREA
        assert len(areas) == GRADES[puzzle["difficulty"]].count
        assert f"Find {len(areas)} differences." in book.text(puzzle["page"])
    assert len({ring["change"] for data in book.data for ring in data["differences"]}) >= 4


def test_no_picture_comes_again_before_all_have_come():
    shown = Counter(dict.fromkeys(library.topic("space").pictures, 0))
    for cast in casts(topic="space", count=30, difficulty=["beginner", "expert"]):
        shown.update(cast)
        assert max(shown.values()) - min(shown.values()) <= 1


def test_without_a_topic_each_puzzle_has_another():
    topics = [{library.pictures()[name].folder for name in cast} for cast in casts(count=8)]
    assert sorted(topic for (topic,) in topics) == list(library.topic_names())


def test_own_art_is_never_flipped_and_a_pale_picture_is_named(build, refused, tmp_path):
    blob(tmp_path / "mine", "kite", 3)
    blob(tmp_path / "mine", "ball", 12, "orange")
    blob(tmp_path / "mine", "mist", 5, "#f0f0e0")
    spec = "seed: 1\nart: mine\npage: {ink: black}\nsections:\n  - {kind: differences, count: 1, "
    book = build(spec + "difficulty: medium}")
    assert any("mist is left out" in str(w) and "too pale" in str(w) for w in book.result.warnings)
    (data,) = book.data
    assert {ring["change"] for ring in data["differences"]} - {"swapped"} == {"missing", "resized"}
    assert not any(thing["flipped"] for scene in data["scenes"] for thing in scene["things"])
    stray, areas = compared(book, book.puzzles[0])
    assert (stray, min(areas) >= LEAST_AREA) == (0, True)
    assert "too pale" in str(refused(spec + "picture: [kite, mist]}")[0])
