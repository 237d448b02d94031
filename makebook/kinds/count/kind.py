"""The counting kind."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from generator.count.generate import capacity, generate
from generator.count.levels import DEMANDS
from generator.count.model import CountOptions, CountPuzzle, Sort
from generator.count.verify import verify
from generator.levels import Level
from generator.rng import Rng, digest
from layouts.art.art import Art
from layouts.art.own import OwnArt
from layouts.drawing import MM, Point
from layouts.errors import BadSetting
from layouts.figures.count.figure import CountFigure
from layouts.figures.count.key import KEY_GAP, key_for
from layouts.style import Style
from makebook.files.artwork import art_of
from makebook.files.assets import Assets
from makebook.files.json_data import fingerprint
from makebook.kinds.count.code_table import CODES
from makebook.kinds.count.dealing import Hand, hands
from makebook.kinds.count.section import SMALLEST_SIDE, CountSection
from makebook.kinds.kind import Keys, Kind, Supply, Variation
from makebook.kinds.pictures.portraits import portrait_of

_WIDTHS = range(6, 25)  # centimetres, of a frame that fills its place; past them it is scaled
_TALLEST = 1.3  # of its width


@dataclass(frozen=True)
class CountLook:
    """The puzzle says it all."""


class CountKind(Kind[CountSection, CountOptions, CountPuzzle, CountLook]):
    name = "count"
    aliases = ("counting", "i-spy")
    section = CountSection
    puzzle = CountPuzzle
    look = CountLook
    codes = CODES
    verify = staticmethod(verify)

    def variations(
        self, section: CountSection, supply: Supply
    ) -> list[Variation[CountOptions, CountPuzzle]]:
        if not supply.dealer:  # only their number matters: enough for every listed picture
            listed = -(-len(set(section.picture)) // min(DEMANDS[n].sorts for n in section.levels))
            return [Variation(CountOptions())] * max(
                supply.usual_count, len(section.levels), listed
            )
        if section.size:
            _check_size(section.size, max(supply.levels, key=lambda n: DEMANDS[n].fewest))
        each = map(_options, hands(section, supply, supply.dealer))
        return [Variation(options, personal=bool(options.own)) for options in each]

    def sized(
        self, section: CountSection, options: CountOptions, level: Level, slot: Point, style: Style
    ) -> CountOptions:
        return replace(options, size=section.size or _filling(slot, len(options.picture), level))

    def look_of(self, section: CountSection, options: CountOptions, turn: int) -> CountLook:
        return CountLook()

    def generate(self, options: CountOptions, level: Level, rng: Rng, version: int) -> CountPuzzle:
        return generate(options, level, rng)

    def identity(self, puzzle: CountPuzzle) -> int:
        return digest([(item.picture, item.x, item.y) for item in puzzle.items])

    def to_json(self, puzzle: CountPuzzle) -> dict[str, Any]:
        sorts = [{"picture": s.picture, "width": s.width, "height": s.height} for s in puzzle.sorts]
        return vars(puzzle) | {"sorts": sorts, "items": [dict(vars(i)) for i in puzzle.items]}

    def figure(
        self, puzzle: CountPuzzle, level: Level, look: CountLook, assets: Assets
    ) -> CountFigure:
        return CountFigure(puzzle, tuple(art_of(sort.picture, assets) for sort in puzzle.sorts))

    def remedies(
        self, section: CountSection, options: CountOptions, level: Level, zoom: float
    ) -> Iterator[Iterable[Keys]]:
        if section.size:
            width, height = section.size
            sizes = ((width * n // 20, height * n // 20) for n in range(19, 3, -1))
            yield (
                {"size": f"{size[0]}x{size[1]}"}
                for size in dict.fromkeys(sizes)
                if min(size) >= SMALLEST_SIDE and all(_holds(size, n) for n in section.levels)
            )


def _options(hand: Hand) -> CountOptions:
    own = [fingerprint(art.data) for art in hand if isinstance(art, OwnArt)]
    names = tuple(art.name for art in hand)
    return CountOptions(names, None, digest(own) if own else 0, tuple(map(_sort, hand)))


def _sort(art: Art) -> Sort:
    (width, height), portrait = art.extent, portrait_of(art)
    return Sort(art.name, round(width, 3), round(height, 3), portrait.greys, portrait.silhouette)


def _holds(size: tuple[int, int], level: Level) -> bool:
    return capacity(size, level) >= DEMANDS[level].fewest


def _check_size(size: tuple[int, int], level: Level) -> None:
    width, height = size
    while not _holds((width, height), level):
        width, height = width + (width <= height), height + (width > height)
    if (width, height) != size:
        raise BadSetting(
            ("size",),
            f"a frame of {size[0]} by {size[1]} cm is too small for the pictures of a puzzle at "
            f"{level}. Write size: {width}x{height}, or remove this line.",
        )


@lru_cache(maxsize=256)
def _filling(slot: Point, sorts: int, level: Level) -> tuple[int, int]:
    """The largest frame that fits the slot with its key. If that would not hold the level, it is
    the one that does and must shrink least."""
    across, down = (side / MM for side in slot)

    def merit(size: tuple[int, int]) -> tuple[float, int]:
        width, height = 10 * size[0], 10 * size[1]
        whole = height + KEY_GAP + key_for(sorts, width, height).height
        return min(1, across / width, down / whole), width * height

    sizes = (
        (width, height)
        for width in _WIDTHS
        for height in range(SMALLEST_SIDE, int(_TALLEST * width) + 1)
    )
    return max((size for size in sizes if _holds(size, level)), key=merit)


KIND = CountKind()
