"""The sudoku drawing, for every size, variant and set of symbols."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from string import ascii_uppercase

from generator.sudoku.model import Rules, Sudoku
from layouts.art.art import Art, Finish
from layouts.art.illustration import Illustration
from layouts.art.sketch import sketch
from layouts.art.symbols import PICTURES
from layouts.colours import deepened, mix
from layouts.drawing import (
    WHITE,
    Drawing,
    Path,
    Point,
    Segment,
    Shape,
    Text,
    ellipse,
    line,
    moved,
    rectangle,
)
from layouts.figures.figure import Room
from layouts.figures.readers import is_large_print
from layouts.figures.strokes import borders
from layouts.figures.sudoku.cages import SUM_SHARE, draw_cages, has_room_for_sums
from layouts.style import Style
from layouts.text.shaping import letters
from layouts.text.typeset import CENTRE, Type

KEY_HEIGHT = 0.95  # cells, for the row of symbols under the grid
KEY_SCALE = 0.7  # of those symbols, against the ones in the grid
SMALL_CELL = 16  # points: under this, lines give way to the digits
Stamp = Callable[[int, float, float], list[Shape]]  # the sign for a digit, centred on (x, y)
Symbols = str | tuple[Art, ...]  # "digits", "letters", "pictures" (our shapes), a word, or art


def are_pictures(symbols: Symbols) -> bool:
    return not isinstance(symbols, str) or symbols == "pictures"


def signs_of(symbols: Symbols, size: int) -> list[str]:
    """The text for each digit."""
    if not isinstance(symbols, str) or symbols in ("digits", "pictures"):
        return [str(digit + 1) for digit in range(size)]
    return letters(ascii_uppercase[:size] if symbols == "letters" else symbols)


def sudoku_room(rules: Rules, symbols: Symbols, style: Style, answer: bool) -> Room:
    if answer:
        rules = replace(rules, cages=())
    cell = style.sizes.smallest / _share(rules, symbols, style, answer)
    if not answer:
        cell = max(cell, style.pencil["square"])
        if rules.cages:
            cell = max(cell, style.sizes.smallest / SUM_SHARE)
    frame = _heavy(cell, style)
    return Room(cell * rules.size, cell * _rows(rules, symbols, answer), frame, frame)


def draw_sudoku(
    puzzle: Sudoku,
    symbols: Symbols,
    width: float,
    height: float,
    style: Style,
    answer: bool,
    filled: Sequence[int],
    marked: Sequence[int] = (),
) -> Drawing:
    """`filled` are the cells whose answers show; `marked` those that a lesson points at."""
    rules, size = puzzle.rules, puzzle.rules.size
    rows = _rows(rules, symbols, answer)
    heavy = _heavy(min(width / size, height / rows), style)
    cell, edge = min((width - heavy) / size, (height - heavy) / rows), heavy / 2
    if answer and not has_room_for_sums(cell, style):
        rules = replace(rules, cages=())
    grid = _Grid(rules, symbols, cell, edge, style, answer and style.black)

    type_size = cell * _share(rules, symbols, style, answer)
    # Among the digits that were found, givens must stand out in any design.
    bold = answer or is_large_print(style)
    given = style.type("givens", type_size) if bold else style.design.given_type(type_size, style)
    shapes = [*grid.shading(marked), *grid.lines(), *draw_cages(rules, cell, edge, style)]
    if marked:
        shapes.append(grid.spotlight(filled[-1]))
    shapes += grid.digits(puzzle, filled, given, style.design.found_type(type_size, style))
    if rows > size:
        shapes += grid.numbered_key() if are_pictures(symbols) else grid.key(given)
    side = size * cell
    return Drawing(
        shapes, side + heavy, rows * cell + heavy, (edge, edge, edge + side, edge + side)
    )


def _share(rules: Rules, symbols: Symbols, style: Style, answer: bool) -> float:
    """The size of a sign, as a share of its cell."""
    widest = max(map(style.type("givens", 1).width, signs_of(symbols, rules.size)))
    usual = 0.52 if rules.cages else 0.68 if answer else 0.62
    return min(usual, (0.8 if answer else 0.7) / widest)


def _rows(rules: Rules, symbols: Symbols, answer: bool) -> float:
    return rules.size + (0 if answer or symbols == "digits" else KEY_HEIGHT)


def _heavy(cell: float, style: Style) -> float:
    if cell < SMALL_CELL:
        return max(1.4 * style.hairline, 0.9)
    return max(2.1 * style.hairline, style.line(min(2.4, 0.5 + 0.045 * cell)))


@lru_cache(maxsize=8)
def _lines(rules: Rules, cell: float, edge: float) -> tuple[list[Segment], list[Segment]]:
    """Those between cells, and those around regions."""
    size, regions = rules.size, rules.region_map()
    thin = [part for n in range(1, size) for part in line(n, 0, n, size) + line(0, n, size, n)]
    heavy = borders((size, size), lambda row, column: regions[row * size + column])
    return moved(thin, cell, edge, edge), moved(heavy, cell, edge, edge)


@dataclass(frozen=True)
class _Grid:
    """A grid placed in a space, and its layers."""

    rules: Rules
    symbols: Symbols
    cell: float
    edge: float  # half the width of its frame
    style: Style
    solid_givens: bool

    def shading(self, marked: Sequence[int]) -> list[Shape]:
        size = self.rules.size
        shapes: list[Shape] = []
        if self.rules.variant == "diagonal":
            crossing = sorted({n * size + m for n in range(size) for m in (n, size - 1 - n)})
            shapes.append(self._tinted(crossing, 0.1 if marked else 0.17))
        return [*shapes, self._tinted(marked, 0.3)]

    def _tinted(self, cells: Sequence[int], share: float) -> Path:
        size, cell, edge = self.rules.size, self.cell, self.edge
        corners = [(edge + c % size * cell, edge + c // size * cell) for c in cells]
        squares = [segment for x, y in corners for segment in rectangle(x, y, cell, cell)]
        return Path(squares, fill=self.style.wash(share))

    def lines(self) -> list[Shape]:
        style = self.style
        thin, heavy = _lines(replace(self.rules, cages=()), self.cell, self.edge)
        pale = deepened(mix(WHITE, style.ink, 0.33), style.least_tint)
        return [
            Path(
                thin,
                pale if self.cell < SMALL_CELL else style.rule,
                style.line(min(0.7, self.cell / 50)),
            ),
            style.design.border(heavy, 2 * self.edge, style),
        ]

    @property
    def _drop(self) -> float:
        """How far signs stand below the middle of a cell, to be clear of the sums."""
        return 0.07 if self.rules.cages else 0

    def _centres(self) -> list[Point]:
        steps, cell, edge = range(self.rules.size), self.cell, self.edge
        across = [edge + (column + 0.5) * cell for column in steps]
        down = [edge + (row + 0.5 + self._drop) * cell for row in steps]
        return [(x, y) for y in down for x in across]

    def spotlight(self, index: int) -> Path:
        """A white disc behind the digit that a lesson has just found."""
        return Path(ellipse(*self._centres()[index], (0.4 - self._drop) * self.cell), fill=WHITE)

    def digits(
        self, puzzle: Sudoku, filled: Sequence[int], given_type: Type, found_type: Type
    ) -> list[Shape]:
        """In reading order, which is the order in which they are copied or read aloud."""
        shown, size = set(filled), 0.64 * self.cell
        given, found = self._stamp(given_type, size), self._stamp(found_type, size, hollow=True)
        shapes: list[Shape] = []
        for index, (x, y) in enumerate(self._centres()):
            if puzzle.givens[index] or index in shown:
                shapes += (given if puzzle.givens[index] else found)(puzzle.solution[index], x, y)
        return shapes

    def key(self, kind: Type) -> list[Shape]:
        """The symbols to use, in a row under the grid."""
        size, cell, style = self.rules.size, self.cell, self.style
        pitch, top = 0.72 * cell, self.edge + size * cell + 0.25 * cell
        left = self.edge + size * (cell - pitch) / 2
        plate = rectangle(left - pitch / 4, top, (size + 0.5) * pitch, 0.7 * cell, cell / 5)
        small = replace(kind, size=max(style.sizes.smallest, kind.size * KEY_SCALE))
        stamp = self._stamp(small, 0.64 * cell * KEY_SCALE)
        shapes: list[Shape] = [Path(plate, fill=style.tint)]
        for digit in range(size):
            shapes += stamp(digit + 1, left + (digit + 0.5) * pitch, top + 0.35 * cell)
        return shapes

    def numbered_key(self) -> list[Shape]:
        """Each picture with a number, which a child can write in its place."""
        size, cell, style = self.rules.size, self.cell, self.style
        kind = style.type("givens", max(style.sizes.smallest, 0.32 * cell))
        top, shapes = self.edge + (size + 0.25) * cell, list[Shape]()
        number = kind.width(str(size))
        picture = min(0.56 * cell, 0.8 * cell - number)
        stamp, y = self._stamp(kind, picture / 1.25), top + 0.35 * cell
        for digit in range(1, size + 1):
            left = self.edge + (digit - 0.96) * cell
            x = left + (0.89 * cell - number - picture) / 2
            shapes += [
                Path(rectangle(left, top, 0.92 * cell, 0.7 * cell, cell / 6), fill=style.tint),
                kind.at(str(digit), x + number / 2, y, CENTRE),
                *stamp(digit, x + number + 0.03 * cell + picture / 2, y),
            ]
        return shapes

    def _stamp(self, kind: Type, picture_size: float, hollow: bool = False) -> Stamp:
        if not isinstance(arts := self.symbols, str):
            # In an answer the givens are filled, even in black ink, and the rest are not.
            finish: Finish | None = "lines" if hollow else "grey" if self.solid_givens else None
            size = 1.25 * picture_size
            if not all(isinstance(art, Illustration) for art in arts):
                # The user's may differ only in colour, so here size tells the givens.
                finish, size = None, size * (0.75 if hollow else 1)
            return lambda digit, x, y: arts[digit - 1].draw(x, y, size, self.style, finish)
        if self.symbols == "pictures":
            parts = [part._replace(fill=None) if hollow else part for part in PICTURES]
            return lambda digit, x, y: sketch([parts[digit - 1]], x, y, picture_size, self.style)
        centred = [kind.at(sign, 0, 0, CENTRE) for sign in signs_of(self.symbols, self.rules.size)]

        def stamp(digit: int, x: float, y: float) -> list[Shape]:
            left, baseline, text, face, size, colour = centred[digit - 1]
            return [Text(x + left, y + baseline, text, face, size, colour)]

        return stamp
