"""A futoshiki as plain data. Cells count from 0 by rows, and 0 is an empty one."""

from dataclasses import dataclass

from generator.logic.model import Hint


@dataclass(frozen=True)
class FutoshikiOptions:
    size: int | None = None  # by default the level picks it


@dataclass(frozen=True)
class Futoshiki:
    size: int
    less: tuple[tuple[int, int], ...]  # neighbours, the smaller first
    givens: tuple[int, ...]
    solution: tuple[int, ...]
    rating: float
    techniques: tuple[str, ...] = ()
    hint: Hint | None = None
