"""The checks that hold for any puzzle on a Latin square. Nothing here is shared with the solver."""

from collections.abc import Sequence

from generator.errors import require
from generator.logic.model import Hint


def verify_square(size: int, givens: Sequence[int], solution: Sequence[int]) -> None:
    require(len(givens) == len(solution) == size * size, "the grid has the wrong number of squares")
    digits = list(range(1, size + 1))
    for index in range(size):
        row = solution[index * size : (index + 1) * size]
        require(sorted(row) == digits, f"row {index + 1} does not have each digit once")
        column = solution[index::size]
        require(sorted(column) == digits, f"column {index + 1} does not have each digit once")
    agree = all(given in (0, digit) for given, digit in zip(givens, solution, strict=True))
    require(agree, "a given digit differs from the answer")


def verify_hint(hint: Hint, size: int, givens: Sequence[int], solution: Sequence[int]) -> None:
    """What the hint says must be true of the answer."""
    cells, digits = (hint.target, *hint.cells), (hint.digit, *hint.digits)
    require(all(0 <= cell < size * size for cell in cells), "the hint is off the grid")
    require(all(1 <= digit <= size for digit in digits), "the hint names a digit too many")
    require(not givens[hint.target], "the hint is about a given square")
    require(0 < hint.empty <= givens.count(0), "the hint miscounts the empty squares")
    require((solution[hint.target] == hint.digit) == hint.placed, "the hint is false")
    held = [solution[cell] for cell in hint.cells]
    if hint.technique.endswith(("-pair", "-triple", "-quad")) and hint.technique.startswith(
        ("naked", "hidden")
    ):
        require(sorted(held) == sorted(hint.digits), "the hint's squares hold other digits")
    elif hint.technique in ("x-wing", "swordfish"):
        require(held.count(hint.digit) == len(hint.units), "the hint's lines hold it elsewhere")
    elif hint.technique == "chain":
        true = [a == b for a, b in zip(held, hint.digits, strict=False)]
        linked = all(a or b for a, b in zip(true[::2], true[1::2], strict=False))
        require(linked and (any(true[:1]) or any(true[-1:])), "the hint's chain is broken")
