"""Cuts a filled grid, or a part of it, into cages, and gives each an operation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import prod

from generator.calcudoku.model import Cage, Operation
from generator.rng import Rng

# Differences and quotients fit only some cages, so they are favoured where they do.
_WEIGHTS = {"+": 2, "*": 2, "-": 3, "/": 6}


@dataclass(frozen=True)
class Style:
    """What the cages of one puzzle may be like."""

    size: int
    operations: tuple[Operation, ...]
    areas: tuple[int, ...]  # a cage's number of squares is drawn from these
    largest_product: int
    most_singles: int  # cages of one square

    def allows(self, cages: Sequence[Cage]) -> bool:
        used: list[str] = [cage.op for cage in cages]
        return used.count("=") <= self.most_singles and all(op in used for op in self.operations)


@cache
def neighbours(size: int) -> list[list[int]]:
    return [
        [
            r * size + c
            for r, c in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
            if 0 <= r < size and 0 <= c < size
        ]
        for row in range(size)
        for column in range(size)
    ]


def cut(
    cells: Iterable[int], alone: int, solution: Sequence[int], style: Style, rng: Rng
) -> list[Cage]:
    """Sets `alone` squares apart. Each other cage starts at the square with the fewest free
    neighbours, so that few more are left alone."""
    beside = neighbours(style.size)
    order = rng.shuffle(cells)
    free = dict.fromkeys(order[alone:], 0)
    for cell in free:
        free[cell] = sum(other in free for other in beside[cell])
    pieces: list[list[int]] = []
    while free:
        piece: list[int] = []
        area, choices = rng.choice(style.areas), [min(free, key=free.__getitem__)]
        while choices and len(piece) < area:
            piece.append(taken := rng.choice(choices))
            del free[taken]
            for other in beside[taken]:
                if other in free:
                    free[other] -= 1
            if len(piece) < area:
                near = [other for cell in piece for other in beside[cell] if other in free]
                choices = [other for other in near if _targets([*piece, other], solution, style)]
                choices = [other for other in choices if not free[other]] or choices
        if len(piece) == 1:
            hosts = [host for host in pieces if any(cell in host for cell in beside[piece[0]])]
            hosts = [host for host in hosts if _targets(host + piece, solution, style)]
            if hosts:
                min(hosts, key=len).extend(piece)
                continue
        pieces.append(piece)
    pieces += [[cell] for cell in order[:alone]]
    return [caged(piece, solution, style, rng) for piece in pieces]


def caged(cells: Sequence[int], solution: Sequence[int], style: Style, rng: Rng) -> Cage:
    if len(cells) == 1:
        return Cage(tuple(cells), "=", solution[cells[0]])
    targets = _targets(cells, solution, style)
    op = rng.choice([op for op in targets for _ in range(_WEIGHTS[op])])
    return Cage(tuple(sorted(cells)), op, targets[op])


def _targets(cells: Sequence[int], solution: Sequence[int], style: Style) -> dict[Operation, int]:
    """What these squares make by each operation that suits them."""
    digits = [solution[cell] for cell in cells]
    found: dict[Operation, int] = {}
    if len(digits) > max(style.areas):
        return found
    for op in style.operations:
        if op == "+":
            found[op] = sum(digits)
        elif op == "*":
            if prod(digits) <= style.largest_product:
                found[op] = prod(digits)
        elif len(digits) == 2:
            low, high = sorted(digits)
            if op == "-":
                found[op] = high - low
            elif high % low == 0:
                found[op] = high // low
    return found
