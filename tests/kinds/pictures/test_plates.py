import io
from itertools import pairwise
from math import dist, pi

import pytest
from PIL import Image, ImageChops

from generator.outlines.areas import inside
from generator.outlines.bad_picture import BadPicture
from generator.outlines.pixels import on_background
from generator.outlines.portrait import ALIKE, NOTICED, PLAIN, change, mirrored, unlikeness
from generator.outlines.resizing import resampled
from generator.outlines.svg_file import rendered
from generator.rng import Rng, digest
from layouts.art import library
from layouts.art.own import OwnArt
from makebook.kinds.pictures.plates import plate_of
from makebook.kinds.pictures.portraits import look_alikes, portrait_of
from tests.books import BARE

OURS = library.pictures()
FISH = (
    '<path d="M70 50L95 28V72Z" fill="#f80"/><ellipse cx="42" cy="50" rx="35" ry="24" fill="#fc3"/>'
    '<circle cx="22" cy="44" r="3"/><circle cx="50" cy="52" r="8" fill="#39f"/>'
)
OPEN_FACE = (  # the pen lifted at the chin
    '<g fill="none" stroke="#222" stroke-width="%s"><path d="M51.5 90A40 40 0 1 0 48.5 90"/>'
    '<path d="M35 62Q50 76 65 62"/><circle cx="38" cy="42" r="8"/>'
    '<circle cx="62" cy="42" r="8"/></g>'
)


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'.encode()


def drawn(body, ground=None, side=200):
    image = rendered(body, (0, 0, 100, 100), side)
    return on_background(image, ground) if ground else image


def saved(image, form="PNG"):
    image.save(file := io.BytesIO(), form)
    return file.getvalue()


def noise(side):
    rng = Rng(1)
    return Image.frombytes("L", (side, side), bytes(rng.below(256) for _ in range(side * side)))


def ball(colour):
    return f'<circle cx="50" cy="50" r="40" fill="{colour}"/>'


@pytest.mark.parametrize("name", ["snowman", "cat", "bicycle"])
def test_a_plate_has_a_fine_outline_and_room_for_each_label(name):
    plate = plate_of(OURS[name])
    assert (plate.width, plate.height) == pytest.approx(OURS[name].extent, abs=1e-4)
    assert max(dist(a, b) for a, b in pairwise([*plate.outline, plate.outline[0]])) <= 0.01
    assert {line.on_outline for line in plate.lines} == {True, False}
    points = [point for line in plate.lines for point in line.points]
    for patch in plate.areas:
        assert inside(*patch.loops).holds(patch.centre)
        assert pi * patch.radius**2 <= 1.05 * patch.size
        assert min(dist(patch.centre, point) for point in points) >= patch.radius


def test_whiskers_are_no_part_of_an_outline_and_eyes_are_ink():
    cat = plate_of(OURS["cat"])
    assert min(x for line in cat.lines for x, _ in line.points) == pytest.approx(0, abs=0.002)
    assert min(x for x, _ in cat.outline) > 0.03
    assert len(cat.inked) == 2


def test_seeds_rest_on_plates_and_portraits():
    arts = [OURS["snowman"], OURS["cat"], OURS["bicycle"], OwnArt("fish", svg(FISH))]
    found = [(vars(plate_of(art)), portrait_of(art).greys.hex()) for art in arts]
    assert digest(found) == 757425120100304569


@pytest.mark.parametrize(
    "file",
    [
        lambda: svg(FISH),
        lambda: saved(drawn(FISH)),
        lambda: saved(drawn(FISH, "#ffffff"), "JPEG"),
        lambda: saved(drawn(FISH, "#88ccee")),
        lambda: svg(f'<path d="M1 1H99V99H1Z" fill="#fff" stroke="#000"/>{FISH}'),
    ],
    ids=["svg", "cut-out", "jpeg", "on-blue", "framed"],
)
def test_clip_art_gives_its_areas_and_colours_however_it_is_saved(file):
    plate = plate_of(OwnArt("fish", file()))
    assert (plate.width, plate.height) == pytest.approx((1, 48 / 88), abs=0.02)
    colours = [shade for patch in plate.areas for shade in bytes.fromhex(patch.colour[1:])]
    assert colours == pytest.approx(list(bytes.fromhex("ffcc33ff88003399ff")), abs=8)
    assert plate.areas[2].radius == pytest.approx(8 / 88, abs=0.01)
    assert len(plate.inked) == 1


def test_a_spot_on_the_outline_leaves_it_closed():
    plate = plate_of(OwnArt("nosed", svg(ball("#fc3") + '<circle cx="10" cy="50" r="4"/>')))
    assert ([patch.colour for patch in plate.areas], len(plate.inked)) == (["#ffcc33"], 1)


@pytest.mark.parametrize("pen", [0.8, 3])
def test_a_grainy_scan_gives_single_closed_lines(pen):
    shadow = Image.linear_gradient("L").point(lambda shade: 245 - shade // 6)
    scan = ImageChops.multiply(drawn(OPEN_FACE % pen, "#ffffff", 256).convert("L"), shadow)
    scan = ImageChops.subtract(scan, noise(256).point(lambda shade: shade // 12))
    plate = plate_of(OwnArt("face", saved(scan)))
    assert [patch.colour for patch in plate.areas] == ["#ffffff"] * 3
    assert sum(not line.on_outline for line in plate.lines) == 3
    assert all(dist(at, (0.5, 0.5)) == pytest.approx(0.5, abs=0.015) for at in plate.outline)


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        (lambda: saved(resampled(noise(12), (200, 200))), "no plain background"),
        (lambda: saved(Image.new("L", (99, 99), 255)), "blank"),
        (lambda: saved(drawn(FISH, side=32)), "pixels across"),
        (lambda: saved(noise(120).crop((-9, -9, 129, 129))), "fine detail"),
        (lambda: svg('<path d="M5 95L95 5" stroke="#530" stroke-width="2"/>'), "too thin"),
        (
            lambda: svg(
                "".join(
                    f'<circle cx="{x}" cy="{y}" r="4" fill="red"/>'
                    for x in (10, 50, 90)
                    for y in (10, 30)
                )
            ),
            "scattered",
        ),
    ],
)
def test_what_cannot_be_traced_says_why_and_what_to_use(file, reason):
    with pytest.raises(BadPicture, match=f"{reason}.* Use "):
        plate_of(OwnArt("mine", file()))


def test_balls_that_differ_only_in_colour_look_alike():
    red = OwnArt("red", svg(ball("red")))
    yellow = OwnArt("yellow", saved(drawn(ball("yellow"), "#ffffff"), "JPEG"))
    ringed = OwnArt("ringed", saved(drawn(ball("red") + '<circle cx="50" cy="50" r="20"/>')))
    assert look_alikes([red, ringed, yellow, OURS["doughnut"]]) == [(red, yellow)]


@pytest.mark.parametrize("finish", ["grey", "lines"])
def test_likeness_in_the_library(finish):
    assert look_alikes([OURS[name] for name in ("astronaut", "robot", "lion", "cat")], finish) == []
    flake, whale = (portrait_of(OURS[name], finish) for name in ("snowflake", "whale"))
    assert unlikeness(flake, mirrored(flake)) < ALIKE < PLAIN < unlikeness(whale, mirrored(whale))
    cane = OURS["candy-cane"]
    bow = tuple(number for number, layer in enumerate(cane.layers) if layer.detail)
    assert change(portrait_of(cane, finish), portrait_of(cane, finish, bow)) > NOTICED


def test_a_sudoku_in_black_ink_warns_of_twins(build, tmp_path):
    square = '<rect x="9" y="9" width="80" height="80"/>'
    for name, body in {"a": ball("red"), "b": ball("green"), "c": FISH, "d": square}.items():
        (tmp_path / f"{name}.svg").write_bytes(svg(body))
    text = (
        BARE
        + "sections: [{kind: sudoku, size: 4, count: 1, picture: [a.svg, b.svg, c.svg, d.svg]}]"
    )
    assert "look much the same" not in str(build(text).result.warnings)
    assert "a.svg and b.svg look much the same" in str(
        build(text + "\npage: {ink: black}").result.warnings
    )
