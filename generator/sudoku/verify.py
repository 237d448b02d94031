"""The sudoku verifier: a backtracking count that shares no logic with the generator."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from itertools import combinations, islice
from operator import or_

from generator.errors import require
from generator.sudoku.model import BOXES, Rules, Sudoku
from generator.sudoku.verify_hint import verify_hint

PLAIN_GUESSES = (
    40  # a small grid seldom needs more, and until then crossings cost more than they save
)


class OutOfGuesses(Exception):
    """The search spent its budget before it had seen every possibility."""


def verify(puzzle: Sudoku) -> None:
    rules, size = puzzle.rules, puzzle.rules.size
    require(size in BOXES, f"{size} is not a sudoku size")
    require(len(puzzle.givens) == len(puzzle.solution) == size * size, "the grid is not whole")
    _check_shapes(rules)
    for house in houses(rules):
        digits = sorted(puzzle.solution[cell] for cell in house)
        require(digits == list(range(1, size + 1)), "the answer repeats or misses a digit")
    for cage in rules.cages:
        digits = [puzzle.solution[cell] for cell in cage.cells]
        require(sum(digits) == cage.total, "a cage does not add up")
        require(len(set(digits)) == len(digits), "a cage repeats a digit")
    pairs = zip(puzzle.givens, puzzle.solution)
    require(all(given in (0, digit) for given, digit in pairs), "the answer changes a given")
    found = list(islice(solutions(rules, puzzle.givens), 2))
    require(found == [puzzle.solution], "the puzzle has more than one solution")
    verify_hint(puzzle)


def _check_shapes(rules: Rules) -> None:
    size, area = rules.size, rules.size**2
    require(len(rules.regions) == (area if rules.variant == "jigsaw" else 0), "wrong regions")
    caged = sorted(cell for cage in rules.cages for cell in cage.cells)
    require(caged == list(range(area if rules.variant == "killer" else 0)), "wrong cages")
    pieces = houses(rules)[2 * size : 3 * size] if rules.regions else []
    for shape in (*pieces, *(cage.cells for cage in rules.cages)):
        apart = {divmod(cell, size) for cell in shape}
        edge = [apart.pop()]
        for row, column in edge:
            beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            edge += apart & beside
            apart -= beside
        require(not apart, "a region or cage is in several pieces")


@lru_cache(maxsize=8)
def houses(rules: Rules) -> list[list[int]]:
    """The groups of cells that hold each digit once: rows, columns, boxes, then diagonals."""
    size = rules.size
    high, wide = BOXES[size]
    found: dict[tuple[int, object], list[int]] = {}
    for cell in range(size * size):
        row, column = divmod(cell, size)
        box = rules.regions[cell] if rules.regions else (row // high, column // wide)
        keys: list[tuple[int, object]] = [(0, row), (1, column), (2, box)]
        if rules.variant == "diagonal":
            keys += [(3, 0)] * (row == column) + [(3, 1)] * (row + column == size - 1)
        for key in keys:
            found.setdefault(key, []).append(cell)
    return [found[key] for key in sorted(found, key=lambda key: key[0])]


@lru_cache(maxsize=8)
def _rivals(rules: Rules) -> list[list[int]]:
    rivals: list[set[int]] = [set() for _ in range(rules.size**2)]
    for group in (*houses(rules), *(cage.cells for cage in rules.cages)):
        for cell in group:
            rivals[cell].update(group)
    return [sorted(others - {cell}) for cell, others in enumerate(rivals)]


@lru_cache(maxsize=8)
def _crossings(rules: Rules) -> list[tuple[list[int], list[int], list[int]]]:
    """For two houses that share several cells: those, and the rest of each."""
    pairs = combinations(map(set, houses(rules)), 2)
    return [(list(a & b), list(a - b), list(b - a)) for a, b in pairs if len(a & b) > 1]


def solutions(
    rules: Rules, givens: Sequence[int], budget: int | None = None
) -> Iterator[tuple[int, ...]]:
    """Every solution. A cell's options are a mask in which digit d is bit d - 1."""
    anything = (1 << rules.size) - 1
    groups, rivals = houses(rules), _rivals(rules)
    sums = [(cells, _digit_sets(rules.size, len(cells), total)) for cells, total in _sums(rules)]
    # Guessing where dead ends have clustered keeps large and caged grids from thrashing.
    trouble = [1] * len(givens)

    def narrow(options: list[int], fixed: list[int], thorough: bool) -> bool:
        def limit(cell: int, allowed: int) -> bool:
            left = options[cell] & allowed
            if left != options[cell]:
                options[cell] = left
                if not left & left - 1:
                    fixed.append(cell)
            return left != 0

        def dead_end(cells: Sequence[int]) -> bool:
            for cell in cells:
                trouble[cell] += 1
            return False

        while True:
            while fixed:
                cell = fixed.pop()
                digit = options[cell]
                for rival in rivals[cell]:
                    if options[rival] & digit:
                        options[rival] = rest = options[rival] ^ digit
                        if not rest:
                            return dead_end((cell, rival))
                        if not rest & rest - 1:
                            fixed.append(rival)
            before = options[:]
            for group in groups:
                once = twice = placed = 0
                for cell in group:
                    mask = options[cell]
                    if mask & mask - 1:
                        twice |= once & mask
                        once |= mask
                    else:
                        placed |= mask
                if once | placed != anything:
                    return dead_end(group)
                if lone := once & ~(twice | placed):
                    for cell in group:
                        if only_here := options[cell] & lone:
                            limit(cell, only_here & -only_here)
            for cells, digit_sets in sums:
                usable = _usable(digit_sets, tuple([options[cell] for cell in cells]))
                if not all(map(limit, cells, usable)):
                    return dead_end(cells)
            if thorough and options == before and any(mask & mask - 1 for mask in options):
                for shared, left, right in _crossings(rules):
                    both, only_left, only_right = (
                        reduce(or_, [options[cell] for cell in part], 0)
                        for part in (shared, left, right)
                    )
                    # What one house has only where the two cross, the other has only there too.
                    if trapped := both & (only_left ^ only_right):
                        for cell in left + right:
                            if not limit(cell, ~trapped):
                                return dead_end(shared)
            if options == before:
                return True

    start = [1 << digit - 1 if digit else anything for digit in givens]
    stack = [(start, [cell for cell, digit in enumerate(givens) if digit])]
    plain = PLAIN_GUESSES if rules.size <= 9 and not rules.cages else 0
    guesses = 0
    while stack:
        if guesses == budget:
            raise OutOfGuesses
        options, fixed = stack.pop()
        guesses += 1
        if not narrow(options, fixed, thorough=guesses > plain):
            continue
        undecided = [cell for cell, mask in enumerate(options) if mask & mask - 1]
        if not undecided:
            yield tuple(mask.bit_length() for mask in options)
            continue
        cell = min(undecided, key=lambda cell: options[cell].bit_count() / trouble[cell])
        for digit in range(rules.size):
            if options[cell] >> digit & 1:
                stack.append(([*options[:cell], 1 << digit, *options[cell + 1 :]], [cell]))


def _sums(rules: Rules) -> Iterator[tuple[Sequence[int], int]]:
    """The cages, and what is left of each house once its whole cages are taken away."""
    yield from ((cage.cells, cage.total) for cage in rules.cages)
    for house in houses(rules) if rules.cages else ():
        whole = [cage for cage in rules.cages if set(cage.cells) <= set(house)]
        left = [cell for cell in house if not any(cell in cage.cells for cage in whole)]
        if whole and 0 < len(left) <= 4:
            yield left, sum(range(rules.size + 1)) - sum(cage.total for cage in whole)


def _digit_sets(size: int, count: int, total: int) -> tuple[int, ...]:
    sets = combinations(range(1, size + 1), count)
    return tuple(sum(1 << d - 1 for d in digits) for digits in sets if sum(digits) == total)


@lru_cache(maxsize=1 << 14)
def _usable(digit_sets: tuple[int, ...], options: tuple[int, ...]) -> list[int]:
    """Each cell's digits in the sets that the cage's cells can still share out."""
    usable = [0] * len(options)
    for digits in digit_sets:
        shares: list[tuple[int, ...]] = [()]
        for mask in options:
            bits = [1 << d for d in range(digits.bit_length()) if (digits & mask) >> d & 1]
            shares = [(*share, bit) for share in shares for bit in bits if bit not in share]
        for share in shares:
            usable = [old | bit for old, bit in zip(usable, share)]
    return usable
