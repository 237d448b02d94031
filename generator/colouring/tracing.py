"""A scene as one piece of line art, and the cells that its lines enclose.

A cell is whatever the ink leaves in one piece, at the width at which it is printed. So it is what
a child sees, even where a bold line pinches one of the picture's areas in two.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from generator.colouring.model import Line, Point
from generator.outlines.areas import Area, beside, inside, union
from generator.outlines.geometry import bounds, heading
from generator.outlines.plate import Plate
from generator.outlines.polylines import in_steps, runs, simplified
from generator.scenes.model import Scene, Thing

UNIT = 10  # the longer side, at which an `Area` rounds corners finely enough
WALL = 0.4  # of a pen, from a line's middle to a cell: its colour ends under the ink
_CORNER = 0.03 * UNIT
_STEP = 0.01 * UNIT
_TOLERANCE = 0.0002 * UNIT
_WHITE = "#ffffff"


class Band(NamedTuple):
    """A part of the backdrop, in the scene's units. A closed line ends with its first point."""

    line: Line
    colour: str | None


class Source(NamedTuple):
    """Where a cell may take its colour from."""

    loops: Sequence[Sequence[Point]]
    colour: str
    thing: int  # its place among the things and then the scenery; -1 for the backdrop


class Cell(NamedTuple):
    area: Area
    size: float
    colour: str
    thing: int


@dataclass(frozen=True)
class Tracing:
    """In lengths of which the longer side has UNIT."""

    frame: Sequence[Point]
    lines: Sequence[Sequence[Point]]
    inked: Sequence[Sequence[Point]]
    sources: Sequence[Source]  # from front to back


def traced(
    scene: Scene, backdrop: Sequence[Band], plates: Mapping[str, Plate], pen: float
) -> Tracing:
    frame = _frame(scene.width * UNIT, scene.height * UNIT, 0.6 * pen * UNIT)
    lines: list[Sequence[Point]] = [frame]
    inked: list[Sequence[Point]] = []
    sources: list[Source] = []
    covers = []
    for number, thing in enumerate((*scene.things, *scene.scenery)):
        plate = plates[thing.picture]
        lines += _placed((line.points for line in plate.lines), thing, plate)
        inked += _placed((loop for ink in plate.inked for loop in ink), thing, plate)
        sources += [Source(_placed(a.loops, thing, plate), a.colour, number) for a in plate.areas]
        body = _placed(plate.silhouette or [plate.outline], thing, plate)
        sources.append(Source(body, _WHITE, number))  # what is left is the glint in an eye
        covers.append(inside(*body))
    free, covered = inside(frame), union(covers)

    def is_seen(point: Point) -> bool:
        return free.holds(point) and not covered.holds(point)

    for band in reversed(backdrop):
        line = [(x * UNIT, y * UNIT) for x, y in band.line]
        pieces = list(runs(in_steps(line, _STEP), is_seen))
        if any(
            abs(x - band.line[-1][0]) + abs(y - band.line[-1][1]) < 1e-6 for x, y in scene.strings
        ):
            # A string ends where it meets its thing, and does not show again through a ring.
            pieces = [piece for piece in pieces if piece[0]][:1]
        lines += [simplified(piece, _TOLERANCE) for shows, piece in pieces if shows]
        if band.colour:
            sources.append(Source([line], band.colour, -1))
            free -= inside(line)
    return Tracing(frame, lines, inked, sources)


def cells_of(tracing: Tracing, pen: float) -> list[Cell]:
    """The largest first."""
    paper = (
        inside(tracing.frame) - beside(tracing.lines, WALL * pen * UNIT) - inside(*tracing.inked)
    )
    boxes = [bounds([p for loop in source.loops for p in loop]) for source in tracing.sources]
    areas: dict[int, Area] = {}

    def source_at(point: Point) -> int:
        for number, (left, top, right, bottom) in enumerate(boxes):
            if left <= point[0] <= right and top <= point[1] <= bottom:
                if number not in areas:
                    areas[number] = inside(*tracing.sources[number].loops)
                if areas[number].holds(point):
                    return number
        return len(boxes) - 1

    cells = []
    for size, piece in sorted(((p.size, p) for p in paper.pieces()), key=lambda pair: -pair[0]):
        if size > (pen * UNIT) * (pen * UNIT) / 4:
            votes = [source_at(point) for point in _well_inside(piece.loops())]
            source = tracing.sources[max(votes, key=votes.count)]
            cells.append(Cell(piece, size, source.colour, source.thing))
    return cells


def _well_inside(loops: Sequence[Sequence[Point]]) -> Iterator[Point]:
    """At three heights, the middle of the widest stretch."""
    _, top, _, bottom = bounds(list(loops[0]))
    edges = [edge for loop in loops for edge in pairwise([*loop, loop[0]])]
    for share in (0.5, 0.3, 0.7):
        y = top + share * (bottom - top)
        xs = sorted(
            a + (y - b) * (c - a) / (d - b) for (a, b), (c, d) in edges if (b > y) != (d > y)
        )
        left, right = max(zip(xs[::2], xs[1::2]), key=lambda span: span[1] - span[0])
        yield (left + right) / 2, y


def stored(lines: Iterable[Sequence[Point]]) -> tuple[Line, ...]:
    """As fractions of the longer side, to four places."""
    scale = 10_000 / UNIT
    return tuple(
        tuple((round(x * scale) / 10_000, round(y * scale) / 10_000) for x, y in line)
        for line in lines
    )


def _placed(lines: Iterable[Sequence[Point]], thing: Thing, plate: Plate) -> list[list[Point]]:
    down = UNIT * thing.size / plate.width
    across = -down if thing.flipped else down
    left, top = UNIT * thing.x - across * plate.width / 2, UNIT * thing.y - down * plate.height / 2
    return [[(left + across * x, top + down * y) for x, y in line] for line in lines]


def _frame(width: float, height: float, inset: float) -> list[Point]:
    near = inset + _CORNER
    centres = (
        (width - near, near),
        (width - near, height - near),
        (near, height - near),
        (near, near),
    )
    points = []
    for quarter, (x, y) in enumerate(centres):
        for step in range(9):
            across, down = heading((8 * quarter + step) / 32)
            points.append((x + _CORNER * across, y + _CORNER * down))
    return [*points, points[0]]
