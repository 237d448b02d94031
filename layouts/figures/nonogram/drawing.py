"""A grid with its bands of clues, and the finished picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from generator.nonogram.model import Clue, Nonogram
from layouts.colours import deepened, mix
from layouts.drawing import WHITE, Drawing, Path, Segment, Shape, line, moved, rectangle
from layouts.figures.nonogram.measures import (
    LEADING,
    PAD,
    Measures,
    clue_type,
    frame_width,
    measured,
)
from layouts.style import Style
from layouts.text.typeset import CENTRE, RIGHT

BOLD_EVERY = 5
OPEN, FILLED, CROSSED, TRIED = ".#xo"
_RULED_ANSWER = 5.5  # points: between smaller squares, lines would grey the picture


@dataclass(frozen=True)
class Board:
    """A puzzle at some moment, or the few lines of it that a lesson shows."""

    row_clues: Sequence[Clue]  # as printed: an empty line has a 0, and one left out has nothing
    column_clues: Sequence[Clue]
    marks: str  # one for each square
    lit: Sequence[int] = ()  # the squares that a lesson points at


def board_of(puzzle: Nonogram) -> Board:
    marks = [OPEN] * len(puzzle.solution)
    for square, value in puzzle.givens:
        marks[square] = FILLED if value else CROSSED
    rows, columns = ([c or (0,) for c in side] for side in (puzzle.row_clues, puzzle.column_clues))
    return Board(rows, columns, "".join(marks))


def draw_board(board: Board, width: float, height: float, style: Style) -> Drawing:
    sizes = measured(board.row_clues, board.column_clues, width, height, style)
    frame, square = frame_width(style), sizes.square
    x, y = frame / 2 + sizes.left, frame / 2 + sizes.top
    across, down = len(board.column_clues) * square, len(board.row_clues) * square
    bands = rectangle(frame / 2, y, sizes.left, down)
    if sizes.top:
        bands += rectangle(x, frame / 2, across, sizes.top)
    lit = _squares(board.lit, len(board.column_clues))
    shapes = [
        Path(bands, fill=style.wash(0.1)),
        *([Path(moved(lit, square, x, y), fill=style.wash(0.25))] if lit else []),
        *_lines(board, sizes, x, y, style),
        *_marks(board, square, x, y, style),
        *_clues(board, sizes, x, y, style),
    ]
    right, bottom = x + across, y + down
    return Drawing(shapes, right + frame / 2, bottom + frame / 2, (x, y, right, bottom))


def draw_picture(puzzle: Nonogram, square: float, x: float, y: float, style: Style) -> list[Shape]:
    """Solid, as one shape, so that no seam shows between its squares."""
    rows, columns = puzzle.rows, puzzle.columns
    shapes: list[Shape] = []
    if square >= _RULED_ANSWER:
        ruling = [part for n in range(1, columns) for part in line(n, 0, n, rows)]
        ruling += [part for n in range(1, rows) for part in line(0, n, columns, n)]
        shapes.append(Path(moved(ruling, square, x, y), _pale(0.2, style), style.line(0.3)))
    filled = _squares((n for n, value in enumerate(puzzle.solution) if value), columns)
    return [
        *shapes,
        Path(
            rectangle(x, y, columns * square, rows * square),
            style.rule,
            style.line(0.6),
            sharp=True,
        ),
        Path(moved(filled, square, x, y), fill=style.ink),
    ]


def _pale(share: float, style: Style) -> str:
    return deepened(mix(WHITE, style.ink, share), style.least_tint)


def _squares(squares: Iterable[int], columns: int) -> list[Segment]:
    """A rectangle for each run along a row."""
    runs: list[list[int]] = []
    for square in sorted(squares):
        if runs and square % columns and sum(runs[-1]) == square:
            runs[-1][1] += 1
        else:
            runs.append([square, 1])
    return [
        part for at, length in runs for part in rectangle(at % columns, at // columns, length, 1)
    ]


def _lines(board: Board, sizes: Measures, x: float, y: float, style: Style) -> list[Shape]:
    """The bold lines run on through the bands, and the others as paler guides."""
    rows, columns, square = len(board.row_clues), len(board.column_clues), sizes.square
    left, top, right, bottom = (
        x - sizes.left,
        y - sizes.top,
        x + columns * square,
        y + rows * square,
    )
    guides: list[Segment] = []
    thin: list[Segment] = []
    bold: list[Segment] = []
    for n in range(columns + 1):
        at = x + n * square
        if n % BOLD_EVERY == 0 or n == columns:
            bold += line(at, top, at, bottom)
        else:
            guides += line(at, top, at, y) if sizes.top else []
            thin += line(at, y, at, bottom)
    for n in range(rows + 1):
        at = y + n * square
        if n % BOLD_EVERY == 0 or n == rows:
            bold += line(left, at, right, at)
        else:
            guides += line(left, at, x, at)
            thin += line(x, at, right, at)
    fine = style.line(min(0.6, square / 30))
    heavy = min(frame_width(style), max(2.2 * fine, style.line(0.6 + square / 22)))
    paths = [Path(guides, _pale(0.33, style), fine), Path(thin, style.rule, fine)]
    return [*(path for path in paths if path.segments), style.design.border(bold, heavy, style)]


def _marks(board: Board, square: float, x: float, y: float, style: Style) -> list[Shape]:
    """Filled squares stand clear of the lines, so that they can be counted."""
    parts: dict[str, list[Segment]] = {OPEN: [], FILLED: [], CROSSED: [], TRIED: []}
    for index, mark in enumerate(board.marks):
        row, column = divmod(index, len(board.column_clues))
        if mark == CROSSED:
            parts[mark] += line(column + 0.28, row + 0.28, column + 0.72, row + 0.72)
            parts[mark] += line(column + 0.28, row + 0.72, column + 0.72, row + 0.28)
        elif mark != OPEN:
            parts[mark] += rectangle(column + 0.09, row + 0.09, 0.82, 0.82)
    paths = [
        Path(moved(parts[FILLED], square, x, y), fill=style.ink),
        Path(moved(parts[TRIED], square, x, y), fill=_pale(0.35, style)),
        Path(moved(parts[CROSSED], square, x, y), style.ink, max(style.hairline, square / 14)),
    ]
    return [path for path in paths if path.segments]


def _clues(board: Board, sizes: Measures, x: float, y: float, style: Style) -> list[Shape]:
    kind, square, em = clue_type(style, sizes.em), sizes.square, sizes.em
    shapes: list[Shape] = []
    for column, clue in enumerate(board.column_clues):
        for place, run in enumerate(clue):
            middle = y - em * (PAD + (len(clue) - place - 0.5) * LEADING)
            shapes.append(kind.at(str(run), x + (column + 0.5) * square, middle, CENTRE))
    for row, (clue, ends) in enumerate(zip(board.row_clues, sizes.ends)):
        for place, run in enumerate(clue):
            end = x - em * ends[len(clue) - 1 - place]
            shapes.append(kind.at(str(run), end, y + (row + 0.5) * square, RIGHT))
    return shapes
