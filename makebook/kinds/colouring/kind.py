"""The colouring kind."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

from generator.colouring.generate import generate
from generator.colouring.model import Colouring, Size, Style
from generator.colouring.staging import staged
from generator.colouring.tracing import Band
from generator.colouring.verify import verify
from generator.levels import Level
from generator.outlines.plate import Plate
from generator.rng import Rng, digest
from generator.scenes.model import Actor, Scene, Setting
from layouts import style as styles
from layouts.art import library
from layouts.art.art import Art
from layouts.art.backdrops.drawing import PROP_ARTS
from layouts.art.backdrops.lands import backdrop_layers
from layouts.art.flattening import flattened
from layouts.art.illustration import Illustration
from layouts.art.own import OwnArt
from layouts.drawing import WHITE, Point
from layouts.figures.colouring.figure import ColouringFigure
from makebook.files.artwork import art_of, topic_of
from makebook.files.assets import Assets
from makebook.files.json_data import fingerprint
from makebook.kinds.colouring.code_table import CODES
from makebook.kinds.colouring.fit import NAMED_LEVELS, filling, unsuitable
from makebook.kinds.colouring.section import SMALLEST, ColouringSection
from makebook.kinds.kind import Keys, Kind, Supply, Variation
from makebook.kinds.pictures.choosing import dealt_pictures, is_own
from makebook.kinds.pictures.naming import names_of
from makebook.kinds.pictures.plates import plate_of
from makebook.kinds.scenery import actors_of, setting_of

_LONGEST_CHORD = 0.015  # of a scene's longer side
_BY_STYLE = {
    f"{verb}-by-{noun}{ending}": {"style": f"{noun}s"}
    for verb in ("colour", "color")
    for noun in ("number", "sum")
    for ending in ("s", "")
}


@dataclass(frozen=True)
class Cast:
    """What follows from the picture. One of ours always has the company of its own topic."""

    art: Art
    hero: Actor
    others: tuple[Actor, ...]
    setting: Setting
    names: tuple[tuple[str, str], ...]  # by language


@dataclass(frozen=True)
class ColouringOptions:
    cast: Cast = field(compare=False)
    picture: str = ""
    style: Style = "plain"
    size: Size = (0, 0)  # until it is sized
    own: str = ""  # tells the user's picture, and its place in a scene, from others of its name


@dataclass(frozen=True)
class ColouringLook:
    names: tuple[tuple[str, str], ...] = ()  # of the picture, by language


class ColouringKind(Kind[ColouringSection, ColouringOptions, Colouring, ColouringLook]):
    name = "colouring"
    implied = _BY_STYLE
    aliases = ("coloring", "colour", "color", "colouring-page", "coloring-page", *_BY_STYLE)
    section = ColouringSection
    puzzle = Colouring
    look = ColouringLook
    codes = CODES
    verify = staticmethod(verify)

    def variations(
        self, section: ColouringSection, supply: Supply
    ) -> list[Variation[ColouringOptions, Colouring]]:
        @cache
        def variation(name: str) -> Variation[ColouringOptions, Colouring]:
            cast, own = _cast(name, section, supply.assets), ""
            if isinstance(cast.art, OwnArt):
                own = f"{fingerprint(cast.art.data)} {cast.setting} {cast.hero.place}"
            return Variation(ColouringOptions(cast, name, section.style, own=own), bool(own))

        return [
            *map(variation, dealt_pictures(section, supply, partial(unsuitable, section.style)))
        ]

    def sized(
        self,
        section: ColouringSection,
        options: ColouringOptions,
        level: Level,
        slot: Point,
        style: styles.Style,
    ) -> ColouringOptions:
        named = bool(options.cast.names)
        size = section.size or filling(options.style, level, slot, style.sizes.smallest, named)
        return replace(options, size=size)

    def look_of(
        self, section: ColouringSection, options: ColouringOptions, turn: int
    ) -> ColouringLook:
        return ColouringLook(options.cast.names if options.style == "plain" else ())

    def generate(
        self, options: ColouringOptions, level: Level, rng: Rng, version: int
    ) -> Colouring:
        cast, style, size = options.cast, options.style, options.size
        hero, actor = plate_of(cast.art), cast.hero
        if is_own(cast.art):  # its file may have white margins, which its plate has not
            actor = replace(actor, width=hero.width, height=hero.height)
        scene = staged(cast.setting, actor, hero, cast.others, style, level, size, _prop_plate, rng)
        plates = {t.picture: plate_of(library.pictures()[t.picture]) for t in scene.things[1:]}
        plates |= {prop.picture: _prop_plate(prop.picture) for prop in scene.scenery}
        plates[options.picture] = hero
        uncoloured = is_own(cast.art) and all(area.colour == WHITE for area in hero.areas)
        return generate(scene, _bands(scene), plates, style, size, level, rng, uncoloured)

    def identity(self, puzzle: Colouring) -> int:
        ends = [line[0] for line in puzzle.lines]
        return digest(puzzle.picture, ends, [area.label for area in puzzle.areas])

    def to_json(self, puzzle: Colouring) -> dict[str, Any]:
        lists = ("patches", "areas", "key")
        return vars(puzzle) | {n: [dict(vars(item)) for item in getattr(puzzle, n)] for n in lists}

    def figure(
        self, puzzle: Colouring, level: Level, look: ColouringLook, assets: Assets
    ) -> ColouringFigure:
        return ColouringFigure(puzzle, dict(look.names) if level in NAMED_LEVELS else None)

    def remedies(
        self, section: ColouringSection, options: ColouringOptions, level: Level, zoom: float
    ) -> Iterator[Iterable[Keys]]:
        across, down = options.size
        sizes = ((int(across * zoom * share), int(down * zoom * share)) for share in (1, 0.9, 0.8))
        yield ({"size": f"{a}x{b}"} for a, b in sizes if min(a, b) >= SMALLEST)


def _cast(name: str, section: ColouringSection, assets: Assets) -> Cast:
    art = art_of(name, assets)
    ours = isinstance(art, Illustration)
    topic = (
        library.topic(art.folder)
        if isinstance(art, Illustration)
        else topic_of(section.topic, assets)
    )
    if not ours and topic and topic.pictures.get(name, art) != art:  # it has a name of ours
        topic = replace(topic, pictures={**topic.pictures, name: art})
    names = (
        [name, *(other for other in topic.pictures if other != name)] if topic and ours else [name]
    )
    hero, *others = actors_of(names, topic, assets)
    given = dict(names_of(art, assets))
    if is_own(art) and set(given.values()) <= set(names_of(art).values()):
        given = {}  # a file's name, such as IMG_0042, is not fit to print
    return Cast(art, hero, tuple(others), setting_of([name], topic, assets), tuple(given.items()))


def _prop_plate(name: str) -> Plate:
    return plate_of(PROP_ARTS[name])


def _bands(scene: Scene) -> list[Band]:
    bands = []
    for layer in backdrop_layers(scene):
        for line in flattened(layer.segments, _LONGEST_CHORD):
            bands.append(Band((*line, line[0]) if layer.fill else tuple(line), layer.fill))
    return bands


KIND = ColouringKind()
