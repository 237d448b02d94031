"""A scene as shapes to print, or as layers for whoever needs its areas."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.scenes.model import PROPS, Box, Scene, Thing
from layouts.art.art import Art, Finish
from layouts.art.backdrops.lands import backdrop_layers, frame_of
from layouts.art.backdrops.props import Prop
from layouts.art.illustration import Illustration, Layer, painted
from layouts.art.sketch import outline_width
from layouts.colours import mix
from layouts.drawing import WHITE, Clip, Group, Path, Shape, moved
from layouts.style import Style

PROP_ARTS: Mapping[str, Illustration] = {name: Prop(name) for name in PROPS}


def draw_scene(
    scene: Scene,
    arts: Mapping[str, Art],
    width: float,
    style: Style,
    finish: Finish | None = None,
    traffic: Sequence[Box] = (),
) -> list[Shape]:
    """From (0, 0), `width` points wide. The frame's line lies inside that."""
    finish = finish or ("lines" if style.black else "colour")
    scale = width / scene.width
    pen = outline_width(0.11 * scale, style)
    is_grey = finish == "grey" or style.black
    backdrop: list[Shape] = []
    for layer in backdrop_layers(scene, traffic):
        # In grey the things would sink into a backdrop as deep as they are.
        fill = mix(layer.fill, WHITE, 0.5) if layer.fill and is_grey else layer.fill
        outline = moved(layer.segments, scale, 0, 0)
        backdrop.append(Path(outline, style.ink, pen, painted(fill, finish, style)))
    frame = _frame(scene, scale, 0.75 * pen)
    shapes: list[Shape] = [Group(backdrop, clip=frame), Path(frame.segments, style.ink, 1.5 * pen)]
    bolder = replace(style, hairline=max(style.hairline, 0.85 * pen))  # or scenery looks faint
    for prop in scene.scenery:
        shapes += draw_thing(prop, PROP_ARTS[prop.picture], scale, bolder, finish)
    for thing in scene.things:
        shapes += draw_thing(thing, arts[thing.picture], scale, style, finish)
    return shapes


def draw_thing(
    thing: Thing, art: Art, scale: float, style: Style, finish: Finish | None = None
) -> list[Shape]:
    """`scale` is the scene's longer side, in points."""
    if thing.without and isinstance(art, Illustration):
        art = replace(art, without=thing.without)
    side = thing.size * scale / art.extent[0]
    return art.draw(thing.x * scale, thing.y * scale, side, style, finish, flipped=thing.flipped)


def thing_layers(thing: Thing, art: Illustration) -> list[Layer]:
    """In the scene's units."""
    left, top, right, bottom = art.box
    scale = thing.size / (right - left)
    x, y = (left + right) / 2, (top + bottom) / 2
    across = -scale if thing.flipped else scale

    def placed(numbers: tuple[float, ...]) -> tuple[float, ...]:
        return tuple(
            thing.y + (n - y) * scale if at % 2 else thing.x + (n - x) * across
            for at, n in enumerate(numbers)
        )

    return [
        layer._replace(segments=[(verb, placed(numbers)) for verb, numbers in layer.segments])
        for index, layer in enumerate(art.layers)
        if index not in thing.without
    ]


def scene_layers(scene: Scene, arts: Mapping[str, Illustration]) -> list[Layer]:
    """Backdrop, scenery and things, back to front, in the scene's units. Cut them to `frame_of`."""
    layers = backdrop_layers(scene)
    for things, own in ((scene.scenery, PROP_ARTS), (scene.things, arts)):
        for thing in things:
            layers += thing_layers(thing, own[thing.picture])
    return layers


def _frame(scene: Scene, scale: float, inset: float) -> Clip:
    inner = replace(
        scene, width=scene.width - 2 * inset / scale, height=scene.height - 2 * inset / scale
    )
    return Clip(moved(frame_of(inner), scale, inset, inset))
