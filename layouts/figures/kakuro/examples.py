"""The kakuros of the how-to-play page."""

from collections.abc import Sequence
from itertools import groupby

from generator.kakuro.model import Kakuro, Run


def kakuro_of(*rows: str) -> Kakuro:
    """From its answer, with # for a shaded square."""
    columns = len(rows[0])
    solution = tuple(int(sign) for sign in "".join(rows).replace("#", "0"))
    lines: list[Sequence[int]] = [range(n, n + columns) for n in range(0, len(solution), columns)]
    lines += [range(n, len(solution), columns) for n in range(columns)]
    stretches = [
        tuple(cells)
        for line in lines
        for white, cells in groupby(line, lambda cell: solution[cell] > 0)
        if white
    ]
    runs = [Run(cells, sum(solution[c] for c in cells)) for cells in stretches if len(cells) > 1]
    return Kakuro(len(rows), columns, tuple(runs), (0,) * len(solution), solution, 1.0)


KAKURO = kakuro_of("####", "#13#", "#247", "##89")
# The wording of each step, the square that it explains, and those that then follow at once.
KAKURO_STEPS = (("step_low", 5, (6, 9)), ("step_high", 15, (11, 14)), ("step_last", 10, ()))
