"""The scene round a picture. Labels need large areas, so all in it is larger than in other scenes,
and only a roomy page gives the picture company: at a higher level, or if it is very simple."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import fsum

from generator.colouring.model import Size, Style
from generator.levels import LEVELS, Level
from generator.outlines.plate import Plate
from generator.rng import Rng
from generator.scenes.compose import compose
from generator.scenes.dressing import scenery_for
from generator.scenes.model import PROPS, Actor, Box, Scene, Setting, Stage, Thing
from generator.scenes.placing import share

_COMPANIONS: dict[Style, tuple[int, ...]] = {  # by level
    "plain": (0, 0, 1, 2, 4),
    "numbers": (0, 0, 0, 1, 2),
    "sums": (0, 0, 0, 0, 1),
}
_ROOMY = {"plain": 26, "numbers": 38, "sums": 38}  # ems on the shorter side
_FEWEST_AREAS = 6  # that hold a label. Past beginner, a picture with fewer is dull alone
_FILL = (0.94, 0.9, 0.86, 0.84, 0.84)  # of the frame, by a picture that is alone
_PROPS = (3, 4, 6, 8, 10)
_PROP_ZOOM = (1.5, 1.5, 1.4, 1.3, 1.2)
_LABEL_RADIUS = {"numbers": 0.9, "sums": 1.4}  # ems
_CRAYON_RADIUS = (0.012, 0.009, 0, 0, 0)  # of the areas that small hands can colour


def staged(
    setting: Setting,
    hero: Actor,
    plate: Plate,
    others: Sequence[Actor],
    style: Style,
    level: Level,
    size: Size,
    prop_plate: Callable[[str], Plate],
    rng: Rng,
) -> Scene:
    """The hero, whose `plate` this is, is the first of its things."""
    step, frame = LEVELS.index(level), (size[0] / max(size), size[1] / max(size))
    count = _COMPANIONS[style][step]
    if style != "plain" and step:
        least = _LABEL_RADIUS[style] / max(size)
        if sum(area.radius >= least for area in plate.areas) < _FEWEST_AREAS:
            count = 2
    if min(size) < _ROOMY[style]:
        count = 0
    # Neither a whale as the small friend of a crab, nor a ship that needs a shore of its own.
    friends = [
        a
        for a in others
        if a.scale <= hero.scale + 0.1 and a.place in (hero.place, "ground", "air", "hung")
    ]
    if setting == "sea":
        friends = [
            a for a in others if a.scale <= hero.scale + 0.1 and a.place in ("water", "ground")
        ]
    if hero.place not in ("afloat", "shore") and (cast := rng.shuffle(friends)[:count]):
        cast = [replace(hero, scale=1.0), *(replace(actor, scale=0.62) for actor in cast)]
        scene = compose(setting, cast, size[0] / size[1], rng, scenery=0)
    else:
        cast = [hero]
        scene = _alone(setting, hero, _FILL[step], frame, rng)
    boxes = [thing.box(actor) for thing, actor in zip(scene.things, cast)]
    props = _props(scene, boxes, _PROP_ZOOM[step] * (1.15 if style == "sums" else 1), rng)
    radius = _CRAYON_RADIUS[step] if style == "plain" else _LABEL_RADIUS[style] / max(size)
    props = rng.shuffle(prop for prop in props if _is_roomy(prop, prop_plate, radius))
    stage = scene.stage
    if level == "beginner":  # the hills sink out of sight
        stage = replace(stage, skyline=stage.horizon + 0.1)
    if style != "plain":  # bunting is too fine for labels
        stage = replace(stage, ceiling=0)
    return replace(scene, scenery=tuple(props[: _PROPS[step]]), stage=stage)


def _alone(
    setting: Setting, hero: Actor, fill: float, frame: tuple[float, float], rng: Rng
) -> Scene:
    width, height = frame
    if setting == "road" and hero.place in ("water", "afloat"):
        setting = "sea"
    scale = (fill - 0.04 * share(rng)) * min(width / hero.width, 0.97 * height / hero.height)
    wide, tall = hero.width * scale, hero.height * scale
    x = width / 2 + (share(rng) - 0.5) * 0.5 * max(0, width - wide - 0.06)
    aloft = hero.place in ("air", "hung") or (hero.place == "water" and setting == "sea")
    foot = tall + (height - tall) * ((0.36 if aloft else 0.62) + 0.12 * share(rng))
    horizon = foot - (0.16 + 0.12 * share(rng)) * tall
    hills = (0.1 + 0.05 * share(rng)) * height
    if aloft:
        horizon = height * (0.86 + 0.04 * share(rng))
    stage = Stage(0, horizon - hills, horizon)
    if hero.place == "afloat" and setting == "sea":
        surface = foot - 0.1 * tall
        stage = Stage(0, height + 0.1, height + 0.1, surface=surface)
    elif hero.place in ("afloat", "water") and not aloft:
        bank = (foot + height) / 2 if height - foot > 0.16 else height + 0.1
        stage = replace(stage, bank=bank)
    elif hero.place == "shore" and setting == "sea":
        setting, stage = "meadow", Stage(0, horizon, horizon - 0.12 * height, horizon)
    elif hero.place == "road":
        stage = Stage(0, horizon - 0.1 - hills, horizon - 0.1, road=foot - 0.12 * tall)
    elif hero.place == "rails":
        stage = replace(stage, rails=foot)
    thing = Thing(hero.picture, x, foot - tall / 2, wide, hero.flips and rng.chance(0.5))
    strings = ((x, foot - 0.9 * tall),) if hero.place == "hung" else ()
    return Scene(setting, width, height, (thing,), (), stage, strings)


def _props(scene: Scene, boxes: Sequence[Box], zoom: float, rng: Rng) -> list[Thing]:
    """Scenery is placed in a model of the scene this many times smaller, and grows with it."""
    depths = {name: n / zoom for name, n in vars(scene.stage).items() if name != "island"}
    left, right = scene.stage.island
    stage = Stage(**depths, island=(left / zoom, right / zoom))
    taken = [(a / zoom, b / zoom, c / zoom, d / zoom) for a, b, c, d in boxes]
    taken += [((x - 0.01) / zoom, 0, (x + 0.01) / zoom, y / zoom) for x, y in scene.strings]
    props = scenery_for(
        scene.setting, stage, taken, (scene.width / zoom, scene.height / zoom), rng, None
    )
    grown = [replace(p, x=p.x * zoom, y=p.y * zoom, size=p.size * zoom) for p in props]
    return [p for p in grown if p.box(PROPS[p.picture])[3] < scene.height - 0.015]


def _is_roomy(prop: Thing, plate_for: Callable[[str], Plate], radius: float) -> bool:
    """Whether much of it is in areas that have a circle of this radius."""
    if not radius:
        return True
    plate = plate_for(prop.picture)
    sizes = [(round(1e6 * a.size), a.radius * prop.size / plate.width) for a in plate.areas]
    return fsum(size if own >= radius else -0.75 * size for size, own in sizes) > 0
