"""Checks a dot-to-dot by plain measuring, pair by pair. It shares no geometry with its maker."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from math import dist, hypot

from generator.dots.model import (
    DOT_RADIUS,
    LABEL_HEIGHT,
    LEAST_GAP,
    LINE_WIDTH,
    RING_RADIUS,
    Box,
    DotsPuzzle,
    Line,
)
from generator.errors import require

_Point = tuple[float, float]
_STEPS = {"ones": 1, "twos": 2, "fives": 5, "tens": 10}
_FIRST_LETTERS = {"ru": "А", "uk": "А", "el": "Α", "ta": "அ"}
# Letters that are recited straight after another, wherever Unicode has them.
_AFTER = dict(zip("ÑЁĄĆĘŁŃÓŚŹŻҐЄІЇ", "NЕACELNOSZŹГЕИІ"))
_TAMIL = "அஆஇஈஉஊஎஏஐஒஓஔகஙசஞடணதநபமயரலவழளறன"


def verify(puzzle: DotsPuzzle) -> None:
    dots = puzzle.dots
    require(len(dots) >= 3, "there are too few dots")
    require(len(dots) == len(puzzle.labels) == len(puzzle.label_boxes), "a dot lacks its label")
    require(max(puzzle.width, puzzle.height) == 1, "the frame's longer side is not 1")
    corners = [corner for box in puzzle.label_boxes for corner in (box[:2], box[2:])]
    for x, y in (*dots, *corners, *(point for line in puzzle.lines for point in line)):
        require(0 <= x <= puzzle.width and 0 <= y <= puzzle.height, "something leaves the frame")
    _check_order(puzzle)
    nearest = min(dist(a, b) for a, b in combinations(dots, 2))
    require(nearest * puzzle.size >= LEAST_GAP, "two dots are too close")
    joins = list(pairwise((*dots, dots[0])))
    for (a, b), (c, d) in combinations(joins, 2):
        require(a == d or b == c or not _meet(a, b, c, d), "the joined line crosses itself")
    _check_labels(puzzle)
    _check_lines(puzzle)


def _check_order(puzzle: DotsPuzzle) -> None:
    labels = puzzle.labels
    if step := _STEPS.get(puzzle.counting):
        wanted = tuple(map(str, range(step, step * len(labels) + 1, step)))
        require(labels == wanted, "the numbers are out of order")
        return
    first = _FIRST_LETTERS.get(puzzle.alphabet, "A")
    ranks = [_rank(label.upper()) for label in labels]
    rising = labels[0].upper() == first and all(a < b for a, b in pairwise(ranks))
    require(rising, "the letters are out of order")


def _rank(letter: str) -> float:
    if letter in _AFTER:
        return _rank(_AFTER[letter]) + 0.25
    return _TAMIL.index(letter) if letter in _TAMIL else ord(letter)


def _check_labels(puzzle: DotsPuzzle) -> None:
    em = puzzle.em
    for a, b in combinations(puzzle.label_boxes, 2):
        require(a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1], "two labels touch")
    for own, (box, label) in enumerate(zip(puzzle.label_boxes, puzzle.labels)):
        width, height = box[2] - box[0], box[3] - box[1]
        fits = width > 0.6 * em * len(label) and height > 0.97 * LABEL_HEIGHT * em
        require(fits, "a label's place is too small")
        middle = box[0] + width / 2, box[1] + height / 2
        own_middle, own_edge = dist(middle, puzzle.dots[own]), _off(puzzle.dots[own], box)
        require(own_edge < 1.2 * em, "a label is far from its dot")
        for other, dot in enumerate(puzzle.dots):
            if (apart := dist(middle, dot)) > 2 * (width + height + em):
                continue
            edge = _off(dot, box)
            require(edge > (DOT_RADIUS if other else RING_RADIUS) * em, "a label touches a dot")
            is_farther = edge > 1.1 * own_edge and apart > 1.1 * own_middle
            require(other == own or is_farther, "a label is not nearest to its own dot")


def _check_lines(puzzle: DotsPuzzle) -> None:
    pad = LINE_WIDTH * puzzle.em / 2
    boxes = [(a - pad, b - pad, c + pad, d + pad) for a, b, c, d in puzzle.label_boxes]
    for line in _all_lines(puzzle):
        xs, ys = zip(*line)
        x0, y0, x1, y1 = min(xs), min(ys), max(xs), max(ys)
        for left, top, right, bottom in boxes:
            if right < x0 or x1 < left or bottom < y0 or y1 < top:
                continue
            frame = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
            for a, b in pairwise(line):
                within = left <= a[0] <= right and top <= a[1] <= bottom
                touches = within or any(_meet(a, b, c, d) for c, d in pairwise(frame))
                require(not touches, "a label touches a line")
    for patch in puzzle.inked:
        require(not any(_is_within(box[:2], patch) for box in boxes), "a label lies in solid ink")


def _all_lines(puzzle: DotsPuzzle) -> Iterator[Line]:
    """In short pieces, of which most are plainly far from any label."""
    loops = [puzzle.dots, *(loop for patch in puzzle.inked for loop in patch)]
    for line in (*puzzle.lines, *((*loop, loop[0]) for loop in loops)):
        for start in range(0, len(line) - 1, 4):
            yield line[start : start + 5]


def _is_within(point: _Point, loops: Sequence[Line]) -> bool:
    x, y = point
    edges = (edge for loop in loops for edge in pairwise((*loop, loop[0])))
    passed = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in edges
    )
    return passed % 2 == 1


def _off(point: _Point, box: Box) -> float:
    x, y = point
    return hypot(x - min(max(x, box[0]), box[2]), y - min(max(y, box[1]), box[3]))


def _meet(a: _Point, b: _Point, c: _Point, d: _Point) -> bool:
    """Whether two straight lines have a point in common. Parallel ones never have."""
    ux, uy, vx, vy = b[0] - a[0], b[1] - a[1], d[0] - c[0], d[1] - c[1]
    if abs(turn := ux * vy - uy * vx) < 1e-12:
        return False
    wx, wy = c[0] - a[0], c[1] - a[1]
    return 0 <= (wx * vy - wy * vx) / turn <= 1 and 0 <= (wx * uy - wy * ux) / turn <= 1
