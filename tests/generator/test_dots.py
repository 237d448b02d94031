"""Dot-to-dots: the fit, the details, the labels, and each rule of the verifier."""

from dataclasses import replace
from itertools import pairwise
from math import dist

import pytest

from generator.dots.generate import generate
from generator.dots.labels import ALPHABETS, labels_for
from generator.dots.model import DotsOptions
from generator.dots.sizing import sized
from generator.dots.verify import verify
from generator.errors import BrokenPuzzle, Impossible
from generator.levels import LEVELS
from generator.outlines.geometry import heading
from generator.outlines.plate import Line, Plate
from generator.outlines.polylines import gap, in_steps
from generator.rng import Rng, digest
from layouts.art import library
from layouts.figures.dots.examples import house
from makebook.kinds.pictures.plates import plate_of

LETTER = (478, 538)


def plate(corners, *lines):
    outline = tuple(in_steps([*corners, corners[0]], 0.01)[:-1])
    return Plate("shape", 1, 1, outline, (), tuple(Line(line, False) for line in lines), ())


def round_point(turns, radius=0.5):
    x, y = heading(turns)
    return 0.5 + radius * x, 0.5 + radius * y


def made(picture, level="easy", dots=0, seed=0, labels="ones", alphabet="en"):
    picture = plate_of(library.pictures()[picture]) if isinstance(picture, str) else picture
    options = sized(picture, level, DotsOptions(dots, labels, alphabet, 0, 0), LETTER, 7)
    return generate(picture, options, level, Rng(seed))


def off_the_line(point, puzzle):
    return min(gap(point, a, b) for a, b in pairwise((*puzzle.dots, puzzle.dots[0])))


@pytest.mark.parametrize("name", ["reindeer", "octopus"])
def test_each_level_has_more_dots_and_passes(name):
    puzzles = [made(name, level) for level in LEVELS]
    for puzzle in puzzles:
        verify(puzzle)
    allowed = [(10, 14), (20, 26), (40, 50), (65,), (100,)]
    assert all(len(puzzle.dots) in counts for puzzle, counts in zip(puzzles, allowed))


def unmatched(dots, move):
    return [dot for dot in dots if min(dist(move(*dot), other) for other in dots) > 0.002]


@pytest.mark.parametrize(
    ("name", "dots"), [("heart", 11), ("butterfly", 14), ("spider", 20), ("teddy-bear", 40)]
)
def test_a_symmetrical_picture_has_symmetrical_dots(name, dots):
    puzzle = made(name, dots=dots)
    assert len(puzzle.dots) == dots
    assert not unmatched(puzzle.dots, lambda x, y: (puzzle.width - x, y))


def test_a_head_is_symmetrical_though_a_tail_is_not():
    dots = made("cat", "medium").dots
    head = [(x, y) for x, y in dots if y < 0.5]
    twice = min(head)[0] + max(head)[0]
    odd = unmatched(dots, lambda x, y: (twice - x, y))
    assert len(head) > 10
    assert odd
    assert not set(odd) & set(head)


@pytest.mark.parametrize(("level", "count"), [("easy", 24), ("medium", 42)])
def test_each_arm_of_a_snowflake_has_the_same_dots(level, count):
    puzzle = made("snowflake", level)
    middle, sixth = complex(puzzle.width, puzzle.height) / 2, complex(0.5, 0.75**0.5)

    def turned(x, y):
        point = middle + (complex(x, y) - middle) * sixth
        return point.real, point.imag

    assert len(puzzle.dots) == count
    assert not unmatched(puzzle.dots, turned)


@pytest.mark.parametrize(("name", "level"), [("rabbit", "beginner"), ("penguin", "easy")])
def test_long_ears_and_a_bobble_are_drawn_whole_above_few_dots(name, level):
    puzzle = made(name, level)
    highest = min(y for line in puzzle.lines for _, y in line)
    assert highest + 0.15 < min(y for _, y in puzzle.dots)


def test_a_star_has_its_dots_on_its_ten_corners():
    star = plate([round_point(n / 10, 0.22 if n % 2 else 0.5) for n in range(10)])
    puzzle = made(star, dots=10)
    middle = [sum(part) / 10 for part in zip(*puzzle.dots)]
    radii = sorted(dist(dot, middle) for dot in puzzle.dots)
    assert [radius / radii[-1] for radius in radii] == pytest.approx([0.44] * 5 + [1] * 5, abs=0.02)
    assert not puzzle.lines


def test_dots_are_even_round_a_circle_and_a_detail_meets_the_joined_line():
    stripes = [(round_point(n / 23), round_point(1 - n / 23)) for n in (3, 5, 8)]
    puzzle = made(plate([round_point(n / 230) for n in range(230)], *stripes), dots=10)
    sides = [dist(a, b) for a, b in pairwise((*puzzle.dots, puzzle.dots[0]))]
    assert max(sides) < 1.2 * min(sides)
    ends = [end for line in puzzle.lines for end in (line[0], line[-1])]
    assert len(ends) == 6
    assert max(off_the_line(end, puzzle) for end in ends) < 0.001


def test_a_thin_limb_is_drawn_already_and_stands_on_the_joined_line():
    mast = [(0.49, 0.4), (0.49, 0), (0.51, 0), (0.51, 0.4)]
    puzzle = made(plate([(0, 0.4), *mast, (1, 0.4), (1, 1), (0, 1)]), dots=10)
    (limb,) = puzzle.lines
    assert min(y for _, y in limb) + 0.25 < min(y for _, y in puzzle.dots)
    assert max(off_the_line(end, puzzle) for end in (limb[0], limb[-1])) < 0.001


@pytest.mark.parametrize(("name", "level"), [("bell", "easy"), ("angel", "easy"), ("elf", "hard")])
def test_a_small_part_is_drawn_whole_beyond_the_dots(name, level):
    puzzle = made(name, level)  # a clapper, feet and shoes
    lowest = max(y for line in puzzle.lines for _, y in line)
    assert lowest > 0.03 + max(y for _, y in puzzle.dots)


def test_small_parts_cost_an_easy_puzzle_no_dots():
    assert len(made("penguin").dots) == 20


def test_seeds_vary_the_puzzle_and_each_keeps_its_own():
    assert len({made("whale", seed=seed).dots for seed in range(8)}) >= 7
    puzzle = made(plate([round_point(n / 7, 0.5 - n % 3 / 9) for n in range(7)]), seed=5)
    assert digest(puzzle.dots, puzzle.label_boxes) == 15630196798495546481


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_letters_stop_at_the_end_of_their_alphabet(alphabet):
    puzzle = made("heart", "expert", labels="small-letters", alphabet=alphabet)
    verify(puzzle)
    assert puzzle.labels == labels_for("small-letters", alphabet, 99)


def test_too_many_dots_for_a_size_are_refused():
    square = plate([(0, 0), (1, 0), (1, 1), (0, 1)])
    with pytest.raises(Impossible, match="no room for 200 dots"):
        generate(square, DotsOptions(200, "ones", "en", 60, 7), "expert", Rng(0))
    with pytest.raises(Impossible, match="labels of 72 pt"):
        generate(square, DotsOptions(10, "ones", "en", 60, 72), "beginner", Rng(0))


GOOD = house(made(plate([(0, 0), (1, 0), (1, 1), (0, 1)]), dots=8))


def with_box(box, n=1):
    return {"label_boxes": (*GOOD.label_boxes[:n], box, *GOOD.label_boxes[n + 1 :])}


def box_at(x, y):
    return x - 0.032, y - 0.055, x + 0.032, y + 0.055


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"dots": GOOD.dots[:2]}, "too few"),
        ({"labels": GOOD.labels[1:]}, "lacks its label"),
        ({"width": 2}, "longer side"),
        ({"lines": (((0.5, 0.5), (1.1, 0.5)),)}, "leaves the frame"),
        ({"labels": ("1", "2", "4", "3", "5")}, "numbers are out of order"),
        ({"counting": "letters", "labels": tuple("ABDCE")}, "letters are out of order"),
        ({"size": 11}, "too close"),
        ({"dots": tuple(GOOD.dots[n] for n in (0, 3, 2, 1, 4))}, "crosses itself"),
        (with_box(GOOD.label_boxes[0]), "two labels touch"),
        (with_box((0.2, 0.4, 0.22, 0.42)), "too small"),
        (with_box(box_at(0.05, 0.3)), "far from its dot"),
        (with_box(box_at(0.26, 0.45)), "touches a dot"),
        ({"dots": (*GOOD.dots[:2], (0.25, 0.335), *GOOD.dots[3:]), "size": 50}, "not nearest"),
        (with_box(box_at(0.3, 0.55)), "touches a line"),
        ({"lines": (((0.1, 0.42), (0.29, 0.42)),)}, "touches a line"),
        ({"inked": ((((0.05, 0.2), (0.28, 0.2), (0.28, 0.6), (0.05, 0.6)),),)}, "solid ink"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_verifier_rejects(change, fault):
    verify(GOOD)
    with pytest.raises(BrokenPuzzle, match=fault):
        verify(replace(GOOD, **change))
