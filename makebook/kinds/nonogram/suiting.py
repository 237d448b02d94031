"""Whether a picture reaches a level at a size, which does not depend on the seed."""

from collections.abc import Sequence
from functools import lru_cache

from generator.levels import LEVELS, Level
from generator.nonogram.draft import is_drawn
from generator.outlines.bad_picture import BadPicture
from layouts.art.art import Art
from makebook.kinds.nonogram.reached import is_reached
from makebook.kinds.nonogram.sketches import sketches_of, unsuited
from makebook.kinds.pictures.choosing import is_own

Size = tuple[int, int]  # columns and rows

SIDES = (30, 25, 20, 18, 15, 12, 10, 8, 5)  # those that are chosen or suggested


def suits(art: Art, size: Size, level: Level) -> bool:
    return not objection(art, size, level)


@lru_cache(maxsize=8192)
def objection(art: Art, size: Size, level: Level) -> str:
    try:
        if reason := unsuited(art, size):
            return reason
        if is_reached(art, size, level):
            return ""
    except BadPicture as fault:
        return str(fault)
    return f"at {size[0]}x{size[1]} it makes no {level} puzzle."


def own_level(art: Art, size: Size, usual: Level) -> Level:
    """The level of the user's pixel art, which is never changed to suit another."""
    try:
        if not is_own(art) or unsuited(art, size) or not is_drawn(sketches_of(art, size)[0]):
            return usual
    except BadPicture:
        return usual
    return next((level for level in (usual, *LEVELS) if suits(art, size, level)), usual)


def advice(arts: Sequence[Art], size: Size, level: Level) -> str:
    """The nearest size and the nearest level at which one of them suits, as a sentence."""
    sides = sorted(SIDES, key=lambda n: abs(n - max(size)))
    levels = sorted(LEVELS, key=lambda n: abs(LEVELS.index(n) - LEVELS.index(level)))
    ways = (
        (f"size: {n}" for n in sides if any(suits(art, (n, n), level) for art in arts)),
        (f"difficulty: {n}" for n in levels if any(suits(art, size, n) for art in arts)),
    )
    offers = [offer for way in ways if (offer := next(way, ""))]
    return f" Write {', or '.join(offers)}." if offers else ""
