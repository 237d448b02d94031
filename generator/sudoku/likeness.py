"""A fingerprint that survives relabelling digits, shuffling lines and bands, and transposing."""

from collections import defaultdict

from generator.rng import digest
from generator.sudoku.model import BOXES, Sudoku

_PRIME = (1 << 61) - 1


def likeness(puzzle: Sudoku) -> int:
    """Equal for disguised copies. Unlike puzzles rarely share it, which only costs a retry.

    Each cell takes a colour from the colours in its lines, bands, region, cage and digit, a few
    times over. No step depends on a name or an order, so neither does the result.
    """
    rules, size = puzzle.rules, puzzle.rules.size
    high, wide = BOXES[size]
    groups: dict[tuple[int, int, int], list[int]] = defaultdict(list)
    for cell, region in enumerate(rules.region_map()):
        row, column = divmod(cell, size)
        for key in ((1, 0, row), (1, 1, column), (2, 0, region), (3, 0, puzzle.solution[cell])):
            groups[key].append(cell)
        if not rules.regions:
            groups[4, 0, row // high].append(cell)
            groups[4, 1, column // wide].append(cell)
    for index, cage in enumerate(rules.cages):
        groups[5, 0, index] = list(cage.cells)
    colours = [2 if given else 1 for given in puzzle.givens]
    for _ in range(3):
        mixed = colours[:]
        for (role, _, _), cells in groups.items():
            blend = pow(sum([colours[cell] for cell in cells]) + 1009 * role, 5, _PRIME)
            for cell in cells:
                mixed[cell] += blend
        colours = [pow(colour, 3, _PRIME) for colour in mixed]
    return digest(size, rules.variant, sorted(colours))
