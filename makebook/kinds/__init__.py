"""The registry of puzzle kinds."""

from typing import Any

from makebook.kinds.kind import Kind
from makebook.kinds.knight import KnightKind
from makebook.kinds.maze import MazeKind
from makebook.kinds.sudoku import SudokuKind
from makebook.spec.values import pick

KINDS: dict[str, Kind[Any, Any, Any]] = {
    kind.name: kind for kind in (MazeKind(), SudokuKind(), KnightKind())
}


def kind_name(typed: object) -> str:
    aliases = {alias: name for name, kind in KINDS.items() for alias in kind.aliases}
    return pick(typed, list(KINDS), aliases)
