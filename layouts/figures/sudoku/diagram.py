"""A teaching position, drawn. Rings, boxes, strokes and dashes carry the meaning, never colour."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import ceil, dist

from layouts.drawing import (
    WHITE,
    Clip,
    Drawing,
    Group,
    Path,
    Point,
    Shape,
    Text,
    between,
    curve,
    ellipse,
    line,
    moved,
    rectangle,
)
from layouts.figures.figure import Room
from layouts.figures.readers import is_large_print
from layouts.figures.strokes import borders
from layouts.figures.sudoku.cages import SUM_SHARE, draw_cages
from layouts.figures.sudoku.positions import SIZE, Link, Mark, Position
from layouts.style import Style
from layouts.text.typeset import CENTRE

_PITCH = 1.22  # from one pencil mark to the next, in ems
_RING = 0.57  # its radius, in ems
_SHADED, _DARK = 0.11, 0.27  # shares of the accent: the units, and the pattern
_LONE = 0.52  # of a cell: the size of marks, where no square shows two


def diagram_room(position: Position, style: Style) -> Room:
    rows, columns = _window(position, style)
    cell = style.sizes.smallest / _mark_share(position)
    frame = _heavy(style)
    return Room(cell * len(columns), cell * len(rows), frame, frame)


def draw_diagram(position: Position, style: Style, width: float, height: float) -> Drawing:
    rows, columns = _window(position, style)
    frame = _heavy(style)
    cell = min((width - frame) / len(columns), (height - frame) / len(rows))
    diagram = _Diagram(position, rows, columns, cell, style)
    left, top = columns.start * cell, rows.start * cell
    across, down = len(columns) * cell, len(rows) * cell
    outline = rectangle(left, top, across, down)
    shapes = [
        Group(diagram.ground(), clip=Clip(outline)),
        style.design.border(outline, frame, style),
        *diagram.sums(),
        *diagram.links(),
        *diagram.digits(),
        *diagram.marks(),
    ]
    return Drawing([Group(shapes, frame / 2 - left, frame / 2 - top)], across + frame, down + frame)


def _heavy(style: Style) -> float:
    return max(1.7 * style.hairline, style.line(1.2))


def _mark_share(position: Position) -> float:
    """The size of a pencil mark, as a share of its cell."""
    most = max(Counter(mark.cell for mark in position.marks).values())
    if position.rules.cages:
        return SUM_SHARE
    return _LONE if most == 1 else 0.97 / (_PITCH * (2 if most <= 4 else 3))


def _window(position: Position, style: Style) -> tuple[range, range]:
    """The rows and columns that are shown: in large print and killers, the boxes that matter."""
    if not (is_large_print(style) or position.rules.cages):
        return range(SIZE), range(SIZE)
    cells = [mark.cell for mark in (*position.marks, *position.boxed)] + position.shaded

    def whole_boxes(lines: list[int]) -> range:
        return range(min(lines) // 3 * 3, max(lines) // 3 * 3 + 3)

    return whole_boxes([c // SIZE for c in cells]), whole_boxes([c % SIZE for c in cells])


@dataclass(frozen=True)
class _Diagram:
    """The whole grid's top left is the origin."""

    position: Position
    rows: range
    columns: range
    cell: float
    style: Style

    @property
    def _size(self) -> float:
        """Of a pencil mark."""
        share = 0.21 if self.position.rules.cages else _mark_share(self.position)
        return max(self.style.sizes.smallest, share * self.cell)

    def _at(self, cell: int, across: float = 0.5, down: float = 0.5) -> Point:
        return (cell % SIZE + across) * self.cell, (cell // SIZE + down) * self.cell

    def _shows(self, cell: int) -> bool:
        return cell // SIZE in self.rows and cell % SIZE in self.columns

    @cached_property
    def _places(self) -> dict[Mark, Point]:
        """A square's marks stand together in its middle, or below a killer's sum."""
        places, pitch, marks = {}, _PITCH * self._size, self.position.marks
        for cell in {mark.cell for mark in marks}:
            own = [mark for mark in marks if mark.cell == cell]
            across = 2 if len(own) <= 4 else 3
            down, lower = ceil(len(own) / across), 0.5
            if self.position.rules.cages:
                across, down, lower = len(own), 1, 0.6
                pitch = min(_PITCH * self._size, 0.76 * self.cell / across)
            x, y = self._at(cell, down=lower)
            for index, mark in enumerate(own):
                row, column = divmod(index, across)
                in_row = min(across, len(own) - row * across)
                places[mark] = (
                    x + (column - (in_row - 1) / 2) * pitch,
                    y + (row - (down - 1) / 2) * pitch,
                )
        return places

    @cached_property
    def _cages(self) -> list[Shape]:
        return draw_cages(self.position.rules, self.cell, 0, self.style)

    def ground(self) -> list[Shape]:
        position, style, cell = self.position, self.style, self.cell

        def tinted(cells: Iterable[int], share: float) -> Path:
            squares = [part for c in cells for part in rectangle(*self._at(c, 0, 0), cell, cell)]
            return Path(squares, fill=style.wash(share))

        thin = [part for n in range(1, SIZE) for part in line(n, 0, n, SIZE) + line(0, n, SIZE, n)]
        boxes = borders((SIZE, SIZE), lambda row, column: (row // 3, column // 3))
        return [
            tinted(position.shaded, _SHADED),
            tinted(position.squares, _DARK),
            Path(moved(thin, cell, 0, 0), style.rule, style.line(0.4)),
            style.design.border(moved(boxes, cell, 0, 0), _heavy(style), style),
            *(shape for shape in self._cages if isinstance(shape, Path)),
        ]

    def sums(self) -> list[Shape]:
        return [
            shape
            for shape in self._cages
            if isinstance(shape, Text)
            and self._shows(int(shape.y / self.cell) * SIZE + int(shape.x / self.cell))
        ]

    def digits(self) -> list[Shape]:
        position, style = self.position, self.style
        caged, shaded = bool(position.rules.cages), position.shaded
        size = max(style.sizes.smallest, (0.46 if caged else 0.62) * self.cell)
        # Marks that stand alone are nearly as large, so the digits step back.
        kind = style.type("givens" if is_large_print(style) else "digits", size, style.muted)
        shapes: list[Shape] = []
        for cell, digit in enumerate(position.grid):
            if digit and self._shows(cell):
                x, y = self._at(cell, down=0.57 if caged else 0.5)
                if Mark(cell, digit) in position.boxed:
                    shapes.append(self._box(x, y, 0.38 * self.cell))
                elif position.strong or position.weak:  # a link through it would strike it out
                    ground = style.wash(_SHADED) if cell in shaded else WHITE
                    shapes.append(Path(ellipse(x, y, 0.42 * size, 0.52 * size), fill=ground))
                shapes.append(kind.at(str(digit), x, y, CENTRE))
        return shapes

    def _box(self, x: float, y: float, half: float) -> Path:
        square = rectangle(x - half, y - half, 2 * half, 2 * half)
        return Path(square, self.style.ink, self.style.line(0.7), WHITE, sharp=True)

    def links(self) -> list[Shape]:
        dash = (self._size / 3.5, self._size / 3.5)
        return [
            *(self._link(link, ()) for link in self.position.strong),
            *(self._link(link, dash) for link in self.position.weak),
        ]

    def _link(self, link: Link, dash: tuple[float, ...]) -> Path:
        """Bowed, to pass the digits between its ends; towards the middle, to stay on the grid."""
        a, b = (self._places[mark] for mark in link)
        x, y = between(a, b, 0.5)
        bow = min(0.3, 0.85 * self.cell / dist(a, b)) if link[0].cell != link[1].cell else 0
        across, down = (b[1] - a[1]) * bow, (a[0] - b[0]) * bow
        middle = [(span.start + span.stop) * self.cell / 2 for span in (self.columns, self.rows)]
        control = min((x + across, y + down), (x - across, y - down), key=lambda p: dist(p, middle))
        width = self.style.line(0.9 if dash else 1.2)
        return Path([("M", a), curve(a, control, b)], self.style.accent, width, dash=dash)

    def marks(self) -> list[Shape]:
        position, style, size = self.position, self.style, self._size
        shapes: list[Shape] = []
        for mark in position.marks:
            x, y = self._places[mark]
            if mark in position.ringed:
                ring = ellipse(x, y, _RING * size)
                shapes.append(Path(ring, style.accent, style.line(0.7), WHITE))
            elif mark in position.boxed:
                shapes.append(self._box(x, y, 0.52 * size))
            kind = style.type(
                "givens" if mark in position.ringed + position.boxed else "digits", size
            )
            shapes.append(kind.at(str(mark.digit), x, y, CENTRE))
            if mark in position.struck:
                reach = 0.46 * size
                stroke = line(x - reach, y + reach, x + reach, y - reach)
                colour = style.ink if style.black else style.answer
                shapes.append(Path(stroke, colour, max(style.hairline, size / 14)))
        return shapes
