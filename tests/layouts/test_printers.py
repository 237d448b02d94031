"""The printers' figures, and what a book outside them is told."""

import re
from dataclasses import replace
from itertools import product

import pytest

import makebook
from layouts.errors import BadSetting
from layouts.paper import trim_of
from layouts.printer_rules import STOCKS
from layouts.printers import Press
from makebook import pipeline
from makebook.workers import Workers
from tests.books import BARE, Book

KDP = Press("kdp", (432, 648), "black", "white")
LULU = replace(KDP, name="lulu")
SMALL = "sections: [{kind: maze, size: 4, count: %d, per_page: 1, ends: none}]\n"


def test_the_worked_examples():
    assert [round(side / 72, 3) for side in KDP.cover_size(200)] == [12.7, 9.25]
    spines = [replace(KDP, ink=ink, paper=paper).spine(1000) / 72 for ink, paper in STOCKS[:4]]
    assert spines == pytest.approx([2.252, 2.5, 2.252, 2.347])
    assert LULU.spine(444) == pytest.approx(1.06 * 72)
    assert (KDP.spine_room(79), LULU.spine_room(80)) == (0, 0)
    assert KDP.spine_room(80) == pytest.approx(KDP.spine(80) - 9)
    assert LULU.spine_room(200) == pytest.approx(LULU.spine(200) - 18)
    assert [side / 72 for side in KDP.barcode] == pytest.approx([3.75, 7.55, 5.75, 8.75])
    assert [side / 72 for side in LULU.barcode] == pytest.approx([1.878, 7.24, 5.5, 8.5])


@pytest.mark.parametrize(
    ("press", "gutters"),
    [
        (KDP, {150: 0.375, 151: 0.5, 300: 0.5, 301: 0.625, 501: 0.75, 701: 0.875}),
        (LULU, {60: 0.5, 61: 0.625, 150: 0.625, 151: 1, 400: 1, 401: 1.125, 601: 1.25}),
    ],
)
def test_the_gutter_grows_with_the_book(press, gutters):
    assert {pages: press.advised_gutter(pages) / 72 for pages in gutters} == gutters
    assert all(press.margins(pages).inner > 72 * least for pages, least in gutters.items())


@pytest.mark.parametrize(
    ("name", "size", "most"),
    [
        ("kdp", "6x9in", [828, 776, 600, 828]),
        ("kdp", "8.25x6in", [800, 750, 600, 800]),
        ("kdp", "8.25x8.25in", [800, 750, 600, 800]),
        ("kdp", "8.5x8.5in", [590, 550, 600, 590]),
        ("kdp", "letter", [590, 550, 600, 590]),
        ("kdp", "a4", [780, 730, None, 590]),
        ("lulu", "5x8in", [800] * 4),
        ("lulu", "6.63x10.25in", [800] * 4),
        ("lulu", "9x7in", [250] * 4),
        ("lulu", "11x8.5in", [250] * 4),
        ("lulu", "297x210mm", [250] * 4),
    ],
)
def test_the_most_pages_depend_on_trim_paper_and_ink(name, size, most):
    for stock, pages in zip(STOCKS, most):
        press = Press(name, trim_of(size), *stock)
        if pages:
            press.check_stock()
            press.check_length(pages)
        with pytest.raises(BadSetting, match=f"at most {pages}" if pages else "does not print"):
            press.check_length((pages or 100) + 2)


def followed(press, check):
    """The press after each change of ink or paper that its refusal suggests."""
    try:
        check(press)
    except BadSetting as fault:
        changes = [dict(re.findall(r"(ink|paper): ([\w-]+)", s)) for s in str(fault).split(", or ")]
        return [replace(press, **change) for change in changes if change]
    return []


def test_every_suggested_ink_and_paper_is_taken():
    tried = 0
    for name, size, stock in product(["kdp", "lulu"], ["6x9in", "letter", "a4"], STOCKS):
        press = Press(name, trim_of(size), *stock)
        others = followed(press, Press.check_stock)
        assert bool(others) == (not press.lengths)
        for other in others:
            other.check_stock()
        for pages in range(2, 840, 2) if press.lengths else ():
            for other in followed(press, lambda press, pages=pages: press.check_length(pages)):
                other.check_stock()
                other.check_length(pages)
                tried += 1
    assert tried > 500


@pytest.mark.parametrize(
    ("page", "count", "reason"),
    [
        ("printer: kdp", 4, "at least 24. Raise a count."),
        ("printer: lulu", 20, "at least 32"),
        ("printer: kdp, ink: color", 4, "at least 72 in standard colour. Raise a count."),
        ("printer: kdp", 602, "at most 590"),
        ("printer: kdp, paper: cream", 576, "550 of this size on cream paper"),
        ("printer: kdp, size: a4, ink: color", 80, "not print standard colour at 8.268 x 11.69"),
        ("printer: kdp, size: a3", 30, "4 to 8.5 inches wide"),
        ("printer: lulu, size: 6x8", 30, "Write one of"),
        ("printer: lulu, size: 9x7", 252, "at most 250"),
    ],
)
def test_a_book_outside_the_printers_limits_is_refused(refused, page, count, reason):
    (problem,) = refused(f"seed: 1\npage: {{{page}}}\n{BARE}" + SMALL % count)
    assert (problem.line, reason in problem.message) == (2, True), problem


def test_following_a_refusal_builds_the_book(build, refused):
    spec = "seed: 1\npage: {printer: kdp, %s}\n" + BARE + SMALL % 24
    fixes = re.findall(r"ink: [\w-]+", refused(spec % "ink: colour")[0].message)
    assert [len(build(spec % fix).pdf) for fix in fixes] == [24, 24]


def test_every_size_that_lulus_refusal_lists_is_taken(refused):
    spec = "page: {printer: lulu, size: %s}\n" + SMALL % 1
    sizes = re.findall(r"[\d.]+x\d+(?:\.\d+)?", refused(spec % "6x8")[0].message)
    assert len(sizes) == 16
    assert all("at least 32" in refused(spec % size)[0].message for size in sizes)


def test_what_is_not_confirmed_is_built_with_a_warning(build):
    page = "page: {printer: lulu, size: 9x7, ink: colour, paper: cream}\n"
    size, paper = build(f"seed: 1\n{page}{BARE}" + SMALL % 32).result.warnings
    assert "may not print 9 x 7 inches" in size
    assert "may not print colour on cream" in paper


@pytest.mark.parametrize(
    ("limit", "reason"), [({("black", "white"): 20}, "at most 20"), ({}, "does not print")]
)
def test_a_stored_edition_past_the_limits_is_reissued(build, tmp_path, monkeypatch, limit, reason):
    book = build(f"seed: 1\npage: {{printer: kdp}}\n{BARE}" + SMALL % 24)
    monkeypatch.setitem(KDP.binding.most_pages_by_trim, (8.5, 11), limit)
    monkeypatch.setitem(KDP.binding.fewest_pages, ("black", "white"), 2)
    again = Book(pipeline.reissue(book.result.edition, tmp_path / "again", {}, Workers(1)))
    assert again.result.pdf.read_bytes() == book.result.pdf.read_bytes()
    assert [reason in warning for warning in again.result.warnings] == [True]
    with pytest.raises(makebook.InputError, match=reason):
        pipeline.check_edition(again.result.edition, Workers(1))
