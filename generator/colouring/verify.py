"""Checks a colouring page with its own geometry and arithmetic.

A label's box lies wholly inside its patch if its centre does and no edge of the patch enters it.
It is also widened by the pen's reach and tried against every line of the page, so that no ink
touches it.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from generator.colouring.model import (
    CRAYONS,
    LABEL_AIR,
    LABEL_HEIGHT,
    MINUS,
    PLUS,
    SIGN_WIDTH,
    TIMES,
    Colouring,
    Label,
    Line,
    Point,
)
from generator.errors import require

_Box = tuple[float, float, float, float]
_SUM = re.compile(f"([0-9]+)([{PLUS}{MINUS}{TIMES}])([0-9]+)")
# By level: the signs, and the largest number in a sum or its result.
_TAUGHT = ((PLUS, 5), (PLUS, 10), (PLUS + MINUS, 10), (PLUS + MINUS, 20), (TIMES, 100))
_THINNEST = 0.003
_ROUNDING = 2e-4
_PEN_REACH = 0.35  # of its width, along each axis: the square that a round pen is sure to cover


def verify(puzzle: Colouring) -> None:
    width, height = (side / max(puzzle.size) for side in puzzle.size)
    loops = [loop for patch in puzzle.patches for loop in patch.loops]
    require(len(puzzle.lines) > 1, "there is nothing to colour")
    # Within a closed frame, every area is closed.
    require(puzzle.lines[0][0] == puzzle.lines[0][-1], "the frame is not closed")
    require(puzzle.pen >= _THINNEST, "its lines are not bold")
    for line in (*loops, *puzzle.lines, *puzzle.inked):
        left, top, right, bottom = _bounds(line)
        require(min(left, top, width - right, height - bottom) >= 0, "a line leaves the picture")
    if puzzle.style == "plain":
        require(not puzzle.areas and not puzzle.key, "a plain picture has labels or a key")
        return
    _check_key(puzzle)
    _check_places(puzzle)


def _check_key(puzzle: Colouring) -> None:
    colours = {entry.number: entry.colour for entry in puzzle.key}
    require(len(set(colours.values())) == len(puzzle.key), "the key repeats a number or a colour")
    require(set(colours.values()) <= set(CRAYONS), "the key has a colour that no crayon has")
    for area in puzzle.areas:
        require(0 <= area.patch < len(puzzle.patches), f"{area.label} belongs to no area")
        require(
            colours.get(_result(area.label, puzzle))
            == area.colour
            == puzzle.patches[area.patch].colour,
            f"the key gives {area.label} another colour than the answer does",
        )
    require(puzzle.areas, "no area has a label")
    require({a.colour for a in puzzle.areas} == set(colours.values()), "a key colour is not used")
    labelled = {area.patch for area in puzzle.areas}
    for number, patch in enumerate(puzzle.patches):
        require(patch.given or number in labelled, "an area has neither a label nor its colour")
        require(not (patch.given and number in labelled), "a coloured area has a label")


def _result(label: str, puzzle: Colouring) -> int:
    if puzzle.style == "numbers":
        require(label.isdecimal(), f"{label} is not a number")
        return int(label)
    require(match := _SUM.fullmatch(label), f"{label} is not a sum")
    assert match
    first, sign, second = int(match[1]), match[2], int(match[3])
    result = {PLUS: first + second, MINUS: first - second, TIMES: first * second}[sign]
    signs, largest = _TAUGHT[int(puzzle.rating) - 1]
    require(result >= 0, f"{label} is negative")
    require(sign in signs and max(first, second, result) <= largest, f"{label} is past its level")
    return result


def _check_places(puzzle: Colouring) -> None:
    strokes = [*puzzle.lines, *((*loop, loop[0]) for loop in puzzle.inked)]
    bounded = [(_bounds(stroke), stroke) for stroke in strokes]
    boxes: list[_Box] = []
    for area in puzzle.areas:
        centre, name = (area.x, area.y), area.label
        require(area.size >= 1 / max(puzzle.size) - _ROUNDING, f"{name} is set too small")
        require(_holds(puzzle.patches[area.patch].loops, centre), f"{name} is not in its own area")
        require(not _holds(puzzle.inked, centre), f"{name} is on solid ink")
        clear = _box(area, _PEN_REACH * puzzle.pen)
        near = (stroke for extent, stroke in bounded if _overlap(extent, clear))
        require(not any(_enters(stroke, clear) for stroke in near), f"{name} touches a line")
        box = _box(area, 0)
        edges = ((*loop, loop[0]) for loop in puzzle.patches[area.patch].loops)
        require(not any(_enters(edge, box) for edge in edges), f"{name} is larger than its area")
        require(not any(_overlap(box, other) for other in boxes), f"{name} touches another label")
        boxes.append(box)


def _box(area: Label, margin: float) -> _Box:
    across = (len(area.label) * SIGN_WIDTH + LABEL_AIR) * area.size / 2 + margin
    down = LABEL_HEIGHT * area.size / 2 + margin
    return area.x - across, area.y - down, area.x + across, area.y + down


def _bounds(points: Iterable[Point]) -> _Box:
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs), max(ys)


def _overlap(a: _Box, b: _Box) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


def _holds(loops: Iterable[Line], point: Point) -> bool:
    x, y = point
    return sum(crossing > x for loop in loops for crossing in _crossings(loop, y)) % 2 == 1


def _crossings(loop: Line, y: float) -> Iterator[float]:
    for (x0, y0), (x1, y1) in pairwise((*loop, loop[0])):
        if (y0 > y) != (y1 > y):
            yield x0 + (y - y0) * (x1 - x0) / (y1 - y0)


def _enters(stroke: Line, box: _Box) -> bool:
    """A segment misses a box only if it is wholly to one side, or has all four corners on one
    side of itself."""
    left, top, right, bottom = box
    for (x0, y0), (x1, y1) in pairwise(stroke):
        if (y0 < top > y1) or (y0 > bottom < y1) or (x0 < left > x1) or (x0 > right < x1):
            continue
        sides = [
            (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
            for x in (left, right)
            for y in (top, bottom)
        ]
        if min(sides) <= 0 <= max(sides):
            return True
    return False
