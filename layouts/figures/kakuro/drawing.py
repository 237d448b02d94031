"""The kakuro drawing: white squares, split squares with the sums, and paler ones without.

A sum stands in the corner of its triangle that is furthest from the diagonal. Two digits are
about 1.15 ems wide and 0.72 high, so at `SUM_SHARE` and `SUM_INSET` their nearest corner is still
a tenth of a square from the diagonal.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from generator.kakuro.model import Kakuro, Run
from layouts.drawing import Drawing, Path, Point, Shape, line, moved, rectangle
from layouts.figures.figure import Room
from layouts.figures.strokes import borders, strokes
from layouts.style import Style
from layouts.text.fonts import figure_height
from layouts.text.typeset import CENTRE

SUM_SHARE = 0.36  # of a square: the size of a sum's type, at most
USUAL_SUM_SHARE = 0.32  # where the smallest type allows it
SUM_INSET = 0.095
DIGIT_SHARE = 0.68
PENCIL_MARKS = 1.2  # a square holds more marks than a sudoku's
CLUE_WASH, BLANK_WASH = 0.25, 0.11


def kakuro_room(puzzle: Kakuro, style: Style, answer: bool) -> Room:
    """An answer may do without the sums."""
    cell = style.sizes.smallest / (DIGIT_SHARE if answer else SUM_SHARE)
    if not answer:
        cell = max(cell, PENCIL_MARKS * style.pencil["square"])
    frame = _heavy(cell, style)
    return Room(cell * puzzle.columns, cell * puzzle.rows, frame, frame)


def draw_kakuro(
    puzzle: Kakuro,
    width: float,
    height: float,
    style: Style,
    filled: Collection[int] = (),
    ringed: Collection[int] = (),
) -> Drawing:
    """`filled` are the squares whose answers show; `ringed` those that a lesson points at."""
    grid = Grid.within(puzzle, width, height, style)
    contents = [*grid.frames(ringed), *grid.digits(filled)]
    return grid.drawing(contents, sums=not filled or grid.has_room_for_sums)


def is_across(run: Run) -> bool:
    return run.cells[1] - run.cells[0] == 1


def _heavy(cell: float, style: Style) -> float:
    return max(1.6 * style.hairline, style.line(min(2.0, 0.45 + 0.04 * cell)))


@dataclass(frozen=True)
class Grid:
    """A grid placed in a space, and its layers."""

    puzzle: Kakuro
    cell: float
    edge: float  # half the width of its frame
    style: Style

    @classmethod
    def within(cls, puzzle: Kakuro, width: float, height: float, style: Style) -> "Grid":
        columns, rows = puzzle.columns, puzzle.rows
        heavy = _heavy(min(width / columns, height / rows), style)
        cell = min((width - heavy) / columns, (height - heavy) / rows)
        return cls(puzzle, cell, heavy / 2, style)

    def drawing(self, contents: Iterable[Shape], sums: bool = True) -> Drawing:
        """The grid and its sums, with `contents` in its white squares."""
        clues = self._clues() if sums else {}
        shapes = [*self._shading(clues), *self._lines(clues), *self._sums(clues), *contents]
        edge = self.edge
        right, bottom = edge + self.puzzle.columns * self.cell, edge + self.puzzle.rows * self.cell
        return Drawing(shapes, right + edge, bottom + edge, (edge, edge, right, bottom))

    def point(self, index: int, across: float = 0.5, down: float = 0.5) -> Point:
        """In a square, as shares of it from its top left."""
        row, column = divmod(index, self.puzzle.columns)
        return self.edge + (column + across) * self.cell, self.edge + (row + down) * self.cell

    def digits(self, filled: Collection[int]) -> list[Shape]:
        """The givens, which are bold, and the answers in these squares."""
        style, puzzle = self.style, self.puzzle
        size = max(style.sizes.smallest, min(DIGIT_SHARE * self.cell, 0.52 * self.cell + 2))
        given, found = style.type("givens", size), style.design.found_type(size, style)
        return [
            (given if puzzle.givens[index] else found).at(str(digit), *self.point(index), CENTRE)
            for index, digit in enumerate(puzzle.solution)
            if digit and (puzzle.givens[index] or index in filled)
        ]

    def frames(self, cells: Iterable[int]) -> list[Shape]:
        side, style = 0.8 * self.cell, self.style
        return [
            Path(
                rectangle(*self.point(index, 0.1, 0.1), side, side, side / 4),
                style.accent,
                style.line(1.2),
            )
            for index in cells
        ]

    @property
    def has_room_for_sums(self) -> bool:
        # The frame grows a little with the squares, so these may fall just short of their room.
        return SUM_SHARE * self.cell >= 0.98 * self.style.sizes.smallest

    def _clues(self) -> dict[int, list[Run]]:
        """By the square that holds their sums."""
        clues: dict[int, list[Run]] = {}
        for run in self.puzzle.runs:
            clues.setdefault(2 * run.cells[0] - run.cells[1], []).append(run)
        return dict(sorted(clues.items()))

    def _shading(self, clues: Collection[int]) -> list[Shape]:
        def tinted(cells: Iterable[int], share: float) -> Path:
            squares = (rectangle(*self.point(c, 0, 0), self.cell, self.cell) for c in cells)
            return Path([part for square in squares for part in square], fill=style.wash(share))

        style = self.style
        shaded = [index for index, digit in enumerate(self.puzzle.solution) if not digit]
        if not clues:
            return [tinted(shaded, (CLUE_WASH + BLANK_WASH) / 2)]
        return [tinted((c for c in shaded if c not in clues), BLANK_WASH), tinted(clues, CLUE_WASH)]

    def _lines(self, clues: Collection[int]) -> list[Shape]:
        """Fine between all squares, firmer around the white ones, and heavy around the grid."""
        style, puzzle, cell, edge = self.style, self.puzzle, self.cell, self.edge
        columns, rows = puzzle.columns, puzzle.rows
        fine = [part for n in range(1, columns) for part in line(n, 0, n, rows)]
        fine += [part for n in range(1, rows) for part in line(0, n, columns, n)]
        corners = [(index % columns, index // columns) for index in clues]
        diagonals = strokes(((x, y), (x + 1, y + 1)) for x, y in corners)
        whites = borders(
            (rows, columns), lambda row, column: puzzle.solution[row * columns + column] > 0 or None
        )
        thin = style.line(min(0.7, cell / 50))
        frame = rectangle(edge, edge, columns * cell, rows * cell)
        return [
            Path(moved(fine, cell, edge, edge), style.rule, thin),
            *([Path(moved(diagonals, cell, edge, edge), style.ink, thin)] if clues else []),
            style.design.border(moved(whites, cell, edge, edge), max(thin, 1.1 * edge), style),
            style.design.border(frame, 2 * edge, style),
        ]

    def _sums(self, clues: dict[int, list[Run]]) -> list[Shape]:
        style = self.style
        size = max(style.sizes.smallest, USUAL_SUM_SHARE * self.cell)
        # Too small to read, they tell a cover to choose another sample.
        kind = style.type("givens", size if self.has_room_for_sums else SUM_SHARE * self.cell)
        # A single digit is centred where two would stand.
        across = SUM_INSET + kind.width("44") / 2 / self.cell
        down = SUM_INSET + 0.025 + figure_height(kind.face[0]) * kind.size / 2 / self.cell
        places = {True: (1 - across, down), False: (across, 1 - down)}
        return [
            kind.at(str(run.sum), *self.point(index, *places[is_across(run)]), CENTRE)
            for index, runs in clues.items()
            for run in runs
        ]
