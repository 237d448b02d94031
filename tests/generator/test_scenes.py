import json
from dataclasses import asdict
from itertools import combinations
from typing import get_args

import pytest

from generator.rng import Rng, digest
from generator.scenes.compose import SMALLEST, compose
from generator.scenes.model import PROPS, Actor, Place, Scene, Setting
from layouts.art import library
from makebook.files.assets import Assets
from makebook.files.json_data import typed
from makebook.kinds.scenery import actors_of, setting_of

EACH_TOPIC = pytest.mark.parametrize("name", library.topic_names())


def scenes_of(name, seeds=1):
    topic = library.topic(name)
    for aspect in (1.6, 1.2, 0.8):
        for count in (2, 7, 12, 18):
            for seed in range(seeds):
                rng = Rng(name, aspect, count, seed)
                actors = actors_of((rng.shuffle(topic.pictures) * 2)[:count], topic, Assets(None))
                yield compose(topic.scene, actors, aspect, rng), actors


def check_apart_and_inside(scene, actors):
    boxes = [thing.box(actor) for thing, actor in zip(scene.things, actors, strict=True)]
    boxes += [prop.box(PROPS[prop.picture]) for prop in scene.scenery]
    for left, top, right, bottom in boxes:
        assert min(left, top, scene.width - right, scene.height - bottom) > 0.02
    for a, b in combinations(boxes, 2):
        assert max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) > 0.013
    for x, y in scene.strings:
        assert sum(left < x < right and top < y for left, top, right, _ in boxes) == 1


def belongs(scene, thing, actor):
    stage, (left, top, right, foot) = scene.stage, thing.box(actor)
    if actor.place in ("air", "hung"):
        has_string = (thing.x, thing.y) in scene.strings
        return foot < (stage.surface or stage.horizon) and has_string == (actor.place == "hung")
    if scene.setting == "sea" and actor.place == "shore":
        return stage.island[0] < left < right < stage.island[1] and foot < stage.surface
    if scene.setting == "sea" and actor.place == "afloat":
        return top < stage.surface < foot
    if scene.setting == "sea":
        return top > stage.surface and (foot < stage.horizon) == (actor.place == "water")
    if actor.place in ("water", "afloat"):
        return stage.horizon < foot < stage.bank
    if actor.place == "rails":
        return foot == pytest.approx(stage.rails, abs=0.001)
    on_road = actor.place in ("road", "ground")
    is_on_land = foot > max(stage.horizon, stage.bank) + 0.01
    return is_on_land and (not stage.road or (foot > stage.road) == on_road)


@EACH_TOPIC
def test_things_are_large_apart_and_where_they_belong(name):
    for scene, actors in scenes_of(name):
        check_apart_and_inside(scene, actors)
        for thing, actor in zip(scene.things, actors):
            assert thing.picture == actor.picture
            assert belongs(scene, thing, actor), thing
            assert thing.size * max(1, actor.height / actor.width) >= SMALLEST * scene.width


@EACH_TOPIC
def test_in_a_panorama_nothing_lands_on_a_hill_or_hovers_over_the_horizon(name):
    topic = library.topic(name)
    for aspect, count in ((1.75, 5), (1.75, 11), (1.35, 11)):
        rng = Rng(name, aspect, count)
        actors = actors_of(rng.shuffle(topic.pictures)[:count], topic, Assets(None))
        scene = compose(topic.scene, actors, aspect, rng, panorama=True)
        check_apart_and_inside(scene, actors)
        stage = scene.stage
        for thing, actor in zip(scene.things, actors):
            foot = thing.box(actor)[3]
            assert belongs(scene, thing, actor), thing
            if actor.place in ("air", "hung"):
                assert foot < stage.skyline - 0.01
            elif actor.place in ("afloat", "water") and stage.bank:
                assert foot > stage.horizon + 0.045
            elif actor.place == "ground" and actor.scale < 0.8:
                assert foot > max(stage.horizon, stage.bank) + 0.08


def test_a_panorama_has_a_road_only_for_traffic():
    for place, has_road in (("rails", False), ("road", True)):
        scene = compose("road", [Actor("it", 1, 1, place)], 1.75, Rng(1), panorama=True)
        assert bool(scene.stage.road) == has_road


@pytest.mark.parametrize("setting", get_args(Setting))
def test_any_cast_finds_its_place_in_any_setting(setting):
    actors = [Actor(place, 1, 0.8, place) for place in get_args(Place)]
    actors += [Actor("pole", 0.02, 1), Actor("plank", 1, 0.02)]
    scene = compose(setting, actors, 1.6, Rng(setting))
    check_apart_and_inside(scene, actors)
    assert all(belongs(scene, *pair) for pair in zip(scene.things, actors))


def test_a_cast_too_many_for_its_place_is_drawn_smaller():
    actors = [Actor("train", 1, 0.8, "rails")] * 12
    check_apart_and_inside(compose("road", actors, 1.6, Rng(1)), actors)


def test_an_elephant_is_larger_than_a_bee():
    actors = actors_of(["elephant", "bee", "cat", "dog", "apple"], None, Assets(None))
    for seed in range(10):
        elephant, bee, *_ = compose("meadow", actors, 1.6, Rng(seed)).things
        assert elephant.size > 1.3 * bee.size


def test_art_that_may_have_words_on_it_is_not_mirrored():
    scene = compose("road", [Actor("van", 1, 1, "road", flips=False)] * 8, 1.6, Rng(1), scenery=2)
    assert not any(thing.flipped for thing in scene.things)
    assert len(scene.scenery) == 2


def test_pictures_without_a_topic_bring_their_own_setting():
    assert setting_of(["cat", "whale", "crab"], None, Assets(None)) == "sea"


def test_a_scene_comes_back_from_json():
    for scene, _ in scenes_of("christmas"):
        assert typed(Scene, json.loads(json.dumps(asdict(scene)))) == scene


def test_a_seed_gives_the_same_scene_for_ever():
    first = [asdict(next(scenes_of(name))[0]) for name in library.topic_names()]
    assert (
        digest(first, [asdict(scene) for scene, _ in scenes_of("vehicles")]) == 3756025285147678003
    )
