"""Which levels the library's pictures reach at the usual sizes. Finding out takes a search."""

from generator.levels import LEVELS, Level
from generator.nonogram.fit import LARGE
from generator.nonogram.generate import reaches
from layouts.art.art import Art
from layouts.art.illustration import Illustration
from layouts.art.measured import Table
from makebook.kinds.nonogram.miniatures import miniatures
from makebook.kinds.nonogram.sketches import shrunk, sketches_of

# By side: the default sizes, and the levels that few pictures reach in a larger grid.
TABLED: dict[int, tuple[Level, ...]] = {
    10: tuple(LEVELS),
    15: tuple(LEVELS),
    20: ("expert",),
    25: ("expert",),
    30: ("expert",),
}


def _measure(picture: Illustration) -> dict[str, list[Level]]:
    """Whether it would be recognised plays no part, nor do its pixel versions."""
    found = {}
    for side, levels in TABLED.items():
        sketches = shrunk(picture, (side, side))
        found[str(side)] = [level for level in levels if reaches(sketches, level)]
    return found


REACHED = Table("nonogram-levels", _measure)


def is_reached(art: Art, size: tuple[int, int], level: Level) -> bool:
    if _is_tabled(size, level) and isinstance(art, Illustration) and not miniatures(art.name, size):
        return level in REACHED.of(art)[str(size[0])]
    return reaches(sketches_of(art, size), level)


def is_long_shot(art: Art, size: tuple[int, int], level: Level) -> bool:
    """Whether trying it would be slow and seldom succeed: the grid is large and not in the table,
    and it makes an expert puzzle in none of the large grids that are."""
    is_slow = level == "expert" and size[0] * size[1] > LARGE and not _is_tabled(size, level)
    if not is_slow or not isinstance(art, Illustration):
        return False
    return not any(level in REACHED.of(art)[str(side)] for side in TABLED if side * side > LARGE)


def _is_tabled(size: tuple[int, int], level: Level) -> bool:
    return size[0] == size[1] and level in TABLED.get(size[0], ())
