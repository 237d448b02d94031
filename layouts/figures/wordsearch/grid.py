"""The grid of letters in its frame, the rings of the answer, and the sign of the directions."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, degrees, dist, hypot

from generator.wordsearch.model import STEPS, Wordsearch
from layouts.colours import mix
from layouts.drawing import (
    WHITE,
    Box,
    Group,
    Path,
    Point,
    Segment,
    Shape,
    arrow,
    moved,
    rectangle,
)
from layouts.figures.readers import is_for_children, is_large_print
from layouts.figures.wordsearch.measures import PAD, SHAPE_PAD, SIGN, letter_size
from layouts.style import Style
from layouts.text.typeset import CENTRE, Type
from layouts.transforms import moving, scaling, turning

RING = 0.42  # squares, from a word's middle line to its ring


def frame_width(style: Style, answer: bool) -> float:
    return style.line(0.8 if answer else 1.3)


def span(puzzle: Wordsearch, answer: bool) -> Point:
    """Its width and height in squares, with all but the line of the frame."""
    pad = _pad(puzzle, answer)
    return puzzle.columns + 2 * pad, puzzle.rows + 2 * pad + (0 if answer else _foot(puzzle))


def _pad(puzzle: Wordsearch, answer: bool) -> float:
    return SHAPE_PAD if not all(puzzle.letters) else 0.1 if answer else PAD


def _foot(puzzle: Wordsearch) -> float:
    """A shape has no straight edge for the sign to sit on."""
    return SIGN if all(puzzle.letters) else 1.9 * SIGN


@dataclass(frozen=True)
class LetterGrid:
    """With its frame's top left at the origin."""

    puzzle: Wordsearch
    square: float
    style: Style
    answer: bool
    syllables: bool

    @property
    def size(self) -> Point:
        (across, down), edge = span(self.puzzle, self.answer), frame_width(self.style, self.answer)
        return across * self.square + edge, down * self.square + edge

    @property
    def box(self) -> Box:
        puzzle, square = self.puzzle, self.square
        inset = _pad(puzzle, self.answer) * square + frame_width(self.style, self.answer) / 2
        return inset, inset, inset + puzzle.columns * square, inset + puzzle.rows * square

    def shapes(self) -> list[Shape]:
        inset, columns, square = self.box[0], self.puzzle.columns, self.square
        centres = [
            (inset + (cell % columns + 0.5) * square, inset + (cell // columns + 0.5) * square)
            for cell in range(len(self.puzzle.letters))
        ]
        marks = self._rings(centres) if self.answer else self._sign()
        return [self._frame(), *marks, *self._letters(centres)]

    def _frame(self) -> Path:
        puzzle, style, square = self.puzzle, self.style, self.square
        edge, pad = frame_width(style, self.answer), _pad(puzzle, self.answer)
        if all(puzzle.letters):
            width, height = (puzzle.columns + 2 * pad) * square, (puzzle.rows + 2 * pad) * square
            outline = style.design.plate(edge / 2, edge / 2, width, height, 0.45 * square)
            return Path(outline, style.accent, edge, sharp=True)
        from layouts.figures.wordsearch.outline import outline_of  # Clipper is slow to load

        filled = tuple(map(bool, puzzle.letters))
        outline = moved(outline_of(puzzle.columns, filled), square, self.box[0], self.box[1])
        if is_for_children(style) and not (self.answer or style.black):
            return Path(outline, style.accent, edge, style.tint, even_odd=True)
        return Path(outline, style.accent, edge)

    def _letters(self, centres: Sequence[Point]) -> list[Shape]:
        style, size = self.style, letter_size(self.square, self.style, self.answer, self.syllables)
        plain, kinds = style.type("digits", size), dict[int, Type]()
        if self.answer:
            kinds |= dict.fromkeys(self.puzzle.message_cells, plain)
            for word in self.puzzle.words:
                kinds |= dict.fromkeys(word.cells, style.type("givens", size))
            quiet = 0.3 if is_large_print(style) else 0.42
            plain = style.type("digits", size, mix(style.ink, WHITE, quiet))
        return [
            fitted(kinds.get(cell, plain), letter, *centres[cell], 0.9 * self.square)
            for cell, letter in enumerate(self.puzzle.letters)
            if letter
        ]

    def _rings(self, centres: Sequence[Point]) -> list[Shape]:
        """All the tints lie under all the lines, so that no ring is broken where words cross."""
        style = self.style
        radius = self.square * (0.46 if self.syllables or is_large_print(style) else RING)
        rings = [
            _ring(centres[word.cells[0]], centres[word.cells[-1]], radius)
            for word in self.puzzle.words
        ]
        colour = style.ink if style.black else style.answer
        width = max(style.hairline, 0.6, min(1.5, self.square / 22))
        tints = [Path(ring, fill=style.tint) for ring in rings]
        return [*tints, *(Path(ring, colour, width) for ring in rings)]

    def _sign(self) -> list[Shape]:
        style, square, (width, height) = self.style, self.square, self.size
        steps = [step for name, step in STEPS.items() if name in self.puzzle.directions]
        tall = min(0.72 * square, 22, 0.8 * width / (len(steps) + 0.6))
        wide, edge = tall * (len(steps) + 0.6), frame_width(style, self.answer)
        middle = height - edge / 2 - (SIGN - 0.04) * square
        plate = style.design.plate((width - wide) / 2, middle - tall / 2, wide, tall, tall / 2)
        shapes: list[Shape] = [Path(plate, style.accent, style.line(0.7), WHITE, sharp=True)]
        for place, (across, down) in enumerate(steps):
            x, reach = (width - wide) / 2 + (place + 0.8) * tall, 0.31 * tall / hypot(across, down)
            tail = x - across * reach, middle - down * reach
            tip = x + across * reach, middle + down * reach
            shapes += arrow(tail, tip, style.line(tall / 18), 0.3 * tall, style.accent)
        return shapes


def fitted(kind: Type, letter: str, x: float, y: float, width: float) -> Shape:
    """Centred. One that is too wide is condensed, so that all stay of one height."""
    if (own := kind.width(letter)) <= width:
        return kind.at(letter, x, y, CENTRE)
    return Group([kind.at(letter, 0, 0, CENTRE)], x, y, transform=scaling(width / own, 1))


def _ring(first: Point, last: Point, radius: float) -> list[Segment]:
    angle = degrees(atan2(last[1] - first[1], last[0] - first[0]))
    placing = turning(angle).then(moving(*first))
    level = rectangle(-radius, -radius, dist(first, last) + 2 * radius, 2 * radius, radius)
    return [
        (verb, tuple(n for x, y in zip(row[::2], row[1::2]) for n in placing.apply(x, y)))
        for verb, row in level
    ]
