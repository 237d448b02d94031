"""Colouring pages as they print."""

import json

import pytest
from PIL import Image, ImageDraw

import makebook
from generator.outlines.plane import Plane

SCALE = 2


@pytest.mark.parametrize(
    ("book", "section", "smallest"),
    [
        ("theme: kids, page: {size: 8.5x11}", "numbers, picture: santa, difficulty: expert", 7),
        ("theme: classic, page: {size: 5x8}", "sums, picture: owl, difficulty: hard", 7),
        ("theme: large-print, page: {size: a4}", "sums, picture: snowman", 16),
    ],
)
def test_each_printed_label_is_alone_in_a_closed_area_of_its_colour(build, book, section, smallest):
    made = build(
        f"{{seed: 1, {book}, sections: [{{kind: colouring, count: 1, style: {section}}}]}}"
    )
    page, box, data = made.puzzles[0]["page"], made.puzzles[0]["box"], made.data[0]
    image = made.picture(page, box, SCALE)
    width, height, side = *image.size, max(image.size)
    plane = Plane(width, height)
    paper = plane.above(image.convert("L"), 200)
    signs = [(sign, x * width, y * height) for sign, x, y in made.characters(page, box)]
    assert len(signs) == sum(len(area["label"]) for area in data["areas"])
    owners = {}
    for area in data["areas"]:
        x, y, em = (side * area[name] for name in ("x", "y", "size"))
        assert em / SCALE >= smallest - 0.05
        across, down = em * (0.3 * len(area["label"]) + 0.1), 0.47 * em
        inside = sorted((a, s) for s, a, b in signs if abs(a - x) < across and abs(b - y) < down)
        assert "".join(sign for _, sign in inside) == area["label"]
        ring = Image.new("L", image.size)
        ImageDraw.Draw(ring).rectangle((x - across, y - down, x + across, y + down), outline=255)
        ring = plane.above(ring, 0)
        assert not ring & ~paper, f"ink touches {area['label']}"
        flooded = plane.flood(ring, paper)
        assert not flooded & plane.corners
        assert owners.setdefault(flooded, area["colour"]) == area["colour"]
    rest = plane.above(image.convert("L"), 250) & ~plane.flood(plane.corners, paper)
    for flooded in owners:
        rest &= ~flooded
    assert max(patch.bit_count() for patch in plane.patches(rest)) < 0.003 * side * side
    for entry in data["key"]:
        assert f"{entry['number']} {entry['colour'].replace('-', ' ')}" in made.text(page)


def test_a_book_of_plain_pictures_has_no_answers(build):
    made = build("{seed: 1, sections: [{kind: coloring, picture: cat, count: 2}]}")
    assert "answer" not in made.text().lower()
    assert not list(made.result.edition.parent.rglob("*answer*"))
    assert "Cat" in made.text(made.puzzles[0]["page"]).replace(" ", "")
    assert made.data[0]["lines"] != made.data[1]["lines"]


def test_a_snowman_stays_white_against_a_coloured_sky():
    data = makebook.make_puzzle("Color by Number", "beginner", seed=1, picture="snowman").data
    assert (data["style"], len(data["key"])) == ("numbers", 7)
    assert "orange" in {entry["colour"] for entry in data["key"]}  # the carrot
    sky, *others = data["patches"][:6]  # the largest: two of sky, the snow, a body, a head, a hat
    assert sky["colour"] in ("light-blue", "blue")
    assert sum(p["colour"] == "white" and not p["given"] for p in others) >= 3


def test_a_line_drawing_is_given_colours_and_a_silhouette_a_reason(build, refused, tmp_path):
    for name, fill in (("rings", "white"), ("blob", "black")):
        image = Image.new("RGB", (240, 240), "white")
        for inset in (10, 70):
            ImageDraw.Draw(image).ellipse((inset, inset, 240 - inset, 240 - inset), fill, 0, 4)
        image.save(tmp_path / f"{name}.png")
    spec = "{seed: 1, sections: [{kind: colouring, style: numbers, picture: NAME.png}]}"
    assert "one plain shape" in str(refused(spec.replace("NAME", "blob"))[0])
    key = build(spec.replace("NAME", "rings")).data[0]["key"]
    assert (
        len({e["colour"] for e in key} & {"red", "yellow", "orange", "purple", "blue", "pink"}) > 1
    )


def test_a_tall_drawing_on_square_paper_fills_its_frame_and_no_more(tmp_path):
    paper = Image.new("RGB", (300, 300), "white")
    ImageDraw.Draw(paper).ellipse((100, 10, 200, 290), "white", "black", 4)
    paper.save(tmp_path / "egg.png")
    section = {"kind": "colouring", "picture": str(tmp_path / "egg.png"), "difficulty": "beginner"}
    makebook.build({"seed": 1, "sections": [section]}, tmp_path)
    (edition,) = tmp_path.glob("*/edition.json")
    _, egg, *_ = json.loads(edition.read_bytes())["puzzles"][0]["data"]["lines"]
    assert 0.8 < max(y for _, y in egg) - min(y for _, y in egg) < 0.95
