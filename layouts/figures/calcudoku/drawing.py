"""A grid with bold cages, each with its clue in its top left corner."""

from collections.abc import Sequence
from dataclasses import replace

from generator.calcudoku.model import Cage
from layouts.drawing import Drawing, Path, Shape, line, moved
from layouts.figures.figure import Room
from layouts.figures.latin.squares import Squares, Writing
from layouts.figures.strokes import borders
from layouts.style import Style

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷", "=": ""}

# As shares of a square's side:
_CLUE, _LARGEST_CLUE = 0.29, 0.385
_DIGIT, _LONE_DIGIT = 0.52, 0.68  # under a clue, and in an answer without them
_LOWERED = 0.65  # the middle of a digit under a clue
_PAD = 0.03  # between a clue and the cage's line


def calcudoku_room(rows: int, columns: int, figures: int, style: Style, least: float = 0) -> Room:
    """With clues of up to this many `figures`, and squares of at least this side."""
    side = max(least, style.pencil["square"], _side_for(figures, style))
    return Room(side * columns, side * rows, _heavy(side, style), _heavy(side, style))


def answer_room(size: int, style: Style) -> Room:
    """A small answer keeps its cages, and reads better without their clues."""
    side = style.sizes.smallest / _LONE_DIGIT
    return Room(side * size, side * size, _heavy(side, style), _heavy(side, style))


def draw_calcudoku(
    shape: tuple[int, int],
    cages: Sequence[Cage],
    writing: Writing,
    width: float,
    height: float,
    style: Style,
    answer_figures: int = 0,
) -> Drawing:
    """`shape` is (rows, columns). An answer has its clues only if there is room for any of
    `answer_figures` and a sign, so that those on a page are all alike."""
    rows, columns = shape
    heavy = _heavy(min(width / columns, height / rows), style)
    side, edge = min((width - heavy) / columns, (height - heavy) / rows), heavy / 2
    squares = Squares(columns, side, side, edge, style)
    cage_of = {cell: number for number, cage in enumerate(cages) for cell in cage.cells}
    thin = [part for n in range(1, rows) for part in line(0, n, columns, n)]
    thin += [part for n in range(1, columns) for part in line(n, 0, n, rows)]
    walls = borders(shape, lambda row, column: cage_of.get(row * columns + column, -1))
    shapes = [
        *squares.shading(writing),
        Path(moved(thin, side, edge, edge), style.rule, style.line(min(0.6, side / 50))),
        style.design.border(moved(walls, side, edge, edge), heavy, style),
    ]
    if not answer_figures or side >= _side_for(answer_figures + 1, style):
        for cage in sorted(cages, key=lambda cage: min(cage.cells)):
            shapes += _clue(cage, squares)
        shapes += squares.digits(writing, max(style.sizes.smallest, _DIGIT * side), _LOWERED)
        shapes += squares.marks(writing, _LOWERED)
    else:
        shapes += squares.digits(writing, max(style.sizes.smallest, _LONE_DIGIT * side))
    right, bottom = side * columns + heavy, side * rows + heavy
    return Drawing(shapes, right, bottom, (edge, edge, right - edge, bottom - edge))


def _heavy(side: float, style: Style) -> float:
    return max(2.2 * style.hairline, 1.3, min(3.2, 0.8 + 0.048 * side))


def _side_for(figures: int, style: Style) -> float:
    """The least square in which this many figures stand side by side."""
    kind = style.type("givens", style.sizes.smallest)
    widest = max(map(kind.width, "0123456789"))
    inside = figures * widest / (1 - 2 * _PAD)
    return max(kind.size / _LARGEST_CLUE, inside + 1.1 * _heavy(inside + 4, style))


def _clue(cage: Cage, squares: Squares) -> list[Shape]:
    """A long one shrinks to fit its square. Where even that fails, its sign goes under it."""
    style, inset = squares.style, squares.edge + _PAD * squares.side
    number, sign = str(cage.target), SIGNS[cage.op]
    across = squares.side - 2 * inset
    # With less than its room, a clue shrinks on, by which a cover knows not to show this puzzle.
    smallest = min(style.sizes.smallest, _LARGEST_CLUE * squares.side + 0.01)
    usual = min(_CLUE * squares.side, 7 + 0.13 * squares.side)
    kind = style.type("givens", max(smallest, usual))
    fitting = kind.size * across / kind.width(number + sign)
    kind = replace(kind, size=max(smallest, min(kind.size, fitting)))
    left, top = squares.at(min(cage.cells), 0, 0)
    x = left + inset + min(0.1 * kind.size, max(0, across - kind.width(number + sign)))
    y = top + inset + 0.48 * kind.size
    if fitting >= smallest:
        return [kind.at(number + sign, x, y)]
    return [kind.at(number, x, y), kind.at(sign, x, y + 0.85 * kind.size)]
