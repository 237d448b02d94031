"""The 9x9 positions that teach the solver's techniques, read from `positions.toml`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from generator.sudoku.model import Cage, Rules, Unit

SIZE = 9


class Mark(NamedTuple):
    cell: int
    digit: int


Link = tuple[Mark, Mark]


@dataclass(frozen=True)
class Position:
    technique: str
    rules: Rules
    grid: tuple[int, ...]
    squares: tuple[int, ...]  # the pattern's, in the order of its argument
    digits: tuple[int, ...]  # those that its sentences name
    units: tuple[Unit, ...]
    ringed: tuple[Mark, ...]
    boxed: tuple[Mark, ...]
    struck: tuple[Mark, ...]
    plain: tuple[Mark, ...]
    strong: tuple[Link, ...]  # one end is true
    weak: tuple[Link, ...]  # not both are

    @property
    def marks(self) -> list[Mark]:
        """The pencil marks that are shown."""
        every = {*self.ringed, *self.boxed, *self.struck, *self.plain}
        return sorted(mark for mark in every if not self.grid[mark.cell])

    @property
    def shaded(self) -> list[int]:
        """The squares of the units that the argument starts from."""
        half = self.technique in ("locked-candidates", "x-wing", "swordfish")
        units = self.units[: len(self.units) // 2] if half else self.units
        boxes = self.rules.region_map()
        return [
            cell
            for cell in range(SIZE * SIZE)
            if {("row", cell // SIZE), ("column", cell % SIZE), ("box", boxes[cell])} & set(units)
        ]


@cache
def positions() -> dict[str, Position]:
    """By technique, easiest first."""
    source = (files("layouts") / "figures" / "sudoku" / "positions.toml").read_text("utf-8")
    return {name: _position(name, table) for name, table in tomllib.loads(source).items()}


def _position(technique: str, table: Mapping[str, str]) -> Position:
    def words(key: str) -> list[str]:
        return table.get(key, "").split()

    def marks(key: str) -> tuple[Mark, ...]:
        return tuple(map(_mark, words(key)))

    def links(key: str) -> tuple[Link, ...]:
        return tuple((_mark(a), _mark(b)) for a, b in (word.split("-") for word in words(key)))

    cages = tuple(
        Cage(tuple(map(_cell, squares.split(","))), int(total))
        for total, squares in (word.split(":") for word in words("cages"))
    )
    return Position(
        technique,
        Rules(SIZE, "killer" if cages else "classic", cages=cages),
        tuple(int(sign) for sign in "".join(words("grid")).replace(".", "0")),
        tuple(map(_cell, words("squares"))),
        tuple(map(int, words("digits"))),
        tuple((name, int(n) - 1) for name, n in (word.split(":") for word in words("units"))),
        marks("ringed"),
        marks("boxed"),
        marks("struck"),
        marks("plain"),
        links("strong"),
        links("weak"),
    )


def _cell(text: str) -> int:
    row, column = (int(sign) - 1 for sign in text if sign.isdigit())
    return row * SIZE + column


def _mark(text: str) -> Mark:
    return Mark(_cell(text[1:]), int(text[0]))
