from dataclasses import replace
from math import dist

import pytest

from generator.count.generate import generate
from generator.count.levels import DEMANDS
from generator.count.model import CountOptions, CountPuzzle, Item, Sort
from generator.count.verify import verify
from generator.errors import BrokenPuzzle, Impossible
from generator.levels import LEVELS, level_of
from generator.rng import Rng, digest

SORTS = tuple(Sort(f"p{n}", *shape) for n, shape in enumerate([(1, 1), (1, 0.5), (0.4, 1)] * 3))


def made(level, seed, size=(18, 16)):
    return generate(CountOptions(size=size, sorts=SORTS[: DEMANDS[level].sorts]), level, Rng(seed))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [(18, 17), (17, 6)])
def test_a_level_sets_the_numbers_and_the_turning(level, size):
    demand = DEMANDS[level]
    for seed in range(4):
        verify(puzzle := made(level, seed, size))
        numbers = [puzzle.answers[sort.picture] for sort in puzzle.sorts]
        assert (len(numbers), level_of(puzzle.rating)) == (demand.sorts, level)
        assert sorted(numbers) not in (numbers, numbers[::-1])
        assert (demand.high - 2 if size[1] > 6 else 3) <= max(numbers) <= demand.high
        assert demand.turn / 2 <= max(abs(item.angle) for item in puzzle.items) <= demand.turn


@pytest.mark.parametrize("level", LEVELS)
def test_the_scatter_has_no_hole_that_would_hold_a_group(level):
    for seed in range(3):
        places = [(item.x, item.y) for item in made(level, seed, (16, 16)).items]
        probes = [(a / 10, b / 10) for a in range(1, 10) for b in range(1, 10)]
        hole = max(min(dist(probe, place) for place in places) for probe in probes)
        assert hole < 1.1 / len(places) ** 0.5


def test_a_seed_gives_the_same_puzzle_for_ever():
    assert (
        digest([[vars(item) for item in made(n, 1).items] for n in LEVELS]) == 13080731627087012382
    )


@pytest.mark.parametrize("size", [(18, 4), (29, 3)])
def test_a_shallow_frame_still_has_enough_for_its_level(size):
    for seed in range(3):
        assert len(made("hard", seed, size).items) >= DEMANDS["hard"].fewest


def test_no_sort_huddles():
    kin = 0
    for seed in range(6):
        items = made("medium", seed).items
        for item in items:
            _, nearest, *_ = sorted(items, key=lambda o: dist((item.x, item.y), (o.x, o.y)))
            kin += (nearest.picture == item.picture) / len(items)
    assert kin / 6 < 0.13  # by chance, about a fifth


def test_a_frame_that_holds_too_few_is_refused():
    with pytest.raises(Impossible, match="too small for 7 sorts"):
        made("expert", 1, (4, 3))


def block(name, shade, across, down):
    inside = [abs(x - 31.5) < across and abs(y - 31.5) < down for y in range(64) for x in range(64)]
    greys = bytes(shade if pixel else 255 for pixel in inside)
    return Sort(name, 1, 0.4, greys, bytes(255 * pixel for pixel in inside))


A, B = block("a", 90, 30, 12), block("b", 90, 20, 20)
ITEMS = (Item("a", 0.2, 0.2, 0.2, 0), Item("a", 0.7, 0.2, 0.2, 9), Item("b", 0.5, 0.6, 0.2, 0))
GOOD = CountPuzzle(100, 80, (A, B), ITEMS, {"a": 2, "b": 1}, 1)


def first(**change):
    return {"items": (replace(ITEMS[0], **change), *ITEMS[1:])}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"answers": {"a": 3, "b": 1}}, "not the number"),
        (first(picture="c"), "not the number"),
        ({"sorts": (A,)}, "key and the answers"),
        ({"items": ITEMS[1:], "answers": {"a": 1, "b": 1}}, "all the answers"),
        (first(size=0.12), "too small"),
        (first(x=0.105), "leaves the frame"),
        (first(y=0.7), "leaves the frame"),
        (first(x=0.49), "may touch"),
        (first(x=0.52, y=0.38), "squares overlap"),
        ({"sorts": (A, block("b", 160, 30, 12))}, "same in grey"),
        ({"sorts": (A, block("b", 90, 12, 30))}, "same in grey"),
    ],
)
def test_the_verifier_rejects(change, fault):
    verify(GOOD)
    with pytest.raises(BrokenPuzzle, match=fault):
        verify(replace(GOOD, **change))
