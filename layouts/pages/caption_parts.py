"""The pieces that captions are made of. One that is left out is empty, and takes no space."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from layouts.art.symbols import MARK_PITCH
from layouts.drawing import Group, Link, Shape
from layouts.pages.manuscript import Entry
from layouts.style import Style
from layouts.text.direction import is_rtl
from layouts.text.typeset import RIGHT, Paragraph, Type

WIDEST_PAGE = 888
WIDEST_SIGN = "W"


@dataclass(frozen=True)
class Piece:
    """Its top left is the origin."""

    shapes: Sequence[Shape] = ()
    width: float = 0
    height: float = 0


def abreast(*widths: float, gap: float) -> float:
    """The width of a row of those that are there."""
    return max(0, sum(width + gap for width in widths if width) - gap)


def words(kind: Type, text: str) -> Piece:
    if not text:
        return Piece()
    return Piece([kind.at(text, 0, kind.leading / 2)], kind.width(text), kind.leading)


def lines(block: Paragraph, from_right: bool = False) -> Piece:
    width = block.width
    if from_right or any(map(is_rtl, block.lines)):
        return Piece(block.at(width, 0, RIGHT), width, block.height)
    return Piece(block.at(0, 0), width, block.height)


def badge(entry: Entry, size: float, style: Style) -> Piece:
    return Piece(*style.design.badge(entry.label, size, style), 1.55 * size)


def marks(entry: Entry, size: float, style: Style) -> Piece:
    if not style.shows("levels"):
        return Piece()
    shapes = style.design.level_marks(entry.level, 0.5, size / 2, size, style)
    return Piece(shapes, (4 * MARK_PITCH + 1) * size + 1, size)


def link(kind: Type, text: str, page: int) -> Piece:
    piece = words(kind, text)
    if not text:
        return piece
    box = (0, (piece.height - kind.size) / 2, piece.width, (piece.height + kind.size) / 2)
    return Piece([*piece.shapes, Link(box, page)], piece.width, piece.height)


def pattern(code: str, sign: str = WIDEST_SIGN) -> str:
    """What the codes of all seeds have in common."""
    return re.sub("[^-]", sign, code)


def code_lines(kind: Type, code: str, limit: float) -> Piece:
    """Broken after hyphens. No code takes more lines than its `pattern`."""
    most = max(1, int((limit - kind.width("-")) / kind.width(WIDEST_SIGN)))
    rows: list[str] = []
    for group in re.findall(f"[^-]{{1,{most}}}-?|-", code):
        if rows and kind.width(rows[-1] + group) <= limit:
            rows[-1] += group
        else:
            rows.append(group)
    return lines(Paragraph(kind, tuple(rows)))


@dataclass(frozen=True)
class Measure:
    """Sets pieces across a width, from the side at which the book's lines start."""

    width: float
    from_right: bool

    def put(self, piece: Piece, start: float, top: float) -> list[Shape]:
        left = self.width - start - piece.width if self.from_right else start
        return [Group(piece.shapes, left, top)] if piece.shapes else []

    def row(
        self, first: Sequence[Piece], last: Sequence[Piece], middle: float, gap: float
    ) -> list[Shape]:
        """Some pieces at its start, and some at its end."""
        shapes = []
        end = self.width - abreast(*(piece.width for piece in last), gap=gap)
        for start, pieces in ((0.0, first), (end, last)):
            for piece in (piece for piece in pieces if piece.width):
                shapes += self.put(piece, start, middle - piece.height / 2)
                start += piece.width + gap
        return shapes
