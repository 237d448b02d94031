"""Small parts of a grid, each showing one technique that holds in any Latin square."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.calcudoku.model import Cage
from layouts.figures.latin.squares import Writing


@dataclass(frozen=True)
class Position:
    caption: str  # its key in the catalogue
    shape: tuple[int, int]  # rows, columns
    writing: Writing
    values: Mapping[str, object] = field(default_factory=dict)  # for the caption
    cages: tuple[Cage, ...] = ()
    less: tuple[tuple[int, int], ...] = ()


def pencilled(squares: str, shaded: Sequence[int] = ()) -> Writing:
    """From such as "12 34/2 .": each square's marks, with those after a stroke struck out."""
    marks, struck = {}, {}
    for cell, square in enumerate(squares.split()):
        kept, _, gone = square.strip(".").partition("/")
        if kept or gone:
            marks[cell], struck[cell] = sorted(map(int, kept + gone)), [*map(int, gone)]
    return Writing(shaded=shaded, marks=marks, struck=struck)


def _subset(how: str, count: int, squares: str) -> Position:
    values = {"count": count, "digits": ", ".join("1234"[:count])}
    shape = (1, len(squares.split()))
    return Position(f"latin.{how}", shape, pencilled(squares, range(count)), values)


def _fish(size: int, rows: str) -> Position:
    shaded = [cell for cell in range(size * size) if cell // size % 2 == 0]
    return Position("latin.fish", (size, size), pencilled(rows, shaded))


LATIN_POSITIONS = {
    "naked-pair": _subset("naked", 2, "12 12 34/2 34/1"),
    "hidden-pair": _subset("hidden", 2, "12/3 12/5 34 45 35"),
    "naked-triple": _subset("naked", 3, "12 23 13 45/3 45/1"),
    "hidden-triple": _subset("hidden", 3, "12/4 23/5 13/4 45 45"),
    "x-wing": _fish(4, "1 . 1 .  /1 1 . 1  1 . 1 .  . 1 /1 1"),
    "naked-quad": _subset("naked", 4, "12 23 34 14 56/4 56/1"),
    "hidden-quad": _subset("hidden", 4, "12/5 23/6 34/5 14/6 56 56"),
    "swordfish": _fish(5, "1 . 1 . .  /1 1 . 1 /1  . . 1 . 1  . 1 /1 1 .  1 . . . 1"),
    "chain": Position("latin.forcing", (2, 2), pencilled("12 23 45/1 13", (0, 1, 3))),
}
