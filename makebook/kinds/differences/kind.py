"""The spot-the-difference kind."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from generator.differences.generate import ASPECT, BESIDE_ASPECT, box_of, generate
from generator.differences.grade import GRADES, pictures_for
from generator.differences.model import Differences
from generator.differences.verify import verify
from generator.levels import Level
from generator.rng import Rng, digest
from generator.scenes.model import Actor, Setting
from layouts.art import library
from layouts.art.art import Art
from layouts.drawing import Point
from layouts.figures.differences.figure import TICKS, DifferencesFigure
from layouts.style import Style
from makebook.files.artwork import art_of, topic_of
from makebook.files.assets import Assets
from makebook.kinds.dealing import Dealer
from makebook.kinds.differences.code_table import CODES
from makebook.kinds.differences.section import DifferencesSection
from makebook.kinds.differences.subjects import subjects_of, unsuitable
from makebook.kinds.kind import Kind, Supply, Variation
from makebook.kinds.pictures.choosing import enough_pictures, is_own
from makebook.kinds.scenery import actors_of, arts_of, setting_of


@dataclass(frozen=True)
class DifferencesOptions:
    picture: tuple[str, ...] = ()  # the cast, in alphabetical order
    differences: int | None = None
    side_by_side: bool | None = None  # settled by `sized`, so that a code always says which
    arts: tuple[Art, ...] = field(default=(), compare=False)
    actors: tuple[Actor, ...] = field(default=(), compare=False)
    setting: Setting = field(default="meadow", compare=False)
    topic: str = field(default="", compare=False)


@dataclass(frozen=True)
class DifferencesLook:
    topic: str = ""  # whose pictures these are, whatever the user's art is called


class DifferencesKind(Kind[DifferencesSection, DifferencesOptions, Differences, DifferencesLook]):
    name = "differences"
    aliases = ("spot-the-difference", "find-the-difference", "spot-the-differences", "difference")
    section = DifferencesSection
    puzzle = Differences
    look = DifferencesLook
    codes = CODES
    verify = staticmethod(verify)

    def variations(
        self, section: DifferencesSection, supply: Supply
    ) -> list[Variation[DifferencesOptions, Differences]]:
        is_chosen = section.picture or section.topic
        deck = enough_pictures(section, supply, unsuitable) if is_chosen else ()
        if not supply.dealer:  # they are only being counted
            return [Variation(DifferencesOptions())] * max(supply.usual_count, len(section.levels))
        dealt = list(_dealt(section, deck, supply, supply.dealer))
        shown = {name for options in dealt for name in options.picture}
        if unused := [name for name in dict.fromkeys(section.picture) if name not in shown]:
            reason = f"the scenes have no room for {', '.join(unused)}. Raise the count."
            supply.warn(("picture",), reason)
        return [Variation(options, any(map(is_own, options.arts))) for options in dealt]

    def sized(
        self,
        section: DifferencesSection,
        options: DifferencesOptions,
        level: Level,
        slot: Point,
        style: Style,
    ) -> DifferencesOptions:
        if section.side_by_side is not None:
            return replace(options, side_by_side=section.side_by_side)
        return replace(options, side_by_side=_scene_area(slot, True) > _scene_area(slot, False))

    def look_of(
        self, section: DifferencesSection, options: DifferencesOptions, turn: int
    ) -> DifferencesLook:
        return DifferencesLook(options.topic)

    def generate(
        self, options: DifferencesOptions, level: Level, rng: Rng, version: int
    ) -> Differences:
        cast, count = subjects_of(options.actors, options.arts), options.differences
        count, beside = count or GRADES[level].count, bool(options.side_by_side)
        return generate(cast, options.setting, count, level, rng, side_by_side=beside)

    def identity(self, puzzle: Differences) -> int:
        return digest([[vars(thing) for thing in scene.things] for scene in puzzle.scenes])

    def to_json(self, puzzle: Differences) -> dict[str, Any]:
        return asdict(puzzle)

    def figure(
        self, puzzle: Differences, level: Level, look: DifferencesLook, assets: Assets
    ) -> DifferencesFigure:
        names = [subject.actor.picture for subject in puzzle.cast]
        return DifferencesFigure(
            puzzle, arts_of(names, topic_of(look.topic, assets), assets), level
        )


def _scene_area(slot: Point, side_by_side: bool) -> float:
    across, down = box_of(side_by_side)
    width = max(0, min(slot[0] / across, (slot[1] - TICKS) / down))
    return width * width / (BESIDE_ASPECT if side_by_side else ASPECT)


def _dealt(
    section: DifferencesSection, deck: tuple[str, ...], supply: Supply, dealer: Dealer
) -> Iterator[DifferencesOptions]:
    """Without a `deck`, each puzzle takes the next of the library's topics."""
    assets = supply.assets
    for level in supply.levels:
        name = section.topic if deck else dealer.hand(library.topic_names(), 1)[0]
        size = pictures_for(level, section.differences or GRADES[level].count)
        cast = tuple(sorted(dealer.fresh_hand(deck or library.topic(name).pictures, size)))
        topic = topic_of(name, assets)
        known = topic.pictures if deck and topic else {}
        if any(known[each] != art_of(each, assets) for each in cast if each in known):
            name, topic = "", None  # a picture of the user's takes the place of ours of that name
        yield DifferencesOptions(
            cast,
            section.differences,
            section.side_by_side,
            tuple(arts_of(cast, topic, assets).values()),
            actors_of(cast, topic, assets),
            setting_of(cast, topic, assets),
            name,
        )


KIND = DifferencesKind()
