"""Which levels the library's pictures reach at the usual sizes. Finding out takes a search."""

from generator.levels import LEVELS, Level
from generator.nonogram.fit import LARGE
from generator.nonogram.generate import reaches
from layouts.art.art import Art
from layouts.art.illustration import Illustration
from layouts.art.measured import Table
from makebook.kinds.nonogram.miniatures import miniatures
from makebook.kinds.nonogram.sketches import sketches_of, unsuited

# By side: the default sizes, and the levels that few pictures reach at the others that are dealt.
TABLED: dict[int, tuple[Level, ...]] = {
    15: tuple(LEVELS),
    **dict.fromkeys((14, 16, 17, 18, 20), ("hard", "expert")),
    25: ("expert",),
    30: ("expert",),
}


def _measure(picture: Illustration) -> dict[str, list[Level]]:
    """At the sizes where it would be recognised. Its pixel versions play no part."""
    found = {}
    for side, levels in TABLED.items():
        if not unsuited(picture, size := (side, side)) and not miniatures(picture.name, size):
            found[str(side)] = [
                level for level in levels if reaches(sketches_of(picture, size), level)
            ]
    return found


REACHED = Table("nonogram-levels", _measure)


def is_reached(art: Art, size: tuple[int, int], level: Level) -> bool:
    tabled = REACHED.of(art) if _is_tabled(size, level) and isinstance(art, Illustration) else {}
    if str(size[0]) in tabled:
        return level in tabled[str(size[0])]
    return reaches(sketches_of(art, size), level)


def is_long_shot(art: Art, size: tuple[int, int], level: Level) -> bool:
    """Whether trying it would be slow and seldom succeed: the grid is large and not in the table,
    and it makes an expert puzzle in none of the large grids that are."""
    is_slow = level == "expert" and size[0] * size[1] > LARGE and not _is_tabled(size, level)
    if not is_slow or not isinstance(art, Illustration):
        return False
    return not any(level in REACHED.of(art).get(str(n), ()) for n in TABLED if n * n > LARGE)


def _is_tabled(size: tuple[int, int], level: Level) -> bool:
    return size[0] == size[1] and level in TABLED.get(size[0], ())
