"""The user's margins, bleed and binding."""

import io
import re
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image

from layouts.drawing import Group, Path, Picture, rectangle
from layouts.file_preflight import file_faults
from layouts.margins import OwnMargins
from layouts.preflight import cover_faults, interior_faults
from layouts.writers.pdf import PdfWriter
from layouts.writers.pdf_stream import prepare
from makebook.spec.lengths import read_bleed, read_margins
from tests.books import BARE, run
from tests.layouts.test_preflight import KDP, LULU, WORD, pdf_of

HARDCOVER = replace(KDP, bound_as="hardcover")
COIL, SADDLE = replace(LULU, bound_as="coil"), replace(LULU, bound_as="saddle")
BLEEDING = replace(KDP, own_bleed=9)


def spec(page, count=24, more=BARE):
    sections = f"sections: [{{kind: maze, size: 4, count: {count}, per_page: 1}}]"
    return f"version: 2\nseed: 1\ntitle: Mazes\npage: {{{page}}}\n{more}{sections}\n"


def cover_text(book):
    page = pypdfium2.PdfDocument(book.result.cover.read_bytes())[0]
    return " ".join(page.get_textpage().get_text_range().split())


@pytest.mark.parametrize(
    "typed", [0.5, ".5", "0.5in", '0,5"', "1/2 inch", "12.7mm", "1,27 CM", "36pt"]
)
def test_lengths_are_read_as_people_write_them(typed):
    assert read_margins(typed) == OwnMargins(0.5, 0.5, 0.5, 0.5)
    assert read_margins({"Gutter": typed, "outside": 1}) == OwnMargins(inner=0.5, outer=1)
    assert read_bleed(typed) == 0.5


@pytest.mark.parametrize(
    ("page", "said"),
    [
        ("margins: 12", "write 12mm"),
        ("bleed: 3", "write 3mm"),
        ("margins: wide", "not a length"),
        ("margins: -1", "not a length"),
        ("margins: [1, 2]", "not a length"),
        ("margins: {left: 1}", "inner or outer"),
        ("margins: {top: 1,5cm}", "write 1.5cm"),
        ("margins: {inner: 1, gutter: 1}", "second time"),
        ("size: 6x9, margins: 2", "leave 2 x 5"),
        ("margins: 3mm", "Write margins: 0.25in."),
        ("printer: kdp, bleed: true, margins: {top: 0.3}", "Write margins: {top: 0.375in}."),
        ("printer: kdp, bleed: 5mm", "Write bleed: true"),
        ("printer: kdp, binding: coil", "binding: hardcover, or printer: lulu."),
        ("printer: kdp, size: 8x10, binding: coil", "binding: hardcover."),
        ("size: 6x9, binding: hardcover", "or printer: kdp."),
        ("printer: kdp, binding: hardcover", "8.25x11"),
        ("printer: kdp, size: 6x9, binding: hardcover, ink: colour", "ink: premium-colour"),
        ("printer: kdp, size: 6x9, binding: hardcover", "at least 76 .* binding: paperback"),
        ("binding: saddle, bleed: true", "no bleed"),
        ("binding: coil, booklet: true", "no coil"),
    ],
)
def test_what_cannot_be_printed_is_refused(refused, page, said):
    (problem,) = refused(spec(page))
    assert re.search(said, problem.message)
    assert problem.line == 4


def test_the_gutter_that_is_offered_works(build, refused):
    (problem,) = refused(spec("printer: kdp, size: 6x9, margins: 0.25", 150))
    assert "at least 0.5 in a book of" in problem.message
    offer = re.search(r"Write (margins: .*)\.$", problem.message)[1]
    assert len(build(spec(f"printer: kdp, size: 6x9, {offer}", 150)).pdf) > 150


def test_margins_place_the_puzzles_and_size_those_that_fit(build):
    text = f"version: 2\nseed: 1\n{BARE}sections: [{{kind: maze, size: fit, count: 2}}]\n"
    usual = build(text)
    own = build(text + "page: {margins: {top: 2, bottom: 3, inner: 2.5, outer: 1}}", "own")
    for puzzle, (left, right) in zip(own.puzzles, [(180, 540), (72, 432)]):
        x0, y0, x1, y1 = puzzle["box"]
        assert left <= x0 < x1 <= right
        assert 216 <= y0 < y1 <= 648
        assert x1 - x0 > 250
    assert len(str(own.data)) < len(str(usual.data))


def test_kdp_bleeds_on_three_sides(build):
    plain = build(spec("printer: kdp, size: 6x9"), "plain")
    book = build(spec("printer: kdp, size: 6x9, bleed: true"))
    assert book.pdf[0].get_size() == (441, 666)
    assert [book.pdf[n].get_trimbox() for n in (0, 1)] == [(0, 9, 432, 657), (9, 9, 441, 657)]
    for index, left in enumerate((0, 9)):
        moved = [a - b for a, b in zip(book.puzzles[index]["box"], plain.puzzles[index]["box"])]
        assert moved == pytest.approx([left, 9, left, 9], abs=0.02)
        first = [each.pdf[index].get_textpage().get_charbox(0) for each in (book, plain)]
        assert first[0][0] - first[1][0] == pytest.approx(left, abs=0.02)
    assert file_faults(book.result.pdf.read_bytes(), 9, True) != []
    assert run("check", book.result.edition).returncode == 0


def picture(*box):
    Image.new("L", (8, 8), 90).save(data := io.BytesIO(), "PNG")
    return Picture(*box, data.getvalue())


@pytest.mark.parametrize(
    ("press", "shape", "fault"),
    [
        (BLEEDING, picture(-9, -9, 450, 666), None),
        (LULU, picture(-9, -9, 450, 666), None),
        (replace(KDP, name="home"), picture(0, 0, 432, 648), None),
        (BLEEDING, Path(rectangle(-9, -9, 450, 100), fill="#888888"), None),
        (BLEEDING, picture(0, 0, 432, 648), "ink in the margin"),
        (BLEEDING, Path(rectangle(-9, -9, 450, 666), "#000000", 1), "ink in the margin"),
        (BLEEDING, WORD._replace(y=30), "ink in the margin"),
        (KDP, picture(0, 0, 432, 648), "page.bleed: true"),
    ],
)
def test_only_a_picture_or_a_ground_may_run_off_the_page(press, shape, fault):
    writer = PdfWriter(press.trim, press.bleed, None, press.printer.bleeds_at_spine)
    for _ in range(2):
        writer.draw(prepare([shape]))
        writer.end_page()
    found = interior_faults(writer.finish(), [1, 2], press, 7)
    assert [fault in each for each in found] == [True, True] * bool(fault)


def test_the_measures_of_each_binding():
    assert [round(side / 72, 3) for side in HARDCOVER.cover_size(200)] == [14.214, 10.417]
    assert COIL.cover_size(200) == SADDLE.cover_size(40) == (12.25 * 72, 9.25 * 72)
    assert [press.lengths for press in (HARDCOVER, COIL, SADDLE)] == [
        range(76, 551),
        range(2, 471),
        range(4, 49),
    ]
    for press in (COIL, replace(COIL, name="home")):
        assert press.margins(50).inner - press.margins(50).outer == pytest.approx(27)


@pytest.mark.parametrize(
    ("press", "beyond", "fault"),
    [
        (HARDCOVER, 20, "hinge"),
        (HARDCOVER, 50, None),
        (COIL, 50, "coil"),
        (COIL, 66, None),
        (SADDLE, -10, "fold"),
        (SADDLE, 40, None),
    ],
)
def test_cover_text_keeps_clear_of_the_binding(press, beyond, fault):
    size = press.cover_size(100)
    word = Group([WORD._replace(x=0)], (size[0] + press.spine(100)) / 2 + beyond)
    found = cover_faults(pdf_of([word], size=size), press, 100)
    assert found == [f"cover: there is text too near the {fault}"] * bool(fault)


@pytest.mark.parametrize(
    ("page", "count", "elsewhere"),
    [
        ("printer: kdp, binding: hardcover, margins: 0.4, bleed: true", 76, "lulu"),
        ("printer: lulu, binding: coil", 24, "kdp"),
        ("printer: lulu, binding: saddle", 25, "kdp"),
    ],
)
def test_each_binding_builds_and_is_reissued_elsewhere(build, tmp_path, page, count, elsewhere):
    book = build(spec(f"size: 6x9, {page}", count))
    assert "template" in " ".join(book.result.warnings)
    assert "saddle" not in page or len(book.pdf) % 4 == 0
    again = run("reissue", book.result.edition, "--printer", elsewhere, cwd=tmp_path)
    assert again.returncode == 0
    assert "is a paperback" in (said := " ".join((again.stdout + again.stderr).split()))
    assert ("wider margins" in said) == ("margins" in page)


def test_saddle_stitch_at_home_is_a_booklet(build):
    book = build(spec("size: a5, binding: saddle", 5))
    assert 2 * len(pypdfium2.PdfDocument(book.result.booklet)) == len(book.pdf)


@pytest.mark.parametrize(
    ("keys", "answers", "levels"),
    [
        ("", True, True),
        ("omit: levels\nwording: {cover.blurb: Sharpen a pencil. Find its level.}\n", True, True),
        ("omit: [answers, levels]\n", False, False),
        ("answers: separate\n", False, True),
    ],
)
def test_the_cover_promises_only_what_is_inside(build, keys, answers, levels):
    text = cover_text(build(spec("printer: kdp, size: 6x9", more=keys)))
    assert "Sharpen a pencil" in text
    assert ("Answers inside" in text, "its level" in text) == (answers, levels)
