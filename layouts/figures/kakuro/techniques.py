"""The techniques past the basics, each shown on one run with its pencil marks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from generator.kakuro.model import Kakuro, Run
from layouts.drawing import Drawing, Path, Shape, line
from layouts.figures.figure import Panel, Room, Technique
from layouts.figures.kakuro.drawing import Grid
from layouts.style import Style
from layouts.text.typeset import CENTRE

_MARK_SHARE = 0.26  # of a square
_SQUARE = 30  # points, unless the type needs more


@dataclass(frozen=True)
class Position:
    technique: str
    total: int
    marks: tuple[str, ...]  # of each square
    struck: tuple[str, ...]


POSITIONS = (
    Position("possible-digits", 8, ("1236", "2457", "1359"), ("6", "7", "9")),
    Position("partner", 10, ("1234", "79"), ("24", "")),
    Position("high-low", 20, ("345", "678", "46789"), ("", "", "46")),
    Position("needed-digit", 22, ("567", "678", "5789"), ("", "", "578")),
    Position("subset", 12, ("13", "13", "138"), ("", "", "13")),
    Position("combination-fit", 9, ("123", "125", "235"), ("2", "2", "2")),
    Position("placement", 15, ("15", "26", "468"), ("", "", "6")),
)
_SLOTS = 1 + max(len(position.marks) for position in POSITIONS)


def techniques_for(puzzles: Sequence[Kakuro], style: Style) -> list[Technique]:
    needed = {name for puzzle in puzzles for name in puzzle.techniques}
    cell = style.sizes.smallest / _MARK_SHARE
    room = Room(_SLOTS * cell, cell, 3 * style.weight, 3 * style.weight)
    return [
        Technique(
            style.say(f"kakuro_techniques.{shown.technique}"),
            Panel(
                style.say(f"kakuro_examples.{shown.technique}"), room, partial(_draw, shown, style)
            ),
        )
        for shown in POSITIONS
        if shown.technique in needed
    ]


def _draw(position: Position, style: Style, width: float, height: float) -> Drawing:
    length = len(position.marks)
    run = Run(tuple(range(1, length + 1)), position.total)
    strip = Kakuro(1, length + 1, (run,), (0,) * (length + 1), (0, *run.cells), 0)
    # Squares of one size in every picture, and the words beside them in one column.
    width = min(width, _SLOTS * max(_SQUARE, 1.05 * style.sizes.smallest / _MARK_SHARE))
    grid = Grid.within(strip, width, min(height, width / _SLOTS + 2), style)
    size = max(style.sizes.smallest, _MARK_SHARE * grid.cell)
    shapes: list[Shape] = []
    for index, marks, struck in zip(run.cells, position.marks, position.struck):
        for mark in marks:
            down, across = divmod(int(mark) - 1, 3)
            x, y = grid.point(index, 0.22 + 0.28 * across, 0.22 + 0.28 * down)
            shapes.append(style.type("digits", size).at(mark, x, y, CENTRE))
            if mark in struck:
                reach = 0.42 * size
                stroke = line(x - reach, y + reach, x + reach, y - reach)
                shapes.append(
                    Path(stroke, style.ink if style.black else style.answer, style.line(0.8))
                )
    return replace(grid.drawing(shapes), width=width)
