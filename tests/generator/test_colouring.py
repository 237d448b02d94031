"""The parts of a colouring page, and each rule of its verifier."""

from dataclasses import replace

import pytest

from generator.colouring import sums
from generator.colouring.crayons import Swatch, choose_crayons, crayon_for
from generator.colouring.floor import Floor
from generator.colouring.model import CRAYONS, KeyEntry
from generator.colouring.verify import verify
from generator.errors import BrokenPuzzle
from generator.levels import LEVELS
from generator.rng import Rng
from layouts.figures.colouring.examples import house

SUMS, NUMBERS = house("sums", "medium"), house("numbers", "easy")


def with_sun(puzzle=SUMS, **changes):
    return replace(puzzle, areas=(replace(puzzle.areas[0], **changes), *puzzle.areas[1:]))


def with_line(*points):
    return replace(SUMS, lines=(*SUMS.lines, tuple((x / 15, y / 15) for x, y in points)))


@pytest.mark.parametrize("style", ["plain", "numbers", "sums"])
@pytest.mark.parametrize("level", LEVELS)
def test_the_lessons_picture_is_right(style, level):
    verify(house(style, level))


SUN_GIVEN = (replace(SUMS.patches[0], given=True), *SUMS.patches[1:])
AROUND_SUN = ((0.7, 0.05), (0.95, 0.05), (0.95, 0.3), (0.7, 0.3))
SPECK = replace(SUMS.patches[0], loops=(((0.82, 0.16), (0.84, 0.17), (0.82, 0.19)),))
BROKEN = {
    "nothing to colour": replace(SUMS, lines=SUMS.lines[:1]),
    "frame is not closed": replace(SUMS, lines=(SUMS.lines[0][:-1], *SUMS.lines[1:])),
    "not bold": replace(SUMS, pen=0.001),
    "leaves the picture": with_line((1, 1), (1, 12)),
    "plain picture has labels": replace(SUMS, style="plain"),
    "repeats a number": replace(SUMS, key=(*SUMS.key, KeyEntry(2, "pink"))),
    "no crayon": replace(SUMS, key=(*SUMS.key, KeyEntry(9, "gold"))),
    "not used": replace(SUMS, key=(*SUMS.key, KeyEntry(9, "pink"))),
    "belongs to no area": with_sun(patch=99),
    "another colour": with_sun(label="5−2"),
    "not a sum": with_sun(label="5-3"),
    "not a number": with_sun(NUMBERS, label="0+1"),
    "negative": with_sun(label="3−5"),
    "past its level": with_sun(label="11−9"),
    "no area has a label": replace(SUMS, areas=()),
    "neither a label": replace(SUMS, areas=SUMS.areas[1:]),
    "coloured area has a label": replace(SUMS, patches=SUN_GIVEN),
    "too small": with_sun(size=0.05),
    "not in its own area": with_sun(x=0.1, y=0.1),
    "solid ink": replace(SUMS, inked=(AROUND_SUN,)),
    "touches a line": with_line((11, 1), (14, 4)),
    "larger than its area": replace(SUMS, patches=(SPECK, *SUMS.patches[1:])),
    "touches another label": replace(SUMS, areas=(*SUMS.areas, SUMS.areas[0])),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_each_rule_rejects_a_broken_page(fault):
    with pytest.raises(BrokenPuzzle, match=fault):
        verify(BROKEN[fault])


@pytest.mark.parametrize(
    ("level", "signs", "largest"),
    list(zip(LEVELS, ["+", "+", "+−", "+−", "×"], [5, 10, 10, 20, 100])),
)
def test_a_level_has_enough_results_each_with_a_short_sum(level, signs, largest):
    results = sums.results(level, 99, Rng(1))
    assert len(set(results)) == len(results) == sums.most_results(level) >= 5
    used = set()
    for result in results:
        texts = sums.sums_for(result, level)
        assert len(texts) > 1
        assert min(map(len, texts)) == sums.SHORTEST
        for text in texts:
            first, sign, second = text.partition(text.strip("0123456789"))
            a, b = int(first), int(second)
            assert {"+": a + b, "−": a - b, "×": a * b}[sign] == result
            assert max(a, b, result) <= largest
            used.add(sign)
    assert used == set(signs)


def test_each_crayon_is_called_by_its_own_name():
    assert [crayon_for(colour) for colour in CRAYONS.values()] == list(CRAYONS)


def test_the_sky_gives_way_to_a_subject_of_its_colour():
    swatches = [Swatch("#a5d8ff", True), Swatch("#cdeeff", False)]
    assert choose_crayons(swatches, [100, 200], [(0, 1)], 4) == ["light-blue", "blue"]


def test_the_least_missed_crayon_goes():
    swatches = [Swatch(CRAYONS[name], True) for name in ("white", "red", "orange")]
    assert choose_crayons(swatches, [90, 50, 9], [(0, 1)], 2) == ["white", "red", "red"]


def test_a_label_goes_round_a_hole_and_not_into_a_strip():
    outer, hole = [(0, 0), (9, 0), (9, 4), (0, 4)], [(0.5, 0.5), (5, 0.5), (5, 3.5), (0.5, 3.5)]
    floor = Floor([outer, hole], 0.1)
    assert not floor.fits(7, 1)
    assert floor.take(3, 1, 3) == pytest.approx((7, 2), abs=0.2)
    assert floor.take(3, 1, 3) is None
