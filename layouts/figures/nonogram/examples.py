"""The lesson's puzzle, and a few lines that show each technique."""

from dataclasses import dataclass

from generator.nonogram.model import Clue, Nonogram

# No picture of the library's, so that it gives no answer away.
_NOTE = "..###..#.#..#..###..###.."
EXAMPLE = Nonogram(
    rows=5,
    columns=5,
    row_clues=((3,), (1, 1), (1,), (3,), (3,)),
    column_clues=((2,), (2,), (5,), (1,), (2,)),
    givens=(),
    solution=tuple(int(mark == "#") for mark in _NOTE),
    rating=1.0,
)
# The caption, the squares of the line that it speaks of, and that line afterwards.
STEPS = (
    ("step_full", range(2, 25, 5), "#####"),
    ("step_finished", range(10, 15), "xx#xx"),
    ("step_apart", range(5, 10), ".x#x."),
)


@dataclass(frozen=True)
class Strip:
    """One row of ten: as it is, the ways that are tried (o), and with what they all prove."""

    clue: Clue
    stages: tuple[str, ...]


STRIPS = {
    "overlap": Strip((7,), ("ooooooo...", "...ooooooo", "...####...")),
    "reach": Strip((4,), (".#........", ".###.xxxxx")),
    "gap": Strip((3,), ("..x....x..", "xxx.##.xxx")),
    "longest": Strip((1, 3, 1), ("....###...", "...x###x..")),
    "packing": Strip((3, 3), ("ooo.xooo..", ".ooox..ooo", ".##.x..#..")),
    "whole_line": Strip((2, 3), ("...x#o.ooo", "oo.x#oo...", "...x##....")),
}

# The top two rows of a grid, under the first number of each column.
AHEAD_ROWS: tuple[Clue, ...] = ((3,), (1, 1))
AHEAD_COLUMNS: tuple[Clue, ...] = ((2,), (3,), (1,), (2,), (1,), (1,), (2,), (1,), (3,), (1,))
AHEAD_STAGES = ("ooo.......oo........", "x...................")
