"""Checks a calcudoku against its rules, and proves by search that it has one solution.

A solution picks one filling for each cage, so that each row and column gets each digit once:
an exact cover. The search tries every filling that could meet the scarcest need, so it misses none.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import prod

from generator.calcudoku.model import Cage, Calcudoku
from generator.errors import require


def verify(puzzle: Calcudoku) -> None:
    size, answer = puzzle.size, puzzle.solution
    require(len(answer) == len(puzzle.givens) == size * size, "the grid is the wrong size")
    for line in range(size):
        for digits in (answer[line * size : (line + 1) * size], answer[line::size]):
            require(sorted(digits) == [*range(1, size + 1)], "a row or column lacks a digit")
    require(all(g in (0, a) for g, a in zip(puzzle.givens, answer)), "a given is not the answer's")
    caged = sorted(cell for cage in puzzle.cages for cell in cage.cells)
    require(caged == [*range(size * size)], "a square is in no cage, or in two")
    for cage in puzzle.cages:
        count = len(cage.cells)
        fits = {"=": count == 1, "-": count == 2, "/": count == 2, "+": count > 1, "*": count > 1}
        require(fits.get(cage.op), "a cage has the wrong number of squares for its operation")
        require(_connected(size, cage.cells), "a cage is in pieces")
        require(_makes(cage, [answer[cell] for cell in cage.cells]), "a cage misses its target")
    require(len(solutions(size, puzzle.cages, puzzle.givens)) == 1, "there is a second solution")
    if hint := puzzle.hint:
        cells = (hint.target, *hint.cells)
        require(all(0 <= cell < size * size for cell in cells), "the hint is off the grid")
        for kind, index in hint.units:
            count = {"row": size, "column": size, "cage": len(puzzle.cages)}.get(kind, 0)
            require(0 <= index < count, "the hint names a line or cage that is not there")
        require(1 <= hint.digit <= size, "the hint's digit is not in the puzzle")
        require((answer[hint.target] == hint.digit) == hint.placed, "the hint is untrue")


def solutions(
    size: int, cages: Sequence[Cage], givens: Sequence[int] = (), most: int = 2
) -> list[tuple[int, ...]]:
    """Up to `most` solutions of any puzzle whose cages cover the grid."""
    area = size * size
    needs = [0] * (2 * area + len(cages))  # each is the set of fillings that would meet it
    fillings: list[tuple[tuple[int, ...], tuple[int, ...]]] = []
    meets = []
    for index, cage in enumerate(cages):
        rows = [cell // size * size - 1 for cell in cage.cells]
        columns = [area + cell % size * size - 1 for cell in cage.cells]
        for digits in _candidates(size, cage, givens):
            met = [line + digit for lines in (rows, columns) for line, digit in zip(lines, digits)]
            if len(set(met)) == len(met):
                met.append(2 * area + index)
                for need in met:
                    needs[need] |= 1 << len(fillings)
                fillings.append((cage.cells, digits))
                meets.append(met)
    rivals = []
    for index, met in enumerate(meets):
        clashing = 0
        for need in met:
            clashing |= needs[need]
        rivals.append(clashing ^ 1 << index)
    found = []
    for cover in islice(_covers((1 << len(fillings)) - 1, needs, rivals), most):
        chosen = (filling for index, filling in enumerate(fillings) if cover >> index & 1)
        placed = sorted(pair for cells, digits in chosen for pair in zip(cells, digits))
        found.append(tuple(digit for _, digit in placed))
    return found


def _covers(alive: int, needs: list[int], rivals: list[int]) -> Iterator[int]:
    """A filling that clashes with every way to meet some need is dropped before each choice."""
    while True:
        before, unmet = alive, []
        for need in needs:
            ways = need & alive
            if not ways:
                return
            if ways & ways - 1:
                unmet.append(ways)
            doomed = alive
            while ways and doomed:
                last = ways.bit_length() - 1
                doomed &= rivals[last]
                ways ^= 1 << last
            alive ^= doomed
        needs = unmet
        if alive == before:
            break
    if not needs:
        yield alive
        return
    ways = min(needs, key=int.bit_count)
    while ways:
        last = ways.bit_length() - 1
        ways ^= 1 << last
        yield from _covers(alive & ~rivals[last], needs, rivals)


def _candidates(size: int, cage: Cage, givens: Sequence[int]) -> Iterator[tuple[int, ...]]:
    digits = [d for d in range(1, size + 1) if cage.op != "*" or cage.target % d == 0]
    choices = [[givens[cell]] if givens and givens[cell] else digits for cell in cage.cells]
    if cage.op != "+":
        return (filling for filling in product(*choices) if _makes(cage, filling))
    starts = ((start, cage.target - sum(start)) for start in product(*choices[:-1]))
    return ((*start, last) for start, last in starts if last in choices[-1])


def _makes(cage: Cage, digits: Sequence[int]) -> bool:
    if cage.op == "*":
        return prod(digits) == cage.target
    if cage.op == "-":
        return max(digits) - min(digits) == cage.target
    if cage.op == "/":
        return min(digits) * cage.target == max(digits)
    return sum(digits) == cage.target


def _connected(size: int, cells: Sequence[int]) -> bool:
    reached, *rest = [divmod(cell, size) for cell in cells]
    queue = [reached]
    for row, column in queue:
        near = [other for other in rest if abs(other[0] - row) + abs(other[1] - column) == 1]
        rest = [other for other in rest if other not in near]
        queue += near
    return not rest
