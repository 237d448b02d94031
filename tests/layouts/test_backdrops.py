from dataclasses import replace
from io import BytesIO

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

from generator.outlines.geometry import bounds
from generator.rng import Rng
from generator.scenes.compose import compose
from generator.scenes.model import PROPS
from layouts.art import library
from layouts.art.backdrops.drawing import PROP_ARTS, draw_scene, thing_layers
from layouts.art.backdrops.lands import backdrop_layers
from layouts.drawing import WHITE, points_of
from layouts.printers import PRINTERS
from layouts.style import make_style
from layouts.writers.svg import svg_elements
from makebook.errors import InputError
from makebook.files.assets import Assets
from makebook.files.own_topic import own_topic, stored_topic
from makebook.kinds.scenery import actors_of

WIDTH = 480
XLINK = 'xmlns:xlink="http://www.w3.org/1999/xlink"'
EACH_TOPIC = pytest.mark.parametrize("name", library.topic_names())


def composed(name):
    topic = library.topic(name)
    actors = actors_of(list(topic.pictures)[-12:], topic, Assets(None))
    return compose(topic.scene, actors, 1.6, Rng(name)), actors


def printed(scene):
    style = make_style("kids", "en", True, PRINTERS["kdp"], {}, {})
    shapes = draw_scene(scene, library.pictures(), WIDTH, style)
    size = f'width="{WIDTH}" height="{round(WIDTH * scene.height)}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {XLINK} {size}>{svg_elements(shapes)}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, background="white")
    return Image.open(BytesIO(bytes(png))).convert("L")


def changed_only_within(before, after, box):
    found = ImageChops.difference(before, after).getbbox()
    left, top, right, bottom = (WIDTH * side for side in box)
    gaps = found and (found[0] - left, found[1] - top, right - found[2], bottom - found[3])
    return bool(gaps) and min(gaps) > -2


@pytest.mark.parametrize("name", PROPS)
def test_scenery_is_drawn_in_the_shape_that_the_composer_leaves_for_it(name):
    wide, tall = PROP_ARTS[name].extent
    assert tall / wide == pytest.approx(PROPS[name].height / PROPS[name].width, rel=0.03)


@EACH_TOPIC
def test_in_black_ink_a_scene_is_closed_lines_and_a_thing_changes_only_its_own_box(name):
    scene, actors = composed(name)
    open_lines = [layer for layer in backdrop_layers(scene) if layer.segments[-1][0] != "Z"]
    assert len(open_lines) == len(scene.strings)
    whole = printed(scene)
    assert ImageStat.Stat(whole).mean[0] > 200
    fewer = printed(replace(scene, things=scene.things[:-1]))
    assert changed_only_within(whole, fewer, scene.things[-1].box(actors[-1]))


def test_a_roads_markings_keep_clear_of_the_traffic():
    scene, actors = composed("vehicles")
    traffic = [thing.box(actor) for thing, actor in zip(scene.things, actors)]

    def hidden(layers):
        dashes = [bounds(points_of(each.segments)) for each in layers if each.fill == WHITE]
        assert dashes
        return any(
            a < right and left < c and b < foot and top < d
            for a, b, c, d in dashes
            for left, top, right, foot in traffic
        )

    assert hidden(backdrop_layers(scene))
    assert not hidden(backdrop_layers(scene, traffic))


def test_a_layer_left_out_moves_no_other():
    scene, _ = composed("christmas")
    thing = replace(scene.things[0], flipped=True)
    layers = thing_layers(thing, library.pictures()[thing.picture])
    index = max(n for n, layer in enumerate(layers) if layer.outlined)
    before, after = (
        printed(replace(scene, things=(replace(thing, without=without),)))
        for without in ((), (index,))
    )
    assert changed_only_within(before, after, bounds(points_of(layers[index].segments)))


def test_the_users_topic_may_give_a_scale_and_a_spot(tmp_path):
    file, arts = tmp_path / "topic.toml", {"cat": library.pictures()["cat"]}
    file.write_text('[pictures.cat]\nscale = 1.5\nspot = "Far"')
    (cat,) = actors_of(["cat"], own_topic("own", stored_topic(file, ["cat"]), arts), Assets(None))
    assert (cat.place, cat.scale) == ("far", 1.5)
    for wrong in ("0", '"big"', "true", "nan"):
        file.write_text(f"[pictures.cat]\nscale = {wrong}")
        with pytest.raises(InputError, match=r"from 0\.5 to 2"):
            stored_topic(file, ["cat"])
