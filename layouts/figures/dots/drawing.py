"""A dot-to-dot's lines, dots and labels, at a given length of its frame's longer side."""

from collections.abc import Sequence

from generator.dots.model import DOT_RADIUS, LINE_WIDTH, RING_RADIUS, DotsPuzzle
from layouts.drawing import WHITE, Path, Point, Segment, Shape, ellipse, polyline
from layouts.style import Style
from layouts.text.typeset import CENTRE


def _scaled(points: Sequence[Point], side: float) -> list[Point]:
    return [(x * side, y * side) for x, y in points]


def _pen(puzzle: DotsPuzzle, side: float, style: Style) -> float:
    """As bold as a pencil's line, and never wider than the labels leave room for."""
    return max(style.hairline, 0.75, min(LINE_WIDTH * puzzle.em, 0.004) * side)


def details(puzzle: DotsPuzzle, side: float, style: Style) -> list[Shape]:
    shapes: list[Shape] = []
    for patch in puzzle.inked:
        loops = [step for loop in patch for step in polyline(_scaled(loop, side), closed=True)]
        shapes.append(Path(loops, fill=style.ink, even_odd=True))
    if lines := [step for line in puzzle.lines for step in polyline(_scaled(line, side))]:
        shapes.append(Path(lines, style.ink, _pen(puzzle, side, style)))
    return shapes


def joined(puzzle: DotsPuzzle, side: float, style: Style, count: int | None = None) -> Path:
    """The whole line, or as far as this many dots."""
    steps: list[Segment] = polyline(_scaled(puzzle.dots[:count], side), closed=count is None)
    colour = style.ink if style.black else style.answer
    return Path(steps, colour, 1.5 * _pen(puzzle, side, style))


def dots(puzzle: DotsPuzzle, side: float, style: Style) -> list[Shape]:
    """The first has a ring round it."""
    em, points = puzzle.em * side, _scaled(puzzle.dots, side)
    pen = max(style.hairline, 0.75, 0.08 * em)
    ring = Path(ellipse(*points[0], RING_RADIUS * em - pen / 2), style.accent, pen, WHITE)
    return [ring, *(Path(ellipse(x, y, DOT_RADIUS * em), fill=style.ink) for x, y in points)]


def label_em(puzzle: DotsPuzzle, style: Style) -> float:
    """The puzzle's size of type, or less in a font too broad for the places of its labels."""
    unit = style.type("digits", 1)
    boxes = zip(puzzle.labels, puzzle.label_boxes)
    return min(puzzle.em, *((box[2] - box[0]) / unit.width(label) for label, box in boxes))


def labels(puzzle: DotsPuzzle, side: float, style: Style) -> list[Shape]:
    kind = style.type("digits", label_em(puzzle, style) * side)
    # Small letters and Tamil hang below the line, where digits do not.
    hangs = puzzle.counting == "small-letters" or puzzle.alphabet == "ta"
    lift = 0.09 * kind.size * hangs
    return [
        kind.at(label, (left + right) * side / 2, (top + bottom) * side / 2 - lift, CENTRE)
        for label, (left, top, right, bottom) in zip(puzzle.labels, puzzle.label_boxes)
    ]
