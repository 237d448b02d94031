import re
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image

import makebook
from layouts import preflight
from layouts.drawing import Path, Text, line, rectangle
from layouts.pages.booklet import sides
from layouts.printers import Press
from layouts.text.fonts import face
from layouts.writers.pdf import Metadata, PdfWriter
from layouts.writers.pdf_stream import prepare
from tests.books import BARE, CONFIG, Book, run

KDP = Press("kdp", (432, 648), "black", "white")
SMALL = "sections: [{kind: sudoku, size: 4, difficulty: beginner, count: %d, per_page: 1}]\n"


def test_the_kids_book_has_all_its_parts(kids):
    assert 46 <= len(kids.pdf) == kids.edition["pages"] <= 52
    assert "Seed: 2026" in kids.text(2)
    assert kids.pdf.get_metadata_dict()["Title"] == "Big Puzzle Fun"
    marks = {
        m.get_title(): m.get_dest().get_index() + 1 for m in kids.pdf.get_toc() if m.level == 0
    }
    for title in (
        "How to play: Mazes",
        "How to play: Sudoku",
        "How to play: Knight’s tours",
        "Answers",
        "Certificate",
    ):
        assert title in kids.text(marks[title])
        assert f"{title} {marks[title]}" in kids.text(3)
    for puzzle in kids.puzzles:
        page = kids.text(puzzle["page"])
        assert f"Answer on page {puzzle['answer_page']}" in page
        assert puzzle["code"] in page
        assert puzzle["difficulty"].title() in page
        assert f"Puzzle on page {puzzle['page']}" in kids.text(puzzle["answer_page"])
    assert not re.search(rb"Helvetica|/Subtype /Image", kids.result.pdf.read_bytes())


@pytest.mark.parametrize("name", [path.stem for path in sorted(CONFIG.glob("*.yaml"))])
def test_each_example_builds_and_passes_preflight(name, tmp_path):
    book = Book(makebook.build(CONFIG / f"{name}.yaml", tmp_path))
    assert not book.result.warnings
    assert run("check", book.result.edition).returncode == 0
    if name == "christmas":
        assert len(book.pdf) == 100
        assert len((CONFIG / "christmas.yaml").read_bytes().splitlines()) < 40
    if name == "kdp":
        assert len(book.pdf) > 100
    if name == "sudoku":
        ratings = [data["rating"] for data in book.data]
        assert (len(ratings), ratings) == (200, sorted(ratings))
        assert len(re.findall("It comes with about", book.text())) == 200


def test_a_maze_without_ends_has_no_answer(build):
    book = build(f"seed: 1\n{BARE}sections: [{{kind: maze, count: 1, ends: none}}]")
    assert (len(book.pdf), book.puzzles[0]["answer_page"], book.data[0]["start"]) == (1, None, None)
    assert [path.name for path in book.result.svg.iterdir()] == ["001-maze.svg"]


def test_a_kdp_book_is_grey_even_and_has_the_gutter_of_its_length(build):
    book = build(
        "title: Spine\nseed: 1\ntheme: kids\npage: {printer: kdp, size: 6x9}\n" + SMALL % 140
    )
    assert len(book.pdf) > 150
    assert len(book.pdf) % 2 == 0
    for puzzle in book.puzzles[:2]:
        left, _, right, _ = puzzle["box"]
        inner, outer = (left, 432 - right) if puzzle["page"] % 2 else (432 - right, left)
        assert inner > 36
        assert inner > outer
    assert book.picture(1).convert("HSV").getchannel("S").getextrema() == (0, 0)
    cover = pypdfium2.PdfDocument(book.result.cover)[0]
    assert cover.get_width() == pytest.approx(72 * (12.25 + len(book.pdf) * 0.002252), abs=0.01)
    assert cover.get_textpage().get_text_range().count("Spine") == 3
    image = cover.render(scale=1).to_pil().convert("L")
    assert image.crop((280, 554, 422, 638)).getextrema() == (255, 255)  # the barcode's place


def test_lulu_gets_bleed_and_a_thin_book_no_spine_text(build, tmp_path):
    Image.new("RGB", (600, 900), "teal").save(tmp_path / "front.jpg")
    book = build(
        "title: Thin\nseed: 1\npage: {printer: lulu, size: 6x9}\ncover: {image: front.jpg}\n"
        + SMALL % 30
    )
    assert (book.pdf[0].get_size(), book.pdf[0].get_trimbox()) == ((450, 666), (9, 9, 441, 657))
    assert (
        pypdfium2.PdfDocument(book.result.cover)[0].get_textpage().get_text_range().count("Thin")
        == 2
    )
    assert "133 dpi" in book.result.warnings[0]


def test_a_booklet_folds_into_order(build):
    assert sides(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]
    book = build("seed: 1\npage: {size: a5, booklet: true}\n" + SMALL % 5)
    sheets, pages = pypdfium2.PdfDocument(book.result.booklet), len(book.pdf)
    assert (pages % 4, len(sheets), round(sheets[0].get_width())) == (0, pages // 2, 842)
    for index, numbers in enumerate(sides(pages)):
        for half, number in enumerate(numbers):
            text = (
                sheets[index].get_textpage().get_text_bounded(421 * half, 0, 421 * (half + 1), 595)
            )
            assert sorted("".join(text.split())) == sorted(book.text(number).replace(" ", ""))


@pytest.mark.parametrize(
    ("shape", "fault"),
    [
        (Path(line(100, 100, 200, 100), "#000000", 0.5), "a line of 0.50 pt"),
        (Path(rectangle(20, 100, 50, 50), fill="#000000"), "ink in the margin"),
        (Path(rectangle(100, 100, 50, 50), fill="#ff0000"), "colour in a black-ink book"),
        (Text(100, 100, "tiny", face("andika", False), 6, "#000000"), "type of 6.0 pt"),
    ],
)
def test_preflight_rejects(shape, fault):
    writer = PdfWriter(KDP.trim, 0, Metadata("", "", "", "en", "", None))
    writer.draw(prepare([shape]))
    writer.end_page()
    (found,) = preflight.interior_faults(pdf := writer.finish(), [1], KDP, 7)
    assert fault in found
    assert "not 12.700 x 9.250" in preflight.cover_faults(pdf, KDP, 200)[0]


def test_preflight_rejects_a_font_that_is_not_embedded():
    from reportlab.pdfgen.canvas import Canvas

    canvas = Canvas(None, pagesize=KDP.trim)
    canvas.drawString(100, 100, "Helvetica")
    assert preflight.interior_faults(canvas.getpdfdata(), [1], KDP, 7) == [
        "page 1: a font is not embedded"
    ]


def test_the_users_pages_and_long_titles_stay_on_the_paper(build):
    title = "The Extraordinarily Long Title " * 6
    book = build(
        f"title: {title}\nsubtitle: {'W' * 200}\nauthor: {'Name ' * 30}\nseed: 1\n"
        "dedication: For Ada\n"
        f"introduction: {'Welcome. ' * 900}The end.\ncopyright: © Us\nisbn: 0-306-40615-2\n"
        "page: {printer: kdp, size: 5x8}\n" + SMALL % 90
    )  # a commercial build runs the preflight, which refuses ink in the margins
    assert title.strip() in book.text(1)
    assert "© Us ISBN 0-306-40615-2" in book.text(2)
    assert book.text(3) == "For Ada"
    assert book.text().count("Welcome.") == 900


@pytest.mark.parametrize("count", [84, 200])
def test_spine_text_keeps_clear_of_both_folds(build, count):
    head = "title: Jiggly Quay\nauthor: Ægir\nseed: 1\npage: {printer: kdp, size: 6x9}\n"
    book = build(head + SMALL % count)
    text, fold = pypdfium2.PdfDocument(book.result.cover)[0].get_textpage(), 441
    far_fold = fold + 72 * 0.002252 * len(book.pdf)
    boxes = [text.get_charbox(n) for n in range(text.count_chars())]
    on_spine = [box for box in boxes if fold < (box[0] + box[2]) / 2 < far_fold]
    assert len(on_spine) >= 10
    assert all(fold + 4.5 <= box[0] and box[2] <= far_fold - 4.5 for box in on_spine)


@pytest.mark.parametrize(("language", "theme"), [("de", "kids"), ("ta", "large-print")])
def test_the_covers_badge_keeps_inside_lulus_wide_margin(build, language, theme):
    head = f"language: {language}\ntheme: {theme}\nseed: 1\npage: {{printer: lulu, size: a5}}\n"
    book = build(head + SMALL % 32)
    press = Press("lulu", book.pdf[0].get_trimbox()[2:], "black", "white")
    press = replace(press, trim=tuple(side - press.bleed for side in press.trim))
    assert preflight.cover_faults(book.result.cover.read_bytes(), press, len(book.pdf)) == []


@pytest.mark.parametrize(("handle", "faults"), [(5, 0), (-5, 1)])
def test_preflight_judges_a_curve_and_not_its_control_points(handle, faults):
    bulge = [("M", (100, 100)), ("C", (handle, 150, handle, 250, 100, 300))]  # to x = 29, or 21
    writer = PdfWriter(KDP.trim, 0, Metadata("", "", "", "en", "", None))
    writer.draw(prepare([Path(bulge, "#000000", 1)]))
    writer.end_page()
    assert len(preflight.interior_faults(writer.finish(), [1], KDP, 7)) == faults
