"""The squares of a grid, or of a part of one, and what is written in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from layouts.drawing import Path, Point, Segment, Shape, line, rectangle
from layouts.figures.readers import is_large_print
from layouts.style import Style
from layouts.text.typeset import CENTRE

MARK_PITCH = 0.86  # from one pencil mark to the next, in ems


@dataclass(frozen=True)
class Writing:
    """What stands in the squares, by cell."""

    givens: Mapping[int, int] = field(default_factory=dict)
    found: Mapping[int, int] = field(default_factory=dict)
    shaded: Sequence[int] = ()
    marks: Mapping[int, Sequence[int]] = field(default_factory=dict)  # pencil marks
    struck: Mapping[int, Sequence[int]] = field(default_factory=dict)  # those of them that can go

    @property
    def marks_width(self) -> float:
        """Of the square that holds its longest row of pencil marks, in ems."""
        return MARK_PITCH * max(map(len, self.marks.values()), default=0) + 0.5


def written(
    givens: Sequence[int],
    solution: Sequence[int],
    filled: Sequence[int],
    shaded: Sequence[int] = (),
) -> Writing:
    """The givens, and the answers of the `filled` cells."""
    printed = {cell: digit for cell, digit in enumerate(givens) if digit}
    return Writing(printed, {c: solution[c] for c in filled if c not in printed}, shaded)


@dataclass(frozen=True)
class Squares:
    columns: int
    side: float
    pitch: float  # from one square to the next
    edge: float  # from the drawing's top left to the first square's
    style: Style

    def at(self, cell: int, across: float = 0.5, down: float = 0.5) -> Point:
        row, column = divmod(cell, self.columns)
        return (
            self.edge + column * self.pitch + across * self.side,
            self.edge + row * self.pitch + down * self.side,
        )

    def outlines(self, cells: Sequence[int]) -> list[Segment]:
        return [part for c in cells for part in rectangle(*self.at(c, 0, 0), self.side, self.side)]

    def shading(self, writing: Writing) -> list[Shape]:
        tint = Path(self.outlines(writing.shaded), fill=self.style.wash(0.2))
        return [tint] if writing.shaded else []

    def digits(self, writing: Writing, size: float, down: float = 0.5) -> list[Shape]:
        """In reading order. Among digits that were found, givens are bold in any design."""
        style, digits = self.style, {**writing.found, **writing.givens}
        bold = writing.found or is_large_print(style)
        given = style.type("givens", size) if bold else style.design.given_type(size, style)
        found = style.design.found_type(size, style)
        return [
            (given if cell in writing.givens else found).at(
                str(digits[cell]), *self.at(cell, down=down), CENTRE
            )
            for cell in sorted(digits)
        ]

    def marks(self, writing: Writing, down: float = 0.5) -> list[Shape]:
        style, shapes = self.style, list[Shape]()
        size = max(style.sizes.smallest, self.side / max(3.4, writing.marks_width))
        for cell, marks in writing.marks.items():
            middle, y = self.at(cell, down=down)
            for place, digit in enumerate(marks):
                x = middle + (place - (len(marks) - 1) / 2) * MARK_PITCH * size
                struck = digit in writing.struck.get(cell, ())
                kind = style.type("digits" if struck else "givens", size)
                shapes.append(kind.at(str(digit), x, y, CENTRE))
                if struck:
                    stroke = line(x - 0.36 * size, y + size / 2, x + 0.36 * size, y - size / 2)
                    colour = style.ink if style.black else style.answer
                    shapes.append(Path(stroke, colour, max(style.hairline, size / 14)))
        return shapes
