"""A position for each technique, written with an operation that the book has."""

from collections.abc import Sequence

from generator.calcudoku.model import Cage, Operation
from layouts.figures.calcudoku.examples import equation, result
from layouts.figures.latin.positions import LATIN_POSITIONS, Position, pencilled

# Two pairs that make one clue; then two that make another, and each take a digit of the second.
_PAIRS = {
    "+": ((1, 4), (2, 3), (2, 6), (3, 5)),
    "-": ((1, 4), (2, 5), (2, 3), (5, 6)),
    "*": ((1, 6), (2, 3), (2, 6), (3, 4)),
    "/": ((1, 3), (2, 6), (2, 4), (3, 6)),
}


def positions(operations: Sequence[Operation]) -> dict[str, Position]:
    op = operations[0]
    kept, struck, one, other = _PAIRS[op]
    narrowed = " ".join(f"{keep}/{strike}" for keep, strike in zip(kept, struck))
    rival = " ".join(f"{a}{b}" for a, b in zip(one, other))
    one_three, two_ways = _cage(op, (1, 3)), _cage(op, kept)
    own = {
        "cage-combinations": _row("1/2 3/5", [one_three], "combinations", sum=equation(op, (1, 3))),
        "locked-cage": _row("13 13 24/1 24/3", [one_three], "locked"),
        "claimed-digit": _row(narrowed, [two_ways], "claimed", sum=equation(op, kept)),
        "line-sum": _line("+", operations),
        "line-product": _line("*", operations),
        "cage-clash": _row(
            f"{narrowed} {rival}",
            [two_ways, _cage(op, one, start=2)],
            "clash",
            first=struck[0],
            second=struck[1],
        ),
    }
    return own | LATIN_POSITIONS


def _cage(op: Operation, digits: Sequence[int], start: int = 0) -> Cage:
    return Cage(tuple(range(start, start + len(digits))), op, result(op, digits))


def _row(squares: str, cages: Sequence[Cage], caption: str, **values: object) -> Position:
    shape, writing = (1, len(squares.split())), pencilled(squares, cages[0].cells)
    return Position(f"calcudoku.show_{caption}", shape, writing, values, tuple(cages))


def _line(op: Operation, operations: Sequence[Operation]) -> Position:
    """Where no clue has this operation, a cage's pencil marks tell its share instead."""
    digits, squares = ((1, 2, 4), ". . . 3/24") if op in operations else ((1, 3), "13 13 24/3 24/1")
    cage = _cage(op if op in operations else operations[0], digits)
    whole, inside = result(op, (1, 2, 3, 4)), result(op, digits)
    rest = whole - inside if op == "+" else whole // inside
    values = {"whole": equation(op, (1, 2, 3, 4)), "inside": inside, "rest": rest}
    return Position("calcudoku.show_line", (1, 4), pencilled(squares, cage.cells), values, (cage,))
