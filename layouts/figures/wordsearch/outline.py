"""The smooth line round a shaped grid.

Every letter is joined to its eight neighbours, which turns steps into slopes. Growing that web too
far and shrinking it back closes the gaps within it, and leaves each letter the same clearance.
"""

from functools import lru_cache
from itertools import pairwise
from math import dist

from generator.outlines.areas import beside, inside
from layouts.drawing import Point, Segment, between, polyline
from layouts.figures.maze.shore import stepped
from layouts.figures.wordsearch.measures import SHAPE_PAD

_TOO_FAR = 0.25  # squares
_SMOOTHING = 36  # rounds
_CLEAR = 0.52  # squares, that smoothing must leave round the middle of a letter


@lru_cache(maxsize=32)
def outline_of(columns: int, filled: tuple[bool, ...]) -> list[Segment]:
    """In squares, from the grid's top left."""
    centres = [(n % columns + 0.5, n // columns + 0.5) for n, used in enumerate(filled) if used]
    known = set(centres)
    web = [
        [(x, y), other]
        for x, y in centres
        for other in ((x, y), (x + 1, y), (x - 1, y + 1), (x, y + 1), (x + 1, y + 1))
        if other in known
    ]
    area = beside(web, 0.5 + SHAPE_PAD + _TOO_FAR).grown(-_TOO_FAR)
    clear = beside(web, _CLEAR)
    smooth = [_smoothed(loop) for loop in area.loops()]
    loops = (inside(*smooth) | clear).loops()
    return [segment for loop in loops if len(loop) > 2 for segment in polyline(loop, closed=True)]


def _smoothed(loop: list[Point]) -> list[Point]:
    """At even steps, or the many points of a corner would hold it in place."""
    fine = stepped([*loop, loop[0]], 0.04)
    points, gone = [fine[0]], 0.0
    for before, point in pairwise(fine):
        if (gone := gone + dist(before, point)) >= 0.2:
            points.append(point)
            gone = 0
    for _ in range(_SMOOTHING):
        trios = zip([points[-1], *points], points, [*points[1:], points[0]])
        points = [between(b, between(a, c, 0.5), 0.6) for a, b, c in trios]
    return points
