"""The how-to-play page, which speaks only of the operations that the book has."""

from collections.abc import Sequence
from functools import partial

from generator.calcudoku.model import Calcudoku, Operation
from layouts.figures.calcudoku.drawing import calcudoku_room, draw_calcudoku
from layouts.figures.calcudoku.examples import FIRST_CAGE, equation, example
from layouts.figures.calcudoku.positions import positions
from layouts.figures.figure import Lesson, Panel
from layouts.figures.latin.lesson import lesson_rules, taught
from layouts.figures.latin.positions import Position
from layouts.figures.latin.squares import written
from layouts.style import Style

WORDS: dict[Operation, str] = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide"}
_SAMPLES = {"+": (2, 3), "-": (4, 1), "*": (2, 3), "/": (4, 2)}


def calcudoku_lesson(puzzles: Sequence[Calcudoku], style: Style) -> Lesson:
    met = {cage.op for puzzle in puzzles for cage in puzzle.cages}
    operations = [op for op in WORDS if op in met] or [*WORDS]
    signs = [
        style.say(f"calcudoku.rule_{WORDS[op]}", sum=equation(op, _SAMPLES[op]))
        for op in operations
    ]
    cages = [style.say("calcudoku.rule_cages")]
    if met & {"+", "*"}:  # other cages have two squares, which share a line
        cages.append(style.say("calcudoku.rule_repeats"))
    panel = partial(_position_panel, style)
    return Lesson(
        style.say("calcudoku.name"),
        lesson_rules(puzzles, [" ".join(cages), " ".join(signs)], style),
        _worked_example(example(operations), style),
        style.say("calcudoku.tip"),
        taught("calcudoku", positions(operations), puzzles, panel, style),
        style.say("latin.key"),
    )


def _worked_example(puzzle: Calcudoku, style: Style) -> list[Panel]:
    shape = (puzzle.size, puzzle.size)

    def panel(caption: str, filled: Sequence[int], shaded: Sequence[int] = ()) -> Panel:
        writing = written(puzzle.givens, puzzle.solution, filled, shaded)
        draw = partial(draw_calcudoku, shape, puzzle.cages, writing, style=style)
        return Panel(caption, calcudoku_room(*shape, 2, style), draw)

    singles = [cage.cells[0] for cage in puzzle.cages if cage.op == "="]
    made = equation(puzzle.cages[0].op, [puzzle.solution[cell] for cell in FIRST_CAGE])
    return [
        panel(style.say("sudoku.example"), ()),
        panel(style.say("calcudoku.step_single"), singles, singles),
        panel(style.say("calcudoku.step_cage", sum=made), [*singles, *FIRST_CAGE], FIRST_CAGE),
        panel(style.say("sudoku.solved"), range(len(puzzle.solution))),
    ]


def _position_panel(style: Style, caption: str, position: Position) -> Panel:
    shape, writing = position.shape, position.writing
    room = calcudoku_room(*shape, 3, style, writing.marks_width * style.sizes.smallest)
    return Panel(
        caption, room, partial(draw_calcudoku, shape, position.cages, writing, style=style)
    )
