"""The generator of spot the difference, and each rule of its verifier."""

from dataclasses import replace

import pytest

from generator.differences.edits import can_swap, edits_of
from generator.differences.generate import generate
from generator.differences.grade import GRADES, MOST_DIFFERENCES, pictures_for
from generator.differences.model import LEAST_TURN, Detail, Spot
from generator.differences.verify import verify
from generator.errors import BrokenPuzzle
from generator.levels import LEVELS, level_of
from generator.rng import Rng
from generator.scenes.model import Thing
from layouts.art import library
from layouts.figures.differences.examples import EXAMPLE
from makebook.files.assets import Assets
from makebook.kinds.differences.subjects import subjects_of
from makebook.kinds.scenery import actors_of

UPPER = EXAMPLE.scenes[0]
BEE, DUCK, FLOWER = UPPER.things
TURNED = replace(DUCK, flipped=True)


def cast_of(*names):
    return subjects_of(actors_of(names, None, Assets(None)), [library.pictures()[n] for n in names])


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_has_its_count_a_mix_and_all_of_its_cast(level):
    count = GRADES[level].count
    names = list(library.topic("animals").pictures)[: pictures_for(level, count)]
    for seed in range(3):
        puzzle = generate(cast_of(*names), "meadow", count, level, Rng(seed))
        verify(puzzle)
        assert (len(puzzle.differences), level_of(puzzle.rating)) == (count, level)
        assert len({ring.change for ring in puzzle.differences}) >= 3
        assert {thing.picture for scene in puzzle.scenes for thing in scene.things} == set(names)


def test_one_picture_is_enough_for_the_most_differences():
    puzzle = generate(cast_of("frog"), "meadow", MOST_DIFFERENCES, "easy", Rng(1))
    verify(puzzle)
    assert len(puzzle.differences) == MOST_DIFFERENCES


def test_only_changes_that_show_are_offered():
    bauble, duck, drum, flower = cast_of("bauble", "duck", "drum", "flower")
    assert cast_of("lion")[0].turn < LEAST_TURN  # only its tail would move
    assert (9,) not in [detail.layers for detail in cast_of("snowman")[0].details]  # a dark band
    assert bauble.turn < LEAST_TURN < duck.turn
    assert (0,) not in [detail.layers for detail in drum.details]  # its knob would be left afloat
    assert (1, 2) in [detail.layers for detail in flower.details]  # a leaf goes with its vein


def test_a_swap_keeps_things_in_proportion():
    elephant, bone, pig, lion, banana = cast_of("elephant", "bone", "pig", "lion", "banana")
    assert (can_swap(lion, cast_of("dog")[0]), can_swap(bone, banana)) == (True, True)
    assert (can_swap(elephant, bone), can_swap(banana, pig)) == (False, False)


def offered(name, level):
    edits = edits_of(Thing(name, 0.5, 0.3, 0.2), cast_of(name)[0], GRADES[level])
    return {edit.change for edit in edits}


def test_no_string_is_left_dangling_and_beginners_see_only_faces_turn():
    assert "missing" in offered("duck", "easy") - offered("bell", "easy")
    assert "flipped" in offered("duck", "beginner") - offered("starfish", "beginner")
    assert "flipped" in offered("starfish", "expert")


def test_a_beginners_scenery_stays_as_it_is():
    cast = cast_of("flag", "rocket", "rover", "planet", "astronaut", "space-shuttle")
    for seed in range(8):
        one, other = generate(cast, "space", 3, "beginner", Rng(seed)).scenes
        assert one.scenery == other.scenery != ()


def lower(*things, puzzle=EXAMPLE, **keys):
    return replace(puzzle, scenes=(UPPER, replace(UPPER, things=things, **keys)))


def ring(number, **keys):
    rings = list(EXAMPLE.differences)
    rings[number] = replace(rings[number], **keys)
    return replace(EXAMPLE, differences=tuple(rings))


def duck(**keys):
    bee, old, flower = EXAMPLE.cast
    return replace(EXAMPLE, cast=(bee, replace(old, **keys), flower))


def framed(*changes):
    return replace(EXAMPLE, frames=tuple(replace(f, **c) for f, c in zip(EXAMPLE.frames, changes)))


SPECK = duck(details=(Detail((2,), Spot(0, 0, 0.05), 0.01),))
STROKE = duck(details=(Detail((2,), Spot(0, 0, 0.3), 0.001),))
FAULTS = {
    "different backdrops": lower(TURNED, FLOWER, setting="snow"),
    "not in the cast": lower(replace(DUCK, picture="cat"), FLOWER),
    "two things overlap": lower(TURNED, replace(FLOWER, x=0.3)),
    "are the same": lower(*UPPER.things),
    "have 3 differences": lower(TURNED),
    "have 1 differences": lower(DUCK, FLOWER),
    "does not hold all": ring(0, size=0.2),
    "holds flipped, not resized": ring(0, change="resized"),
    "leaves the scene": ring(1, y=0.55),
    "rings overlap": ring(0, x=0.3, y=0.75),
    "differ in size": framed({"width": 0.7}, {}),
    "does not fit": framed({"height": 0.4}, {"height": 0.4}),
    "frames overlap": framed({"y": 0.2}, {}),
    "flip does not show": duck(turn=0.05),
    "thing is too small": lower(TURNED, FLOWER, Thing("bee", 0.35, 0.05, 0.01)),
    "become several": lower(Thing("bee", 0.2, 0.4, 0.05), Thing("bee", 0.3, 0.4, 0.05), FLOWER),
    "look alike": lower(replace(FLOWER, x=DUCK.x), FLOWER, puzzle=duck(twins=("flower",))),
    "out of its place": lower(replace(DUCK, picture="bee"), FLOWER),
    "not one detail": lower(replace(DUCK, without=(3,)), FLOWER),
    "detail is too small": lower(replace(DUCK, without=(2,)), FLOWER, puzzle=SPECK),
    "too faint": lower(replace(DUCK, without=(2,)), FLOWER, puzzle=STROKE),
    "in two ways": lower(replace(TURNED, size=0.1), FLOWER),
    "too slight": lower(replace(DUCK, size=0.25), FLOWER),
    "lost its footing": lower(replace(DUCK, size=0.1), FLOWER),
}


def test_the_lessons_example_is_right():
    verify(EXAMPLE)
    for stated, seen in zip(EXAMPLE.cast, cast_of("bee", "duck", "flower")):
        assert stated.body.size == pytest.approx(seen.body.size, abs=0.02)


@pytest.mark.parametrize("fault", FAULTS)
def test_the_verifier_finds(fault):
    with pytest.raises(BrokenPuzzle, match=fault):
        verify(FAULTS[fault])
