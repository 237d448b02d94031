"""A picture that comes again must make another puzzle, and some make only one of a size."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from generator.levels import Level
from generator.nonogram.generate import generate
from generator.nonogram.model import LARGEST, SMALLEST, NonogramOptions
from generator.rng import Rng
from layouts.art.art import Art
from layouts.errors import BadSetting
from makebook.kinds.dealing import Dealer
from makebook.kinds.nonogram.sketches import sketches_of
from makebook.kinds.nonogram.suiting import Size, suits
from makebook.kinds.pictures.choosing import is_own

_STEPS = (0, -1, 1, -2, 2, -3, 3)  # from the usual side
_DRAWS = 8  # to learn how many puzzles a picture makes


def sizes_near(size: Size, most: float) -> list[Size]:
    sides = (size[0] + step for step in _STEPS)
    return [(n, n) for n in sides if SMALLEST <= n <= min(LARGEST, max(most, size[0]))]


def unspent(
    arts: Iterable[Art],
    sizes: list[Size],
    asked: Level,
    dealer: Dealer,
    level_of: Callable[[Art, Size, Level], Level],
) -> tuple[Art, Size, Level]:
    """The first picture that still has a puzzle to give, at the size that it has had least."""
    for art in arts:
        uses = Counter({size: dealer.tallied(_title(art, size, asked)) for size in sizes})
        for size in sorted(sizes, key=uses.__getitem__):
            level = level_of(art, size, asked)
            if suits(art, size, level) and (
                not uses[size] or uses[size] < _puzzles(art, size, level)
            ):
                dealer.tally(_title(art, size, asked))
                return art, size, level
    raise BadSetting(
        ("count",),
        f"these pictures make too few different {asked} nonograms, and none may appear twice. "
        "Lower the count, or use more pictures.",
    )


def _title(art: Art, size: Size, level: Level) -> str:
    return f"{art.name} {size} {level}"


@lru_cache(maxsize=1024)
def _puzzles(art: Art, size: Size, level: Level) -> int:
    options = NonogramOptions(sketches_of(art, size), mirror=not is_own(art))
    return len({generate(options, level, Rng(seed)).solution for seed in range(_DRAWS)})
