"""The squares of a crossword, with their numbers and letters. Of the unused squares only those
that words enclose are drawn: shaded, or they would look like squares to write in.
"""

from collections.abc import Collection

from generator.crossword.model import Crossword
from layouts.colours import mix
from layouts.drawing import WHITE, Drawing, Path, Segment, Shape, line, rectangle
from layouts.figures.readers import is_for_children
from layouts.style import Style
from layouts.text.fonts import figure_height
from layouts.text.typeset import CENTRE

_LETTER = 0.6  # its size, as a share of the square
_LETTER_WIDTH = 0.92  # the most of a square's width that one may take
_USUAL_WIDTH = 0.8
_NUMBER, _CHILDS_NUMBER = (0.26, 11), (0.34, 14)  # a share of the square, and the most in points


def edge_width(style: Style) -> float:
    return max(style.line(1.5), 1.8 * style.hairline)


def least_square(puzzle: Crossword, style: Style) -> float:
    """That holds each of its letters in the smallest type. A syllable can be three ems wide."""
    return style.sizes.smallest * max(1.4, max(_widths(puzzle, style).values()) / _LETTER_WIDTH)


def least_numbered_square(style: Style) -> float:
    """That leaves room to write below a number."""
    return 1.3 * style.sizes.smallest + 6


def _widths(puzzle: Crossword, style: Style) -> dict[str, float]:
    em = style.type("givens", 1)
    return {letter: em.width(letter) for letter in dict.fromkeys(puzzle.letters) if letter}


def draw_grid(
    puzzle: Crossword, square: float, style: Style, filled: Collection[int], numbered: bool
) -> Drawing:
    """`filled` are the squares whose letters show, beside the givens."""
    edge = edge_width(style)

    def corner(cell: int) -> tuple[float, float]:
        row, column = divmod(cell, puzzle.columns)
        return edge / 2 + column * square, edge / 2 + row * square

    corners = {cell: corner(cell) for cell, letter in enumerate(puzzle.letters) if letter}
    inner, outer = _sides(puzzle, corners, square)
    shapes: list[Shape] = []
    shade = mix(style.ink, WHITE, 0.65)
    for cells, colour in ((corners, WHITE), (puzzle.givens, style.tint), (enclosed(puzzle), shade)):
        if areas := [s for cell in cells for s in rectangle(*corner(cell), square, square)]:
            shapes.append(Path(areas, fill=colour))
    shapes.append(Path(inner, style.ink, style.line(0.55), sharp=True))
    shapes.append(Path(outer, style.ink, min(edge, max(style.hairline, square / 11)), sharp=True))

    # Below its least size, as on a cover's card, the type shrinks and so is found illegible.
    smallest = style.sizes.smallest * min(1, square / least_numbered_square(style) + 1e-6)
    share, most = _CHILDS_NUMBER if is_for_children(style) else _NUMBER
    digits = style.type("digits", max(smallest, min(most, share * square)))
    inset = edge / 2 + max(0.7, 0.035 * square)
    tall = figure_height(digits.face[0]) * digits.size
    numbers = {word.cells[0]: word.number for word in puzzle.words if numbered}
    for cell, number in sorted(numbers.items()):
        x, y = corners[cell]
        shapes.append(digits.at(str(number), x + inset, y + inset + tall / 2))

    smallest = style.sizes.smallest * min(1, square / least_square(puzzle, style) + 1e-6)
    # The few widest syllables shrink alone, so that all the rest need not.
    widths = _widths(puzzle, style)
    size = square * min(_LETTER, _USUAL_WIDTH / sorted(widths.values())[len(widths) * 2 // 3])
    for cell in sorted({*filled, *puzzle.givens}):
        x, y = corners[cell]
        ems = widths[puzzle.letters[cell]]
        own, taken = max(smallest, min(size, _LETTER_WIDTH * square / ems)), 0.0
        number_end = inset + digits.width(str(numbers.get(cell, "")))
        if cell in numbers and number_end > (square - ems * own) / 2:  # it makes way
            taken = inset + 0.8 * tall
            own = max(smallest, min(own, 0.8 * (square - taken)))
        kind = style.type("givens" if cell in puzzle.givens else "digits", own)
        shapes.append(
            kind.at(puzzle.letters[cell], x + square / 2, y + (square + taken) / 2, CENTRE)
        )
    width, height = puzzle.columns * square + edge, puzzle.rows * square + edge
    return Drawing(shapes, width, height, (edge / 2, edge / 2, width - edge / 2, height - edge / 2))


def enclosed(puzzle: Crossword) -> list[int]:
    """The unused squares from which no way leads out between the words."""
    rows, columns = puzzle.rows, puzzle.columns
    unused = {divmod(cell, columns) for cell, letter in enumerate(puzzle.letters) if not letter}
    reached = [(r, c) for r, c in unused if r in (0, rows - 1) or c in (0, columns - 1)]
    unused.difference_update(reached)
    while reached:
        r, c = reached.pop()
        beside = unused & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        unused -= beside
        reached += beside
    return sorted(r * columns + c for r, c in unused)


def _sides(
    puzzle: Crossword, corners: dict[int, tuple[float, float]], square: float
) -> tuple[list[Segment], list[Segment]]:
    """Those between two squares, and those on the outline."""
    inner: list[Segment] = []
    outer: list[Segment] = []
    for cell, (x, y) in corners.items():
        column, right, bottom = cell % puzzle.columns, x + square, y + square
        (inner if cell - puzzle.columns in corners else outer).extend(line(x, y, right, y))
        (inner if column and cell - 1 in corners else outer).extend(line(x, y, x, bottom))
        if cell + puzzle.columns not in corners:
            outer += line(x, bottom, right, bottom)
        if column + 1 == puzzle.columns or cell + 1 not in corners:
            outer += line(right, y, right, bottom)
    return inner, outer
