"""Killer cages: a dashed outline just inside each, broken at its corner for the sum."""

from generator.sudoku.model import Rules
from layouts.drawing import WHITE, Path, Segment, Shape, moved, rectangle
from layouts.figures.strokes import Piece, strokes
from layouts.style import Style

SUM_SHARE = 0.29  # of a cell: the largest that a sum may be
INSET = 10  # hundredths of a cell, so that the ends of pieces are exactly equal


def has_room_for_sums(cell: float, style: Style) -> bool:
    """Small answers have none, and read better without cages at all."""
    return style.sizes.smallest <= SUM_SHARE * cell + 0.01


def draw_cages(rules: Rules, cell: float, origin: float, style: Style) -> list[Shape]:
    outlines: list[Segment] = []
    sums: list[Shape] = []
    kind = style.type("digits", max(style.sizes.smallest, 0.23 * cell))
    for cage in rules.cages if has_room_for_sums(cell, style) else ():
        squares = [(index % rules.size, index // rules.size) for index in sorted(cage.cells)]
        outlines += strokes(_inset_outline(squares))
        x, y = (origin + (n + 0.07) * cell for n in squares[0])
        total = str(cage.total)
        plate = rectangle(x, y, kind.width(total) + kind.size / 4, kind.size)
        sums += [
            Path(plate, fill=WHITE),
            kind.at(total, x + kind.size / 12, y + 0.45 * kind.size),
        ]
    dash = (max(1.5, cell / 14), max(1.2, cell / 20))
    dashed = moved(outlines, cell / 100, origin, origin)
    return [Path(dashed, style.ink, style.line(0.5), dash=dash, sharp=True), *sums]


def _inset_outline(squares: list[tuple[int, int]]) -> list[Piece]:
    pieces: list[Piece] = []
    for x, y in squares:
        for out_x, out_y in ((0, -1), (1, 0), (0, 1), (-1, 0)):
            if (x + out_x, y + out_y) in squares:
                continue
            ends = []
            for along_x, along_y in ((out_y, out_x), (-out_y, -out_x)):
                if (x + along_x, y + along_y) not in squares:
                    reach = 50 - INSET  # an outer corner
                elif (x + along_x + out_x, y + along_y + out_y) in squares:
                    reach = 50 + INSET  # an inner corner
                else:
                    reach = 50
                ends.append(
                    (
                        100 * x + 50 + out_x * (50 - INSET) + along_x * reach,
                        100 * y + 50 + out_y * (50 - INSET) + along_y * reach,
                    )
                )
            pieces.append((ends[0], ends[1]))
    return pieces
