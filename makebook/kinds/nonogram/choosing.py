"""Which picture each nonogram gets, and at what size.

Whether a picture reaches a level at a size does not depend on the seed. Nor does any size chosen
here: all the dealt puzzles of a level have the first size at which one of the pictures suits."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from generator.levels import LEVELS, Level
from generator.nonogram.generate import reaches, size_for
from generator.outlines.bad_picture import BadPicture
from layouts.art.art import Art
from layouts.drawing import Point
from layouts.errors import BadSetting
from makebook.kinds.kind import Supply
from makebook.kinds.nonogram.section import NonogramSection
from makebook.kinds.nonogram.sketches import sketches_of, unsuited
from makebook.kinds.pictures.choosing import dealt_pictures, deck_of

Size = tuple[int, int]  # columns and rows

SIDES = (30, 25, 20, 18, 15, 12, 10, 8, 5)  # those that are chosen or suggested


def pictures_for(section: NonogramSection, supply: Supply) -> list[tuple[Art, Size]]:
    """For each puzzle. While the kind is only asked how many there are, the sizes mean nothing."""
    if not supply.levels:
        names = dealt_pictures(section, supply, lambda art, level: "")
        return [(supply.art(name, ("picture",)), (0, 0)) for name in names]

    @cache
    def size_of(named: Art | None, level: Level) -> Size:
        if section.size:
            return section.size
        arts = [named] if named else deck_of(section, supply).values()
        sizes = _default_sizes(level, supply.slot, supply.smallest_type)
        return next((s for s in sizes if any(suits(art, s, level) for art in arts)), sizes[0])

    def reason(art: Art, level: Level) -> str:
        size = size_of(art if section.picture else None, level)
        if section.picture and not suits(art, size, level):
            return _reason(art, size, level) + _advice([art], size, level)
        return _reason(art, size, level)

    if not section.picture:
        for level in dict.fromkeys(supply.levels):
            _check_any_suits(
                deck_of(section, supply).values(), size_of(None, level), level, section
            )
    names = dealt_pictures(section, supply, reason)
    arts = [supply.art(name, ("picture",)) for name in names]
    return [
        (art, size_of(art if section.picture else None, level))
        for art, level in zip(arts, supply.levels)
    ]


def suits(art: Art, size: Size, level: Level) -> bool:
    return not _reason(art, size, level)


@lru_cache(maxsize=4096)
def _reason(art: Art, size: Size, level: Level) -> str:
    try:
        if reason := unsuited(art, size):
            return reason
        if reaches(sketches_of(art, size), level):
            return ""
    except BadPicture as fault:
        return str(fault)
    return f"at {size[0]}x{size[1]} it makes no {level} puzzle."


def _default_sizes(level: Level, slot: Point | None, smallest_type: float) -> list[Size]:
    """The level's own and then the nearest, but first all that the page holds. Puzzles rest on
    these figures, so they are frozen, and ask nothing of the drawing."""
    usual = size_for(level)
    pitch = max(11.1, 1.32 * smallest_type) + 0.53 * smallest_type  # a square and its clues
    most = max(10, min(slot) / pitch) if slot else usual
    sides = sorted(SIDES, key=lambda n: (n > most, n if n > most else abs(n - usual)))
    return [(side, side) for side in sides]


def _check_any_suits(
    deck: Iterable[Art], size: Size, level: Level, section: NonogramSection
) -> None:
    arts = list(deck)
    if not any(suits(art, size, level) for art in arts) and (advice := _advice(arts, size, level)):
        raise BadSetting(
            ("size" if section.size else "difficulty",),
            f"at {size[0]}x{size[1]}, none of the pictures reaches the level {level}.{advice}",
        )


def _advice(arts: list[Art], size: Size, level: Level) -> str:
    """The nearest size and the nearest level at which one of them suits."""

    def offers() -> Iterator[str]:
        for side in sorted(SIDES, key=lambda n: abs(n - max(size))):
            if any(suits(art, (side, side), level) for art in arts):
                yield f"size: {side}"
                break
        for other in sorted(LEVELS, key=lambda n: abs(LEVELS.index(n) - LEVELS.index(level))):
            if any(suits(art, size, other) for art in arts):
                yield f"difficulty: {other}"
                break

    return f" Write {written}." if (written := ", or ".join(offers())) else ""
