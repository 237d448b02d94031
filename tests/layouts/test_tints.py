"""No tint is too pale for the printer."""

from itertools import pairwise, product

import pytest

from layouts.colours import strength
from layouts.printers import PRINTERS
from layouts.style import make_style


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
