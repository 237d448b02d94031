"""A plate as sets of pixels, fine enough that a square of the largest grid has several."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from generator.outlines.geometry import Point
from generator.outlines.plane import Plane
from generator.outlines.plate import Plate

SIDE = 180
SYMMETRY = 0.035  # the share of the body that its mirror image may miss
INNER_SYMMETRY = 0.1  # and of the pixels that may change colour

Colour = tuple[int, int, int]


@dataclass(frozen=True, eq=False)
class Raster:
    plane: Plane
    body: int
    areas: tuple[tuple[int, Colour], ...]
    inks: tuple[int, ...] = ()  # eyes and the like
    lines: tuple[tuple[Point, ...], ...] = ()  # all but the outline
    even_outside: bool = False  # left mirrors right
    even_inside: bool = False


def raster_of(plate: Plate) -> Raster:
    plane = Plane(*(2 * max(1, round(SIDE * side / 2)) for side in (plate.width, plate.height)))
    across, down = plane.width / plate.width, plane.height / plate.height

    def placed(points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple((x * across, y * down) for x, y in points)

    def covered(loops: Iterable[Sequence[Point]]) -> int:
        return _enclosed(plane, map(placed, loops))

    body = covered(plate.silhouette or [plate.outline])
    areas = tuple((covered(area.loops), _channels(area.colour)) for area in plate.areas)
    by_colour: dict[Colour, int] = {}
    for pixels, colour in areas:
        by_colour[colour] = by_colour.get(colour, 0) | pixels
    size = body.bit_count()
    even = _unmirrored(plane, body) < SYMMETRY * size
    return Raster(
        plane,
        body,
        areas,
        tuple(filter(None, map(covered, plate.inked))),
        tuple(placed(line.points) for line in plate.lines if not line.on_outline),
        even,
        even and sum(_unmirrored(plane, p) for p in by_colour.values()) < INNER_SYMMETRY * size,
    )


def _channels(colour: str) -> Colour:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def _enclosed(plane: Plane, loops: Iterable[Sequence[Point]]) -> int:
    """Even-odd: each edge turns over all that is to its right, in the rows that it crosses."""
    rows: dict[int, int] = {}
    for loop in loops:
        for (x, y), (to_x, to_y) in pairwise([*loop, loop[0]]):
            first, last = int(y + 0.5), int(to_y + 0.5)
            if first != last:
                slope = (to_x - x) / (to_y - y)
                for row in range(first, last) if first < last else range(last, first):
                    start = max(0, int(x + (row + 0.5 - y) * slope + 0.5))
                    rows[row] = rows.get(row, 0) ^ -1 << start
    whole = (1 << plane.width) - 1
    return sum((bits & whole) << y * plane.stride for y, bits in rows.items()) & plane.whole


def _unmirrored(plane: Plane, pixels: int) -> int:
    mirror = plane.pack([int(f"{row:0{plane.width}b}"[::-1], 2) for row in plane.rows(pixels)])
    return (pixels & ~mirror).bit_count()
