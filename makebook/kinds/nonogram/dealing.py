"""Which picture comes next, and at what size.

Few pictures reach a high level at any one size, so a new picture at another size comes before an
old one again. One that does come again must make another puzzle, and some make only one of a size.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import groupby

from generator.levels import Level
from generator.nonogram.generate import generate
from generator.nonogram.model import LARGEST, SMALLEST, NonogramOptions
from generator.rng import Rng
from layouts.art.art import Art
from layouts.errors import BadSetting
from makebook.errors import Setting
from makebook.kinds.dealing import Dealer
from makebook.kinds.nonogram.reached import is_long_shot
from makebook.kinds.nonogram.sketches import drawn_size, sketches_of
from makebook.kinds.nonogram.suiting import Size, suits
from makebook.kinds.pictures.choosing import is_own

Choice = tuple[Art, Size, Level]

_SMALL = 12  # squares a side, up to which the library has pixel versions
_DRAWS = 8  # to learn how many puzzles a picture makes


def sizes_near(size: Size, most: float) -> list[Size]:
    steps = (0, -1, -2, 1, 2, 3) if size[0] <= _SMALL else (0, 1, -1, 2, 3, 5)
    sides = (size[0] + step for step in steps)
    return [(n, n) for n in sides if SMALLEST <= n <= min(LARGEST, max(most, size[0]))]


@dataclass
class Deal:
    """One section's turn at the book's dealer."""

    dealer: Dealer
    section: Setting
    level_of: Callable[[Art, Size, Level], Level]  # that a picture would have, if one is asked for
    any_size: bool  # whether pixel art may have the grid that it was drawn on
    shown: Counter[str] = field(default_factory=Counter)
    passed_over: dict[Art, tuple[Size, Level]] = field(default_factory=dict)

    def next(self, deck: dict[str, Art], sizes: list[Size], asked: Level) -> Choice:
        for art, size in self._in_line(deck, sizes, asked):
            level, title = self.level_of(art, size, asked), _title(art, size, asked)
            if not suits(art, size, level):
                self.passed_over.setdefault(art, (size, level))
            elif not (uses := self.dealer.tallied(title)) or uses < _puzzles(art, size, level):
                self.dealer.show([art.name])
                self.dealer.tally(title)
                self.dealer.tally(f"{art.name} in {self.section}")
                self.shown[art.name] += 1
                return art, size, level
        raise BadSetting(
            ("count",),
            f"these pictures make too few different {asked} nonograms, and none may appear twice. "
            "Lower the count, or use more pictures.",
        )

    def _in_line(
        self, deck: dict[str, Art], sizes: list[Size], level: Level
    ) -> Iterator[tuple[Art, Size]]:
        def paired(arts: list[Art]) -> Iterator[tuple[Art, Size]]:
            for size in sizes:
                for art in sorted(arts, key=partial(is_long_shot, size=size, level=level)):
                    if self.any_size and (drawn := drawn_size(art)):
                        yield art, drawn
                    yield art, size

        def uses(pair: tuple[Art, Size]) -> int:
            return self.dealer.tallied(_title(pair[0], pair[1], level))

        for seen, names in groupby(sorted(self.dealer.freshest(deck), key=self._seen), self._seen):
            pairs = paired([deck[name] for name in names])
            yield from sorted(pairs, key=uses) if seen else pairs

    def _seen(self, name: str) -> int:
        """Classmates' copies of the section do not count, so that all get grids of one size."""
        copies = self.dealer.tallied(f"{name} in {self.section}")
        return self.dealer.times_shown(name) - copies + self.shown[name]


def _title(art: Art, size: Size, level: Level) -> str:
    return f"{art.name} {size} {level}"


@lru_cache(maxsize=1024)
def _puzzles(art: Art, size: Size, level: Level) -> int:
    options = NonogramOptions(sketches_of(art, size), mirror=not is_own(art))
    return len({generate(options, level, Rng(seed)).solution for seed in range(_DRAWS)})
