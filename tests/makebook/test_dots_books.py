"""Dot-to-dots as they print, and as a book deals and refuses them."""

import json
import re
from itertools import combinations
from math import dist

import pypdfium2
import pytest
from PIL import Image, ImageDraw

import makebook
from layouts.art import library
from makebook import pipeline
from makebook.puzzles.plan import make_plan
from makebook.spec.load import from_data


def book(*sections, **keys):
    return {"seed": 1, "sections": [{"kind": "dots", **section} for section in sections], **keys}


def built(spec, folder):
    makebook.build(spec, folder)
    (edition,) = folder.glob("*/edition.json")
    (pdf,) = folder.glob("*.pdf")
    return json.loads(edition.read_bytes())["puzzles"], pypdfium2.PdfDocument(pdf)


def words_within(page, box):
    """Each run of digits with the box of its ink, from the top left of the page."""
    text, height = page.get_textpage(), page.get_height()
    for match in re.finditer(r"\d+", text.get_text_range()):
        signs = [text.get_charbox(n) for n in range(*match.span())]
        left, bottom, right, top = (pick(s) for pick, s in zip((min, min, max, max), zip(*signs)))
        if box[0] <= left and right <= box[2] and box[1] <= height - top < height - bottom < box[3]:
            yield match[0], (left, height - top, right, height - bottom)


@pytest.mark.parametrize(
    ("theme", "size", "fewest", "least_type"),
    [("kids", "8.5x11in", 100, 7), ("classic", "6x9in", 90, 7), ("large-print", "a4", 35, 16)],
)
def test_the_printed_dots_and_labels_keep_the_rules(theme, size, fewest, least_type, tmp_path):
    section = {"picture": "dolphin", "difficulty": "expert"}
    (record,), pdf = built(book(section, theme=theme, page={"size": size}), tmp_path)
    page, (x0, y0, x1, y1) = pdf[record["page"] - 1], record["box"]
    box, side = (x0, page.get_height() - y1, x1, page.get_height() - y0), max(x1 - x0, y1 - y0)
    dots = [(box[0] + x * side, box[1] + y * side) for x, y in record["data"]["dots"]]
    assert len(dots) >= fewest
    assert min(dist(a, b) for a, b in combinations(dots, 2)) >= 4 * 72 / 25.4
    shades = page.render(scale=3).to_pil().convert("L")
    assert all(shades.getpixel((int(3 * x), int(3 * y))) < 100 for x, y in dots)

    words = dict(words_within(page, box))
    assert sorted(words, key=int) == record["data"]["labels"]
    for dot, label in zip(dots, record["data"]["labels"]):
        left, top, right, bottom = words[label]
        assert bottom - top > 0.62 * least_type
        middle = (left + right) / 2, (top + bottom) / 2
        assert min(dots, key=lambda other, middle=middle: dist(other, middle)) == dot
        rim = shades.crop(
            [round(3 * n) for n in (left - 0.8, top - 0.8, right + 0.8, bottom + 0.8)]
        )
        rim.paste(255, (1, 1, rim.width - 1, rim.height - 1))
        assert rim.getextrema()[0] > 200, label

    assert "dolphin" not in page.get_textpage().get_text_range().lower()
    assert any("Dolphin" in other.get_textpage().get_text_range() for other in pdf)


def test_a_topic_is_used_up_before_a_picture_comes_again():
    spec = book({"count": 9, "difficulty": "medium"}, {"count": 9}, topic="birthday")
    names = [o.variation.options.picture for o in pipeline.make_plan(from_data(spec)).orders]
    assert sorted(names[:16]) == sorted(library.topic("birthday").pictures)


def test_experts_on_a_small_page_get_outlines_that_hold_a_hundred():
    section = {"count": 2, "difficulty": "expert"}
    plan = make_plan(from_data(book(section, page={"size": "6x9in", "printer": "kdp"})))
    assert min(order.variation.options.dots for order in plan.orders) >= 100
    assert "fewer than" not in str(plan.warnings)


def test_a_section_is_told_once_of_experts_with_fewer_dots():
    section = {"picture": ["bus", "heart"], "difficulty": "expert"}
    plan = make_plan(from_data(book(section, page={"size": "5x8in"})))
    assert max(order.variation.options.dots for order in plan.orders) < 100
    assert str(plan.warnings).count("fewer than 100 dots") == 1


def test_a_wide_picture_stands_in_the_middle_of_its_page(tmp_path):
    (record,), pdf = built(book({"picture": "bus"}, page={"size": "6x9in"}), tmp_path)
    _, bottom, _, top = record["box"]
    assert (bottom + top) / 2 / pdf[0].get_height() == pytest.approx(0.5, abs=0.06)


def test_the_same_picture_gives_different_puzzles(tmp_path):
    records, _ = built(book({"picture": "heart", "count": 5, "difficulty": "beginner"}), tmp_path)
    assert len({str(record["data"]["dots"]) for record in records}) == 5


def test_the_remedy_for_too_many_dots_works(tmp_path):
    section, page = {"picture": "heart", "dots": 90}, {"size": "5x8in"}
    with pytest.raises(makebook.InputError, match="4 mm apart") as refusal:
        makebook.build(book(section, page=page), tmp_path)
    count = int(re.search(r"Write dots: (\d+)", str(refusal.value))[1])
    (record,), _ = built(book(section | {"dots": count}, page=page), tmp_path)
    assert len(record["data"]["dots"]) == count


def test_letters_follow_the_language_and_warn_when_they_run_out():
    spec = book({"picture": "heart", "labels": "letters", "dots": 40}, language="es")
    plan = pipeline.make_plan(from_data(spec))
    options = plan.orders[0].variation.options
    assert (options.alphabet, options.dots) == ("es", 27)
    assert "the alphabet has 27 letters" in str(plan.warnings)


def test_a_picture_of_the_users_works_or_is_told_why_not(tmp_path):
    shield, specks = Image.new("RGB", (300, 300), "white"), Image.new("RGB", (300, 300), "white")
    corners = [(30, 30), (270, 30), (250, 190), (150, 280), (50, 190)]
    ImageDraw.Draw(shield).polygon(corners, "orange", "black", 5)
    for x, y in corners:
        ImageDraw.Draw(specks).ellipse((x - 18, y - 18, x + 18, y + 18), "orange", "black", 4)
    shield.save(tmp_path / "shield.png")
    specks.save(tmp_path / "specks.png")
    (record,), _ = built(book({"picture": str(tmp_path / "shield.png")}), tmp_path / "out")
    assert len(record["data"]["dots"]) == 20
    with pytest.raises(makebook.InputError, match=r"specks\.png does not suit .*: it is"):
        makebook.build(book({"picture": str(tmp_path / "specks.png")}), tmp_path / "out")


def test_few_dots_go_to_the_plainest_pictures_first():
    section = {"kind": "dots", "count": 4, "difficulty": ["beginner", "easy"]}
    for seed in range(3):
        book = {"seed": seed, "topic": "christmas", "sections": [section]}
        dealt = {order.variation.options.picture for order in make_plan(from_data(book)).orders}
        assert len(dealt) == 4
        assert not dealt & {"santa", "elf", "angel"}
