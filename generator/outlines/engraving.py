"""From a picture's lines and solid parts to its plate. Here the longer side is 100 long.

An area is whatever the lines leave in one piece, so it is closed however the picture was drawn."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from generator.outlines.areas import Area, beside, inside
from generator.outlines.geometry import Point, bounds
from generator.outlines.plate import Line, Loop, Patch, Plate
from generator.outlines.polylines import gap, in_steps, length, runs, simplified

SIDE = 100
STEP = 0.98  # the longest on an outline
TOLERANCE = 0.02  # by which a line may stray when it loses points
CUT = 0.2  # how far an area stays from the middle of a line
TOUCHING = 0.5  # half the gap between parts that their lines close
HAIR = 0.5  # half the width of what is too thin for the outline
NEAR_OUTLINE = 0.45
LEAST_RUN = 2.0  # along the outline; a shorter one is the end of an inner line
LEAST_RADIUS = 0.25  # a thinner area is hidden by its lines


def engraved(
    name: str,
    size: Point,
    body: Area,
    lines: Sequence[Sequence[Point]],
    ink: Area,
    colour_at: Callable[[Point, float], str | None],
) -> Plate:
    """`colour_at` is given a circle, and gives None if that is in no area, as an eye's glint is."""
    outline = outline_of(body)
    lines = [simplified(line, TOLERANCE) for line in lines]
    patches = []
    for piece in (body - ink - beside(lines, CUT)).pieces():
        loops = [simplified([*loop, loop[0]], TOLERANCE) for loop in piece.loops()]
        centre, radius = _widest_circle(loops)
        if radius >= LEAST_RADIUS and (colour := colour_at(centre, radius)):
            area = round(piece.size / (SIDE * SIDE), 7)
            rings = tuple(_scaled(loop[:-1]) for loop in loops if len(loop) > 3)
            patches.append(
                Patch(rings, colour, area, _scaled([centre])[0], round(radius / SIDE, 5))
            )
    band = beside([outline], NEAR_OUTLINE)
    return Plate(
        name,
        *_scaled([size])[0],
        _scaled(in_steps(outline, STEP)[:-1]),
        tuple(sorted(patches, key=lambda patch: (-patch.size, patch.centre))),
        tuple(piece for line in lines for piece in flagged(line, band)),
        tuple(_rings(piece) for piece in ink.pieces() if piece.size > CUT * CUT),
        _rings(body),
    )


def outline_of(body: Area) -> list[Point]:
    """It ends with its first point. Mitres keep the points of a star."""
    joined = body | body.grown(TOUCHING).grown(-TOUCHING, pointed=True)
    solid = Area([piece.outlines[0] for piece in joined.pieces()])
    plump = solid.grown(-HAIR).grown(HAIR + TOLERANCE, pointed=True) & solid
    loop = max(plump.pieces() or solid.pieces(), key=lambda piece: piece.size).loops()[0]
    first = loop.index(min(loop, key=lambda point: point[::-1]))
    return simplified(loop[first:] + loop[: first + 1], TOLERANCE)


def flagged(line: Sequence[Point], band: Area) -> list[Line]:
    pieces: list[tuple[bool, list[Point]]] = []
    found = runs(in_steps(line, STEP), band.holds)
    for near, points in found:
        along = near and (len(found) == 1 or length(points) >= LEAST_RUN)
        if pieces and pieces[-1][0] == along:
            pieces[-1][1].extend(points[1:])
        else:
            pieces.append((along, points))
    return [Line(_scaled(simplified(points, TOLERANCE / 10)), along) for along, points in pieces]


def _widest_circle(loops: Sequence[Sequence[Point]]) -> tuple[Point, float]:
    """Its centre is the last place left as the area shrinks. The radius is then measured."""
    left, top, right, bottom = bounds(list(loops[0]))
    core = inside(*(simplified(loop, 4 * TOLERANCE) for loop in loops))
    step = min(right - left, bottom - top) / 4
    while step > 2 * TOLERANCE:
        if (smaller := core.grown(-step)).outlines:
            core = smaller
        step /= 2
    if not (pieces := core.pieces()):
        return loops[0][0], 0.0
    rim = max(pieces, key=lambda piece: piece.size).loops()[0]
    left, top, right, bottom = bounds(rim)
    middle = (left + right) / 2, (top + bottom) / 2
    centre = middle if core.holds(middle) else min(rim, key=lambda at: gap(at, middle, middle))
    return centre, min(gap(centre, a, b) for loop in loops for a, b in pairwise(loop))


def _rings(area: Area) -> tuple[Loop, ...]:
    loops = (simplified([*loop, loop[0]], TOLERANCE)[:-1] for loop in area.loops())
    return tuple(_scaled(loop) for loop in loops if len(loop) > 2)


def _scaled(points: Iterable[Point]) -> Loop:
    return tuple((round(x / SIDE, 5), round(y / SIDE, 5)) for x, y in points)
