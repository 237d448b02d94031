"""A fingerprint that survives relabelling digits, shuffling lines and bands, and transposing."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from generator.rng import digest
from generator.sudoku.model import BOXES, Rules, Sudoku

_PRIME = (1 << 61) - 1
_LINE, _REGION, _DIGIT, _BAND, _CAGE = range(1, 6)


def likeness(puzzle: Sudoku) -> int:
    """Equal for disguised copies. Unlike puzzles rarely share it, which only costs a retry.

    Each cell takes a colour from the colours in its lines, bands, region, cage and digit, a few
    times over. No step depends on a name or an order, so neither does the result.
    Which puzzles it calls alike decides retries, so that may never change.
    """
    rules = puzzle.rules
    groupings = [*_groupings(rules), _Grouping(_DIGIT, puzzle.solution)]
    colours = [2 if given else 1 for given in puzzle.givens]
    for _ in range(3):
        mixed = map(sum, zip(colours, *[grouping.blends(colours) for grouping in groupings]))
        colours = [colour * colour * colour % _PRIME for colour in mixed]
    return digest(rules.size, rules.variant, sorted(colours))


class _Grouping:
    """One way to share out all the cells, such as into rows."""

    def __init__(self, role: int, labels: Sequence[int]) -> None:
        self.salt = 1009 * role
        self.groups: dict[int, list[int]] = {}
        for cell, label in enumerate(labels):
            self.groups.setdefault(label, []).append(cell)
        self.spread = itemgetter(*labels)

    def blends(self, colours: list[int]) -> tuple[int, ...]:
        """For each cell, the blend of its group's colours."""
        blends = {}
        for label, cells in self.groups.items():
            total = self.salt
            for cell in cells:
                total += colours[cell]
            blends[label] = total**5 % _PRIME
        spread: tuple[int, ...] = self.spread(blends)
        return spread


@lru_cache(maxsize=8)
def _groupings(rules: Rules) -> list[_Grouping]:
    high, wide = BOXES[rules.size]
    cells = range(rules.size**2)
    rows, columns = zip(*(divmod(cell, rules.size) for cell in cells))
    found = [
        _Grouping(_LINE, rows),
        _Grouping(_LINE, columns),
        _Grouping(_REGION, rules.region_map()),
    ]
    if not rules.regions:
        found.append(_Grouping(_BAND, [row // high for row in rows]))
        found.append(_Grouping(_BAND, [column // wide for column in columns]))
    if rules.cages:
        cage_of = {cell: index for index, cage in enumerate(rules.cages) for cell in cage.cells}
        found.append(_Grouping(_CAGE, [cage_of[cell] for cell in cells]))
    return found
