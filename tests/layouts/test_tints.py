"""No tint is too pale for the printer."""

from dataclasses import replace
from itertools import pairwise, product

import pypdfium2
import pytest

from layouts import read_back
from layouts.colours import strength
from layouts.preflight import Advice, interior_faults
from layouts.printers import PRINTERS
from layouts.style import make_style
from tests.layouts.test_preflight import KDP, LULU, PATCH, pdf_of


@pytest.mark.parametrize(("printer", "least"), [("kdp", 0.1), ("lulu", 0.2)])
def test_washes_and_paints_are_deep_enough_and_stay_apart(printer, least):
    for black, accent in product([True, False], ["#1f3a5f", "#0f8b8d", "#ffc0cb"]):
        style = make_style("kids", "en", black, PRINTERS[printer], {"accent": accent}, {})
        washes = [strength(style.wash(share)) for share in (0.1, 0.17, 0.3, 0.7)]
        paints = [strength(style.paint(colour)) for colour in ("#f1f3f5", "#dee2e6", "#ced4da")]
        assert all(least <= a < b for tints in (washes, paints) for a, b in pairwise(tints))
        assert washes[2] - washes[0] > 0.19 * strength(style.accent)
        assert style.paint("#ffffff") == "#ffffff"


def test_a_home_book_keeps_its_pale_tints():
    style = make_style("classic", "en", True, PRINTERS["home"], {}, {})
    assert (style.wash(0.1), style.paint("#f3f3f3")) == ("#ebebeb", "#f3f3f3")


@pytest.mark.parametrize(
    ("press", "shape", "sorts"),
    [
        (KDP, PATCH._replace(fill="#e6e6e6"), [str]),
        (KDP, PATCH._replace(stroke="#e6e6e6"), [str]),
        (KDP, PATCH._replace(fill="#e5e5e5", stroke="#ffffff"), []),
        (replace(KDP, ink="colour"), PATCH._replace(fill="#fffff0"), [str]),
        (replace(KDP, ink="colour"), PATCH._replace(fill="#ffff80"), []),
        (LULU, PATCH._replace(fill="#cdcdcd"), [Advice]),
        (LULU, PATCH._replace(fill="#cccccc"), []),
    ],
)
def test_preflight_finds_a_pale_tint(press, shape, sorts):
    found = interior_faults(pdf_of([shape], bleed=press.bleed), [1], press, 7)
    assert [type(fault) for fault in found if "a tint of" in fault] == sorts


@pytest.mark.parametrize(
    ("page", "colours", "least"),
    [
        ("printer: kdp", "{}", 26),
        ("printer: lulu, ink: colour", "{}", 51),
        ("printer: kdp, ink: premium-colour", "{accent: '#fffff0', answer: '#fffafa'}", 26),
    ],
)
def test_a_commercial_book_has_no_pale_tint(build, page, colours, least):
    book = build(
        f"seed: 1\ntheme: kids\npage: {{{page}}}\ncolours: {colours}\nsections:\n"
        "- {kind: sudoku, variant: diagonal, size: 6, difficulty: easy, count: 1}\n"
        "- {kind: knight, difficulty: beginner, count: 1}\n"
        "- {kind: maze, shape: heart, difficulty: beginner, count: 1}\n"
        "- {kind: maze, size: 4, count: 20, per_page: 1}\n"
    )
    pages = [*book.pdf, *pypdfium2.PdfDocument(book.result.cover)]
    items = [item for page in pages for item, _ in read_back.objects(page)]
    assert min({255 - min(ink) for item in items for ink in read_back.inks(item)} - {0}) >= least
    warned = ["printed deeper" in warning for warning in book.result.warnings]
    assert warned == [True] * colours.count("#")
