"""The plate of a user's picture: clip art, a line drawing or a silhouette."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from generator.outlines.areas import Area, beside, inside, union
from generator.outlines.bad_picture import BadPicture
from generator.outlines.close_up import CloseUp, close_up
from generator.outlines.engraving import SIDE, TOLERANCE, engraved
from generator.outlines.fairing import bridges, faired
from generator.outlines.geometry import Point, bounds
from generator.outlines.ink import quantile
from generator.outlines.plane import Plane
from generator.outlines.plate import Plate
from generator.outlines.polylines import in_steps, length, simplified
from generator.outlines.skeleton import middle_lines
from generator.outlines.strokes import MARGIN, TOO_FINE, strokes_and_spots

LEAST_PIXELS = 60  # across the subject, in the file
MOST_LINES = 600
MOST_STROKED = 0.6  # of the square round it
SAME_COLOUR = 20  # shades
# As shares of the longer side, or of its square:
SPUR = 0.03
LOOSE_LINE = 0.03  # the shortest that is no scratch
GAP = 0.045  # the widest that is closed
LONGEST = 45.0  # all its lines together
LEAST_BODY = 0.06
LEAST_SPAN = 0.48  # of its main shape

_USE = "Use one whole thing on a white or clear background, as clip art or a line drawing."
_NO_GROUND = f"it has no plain background to stand out from, as a photo has none. {_USE}"
_NO_EDGES = f"it is blank, or has no clear edges. {_USE}"
_THIN = "it is too thin, or its lines enclose nothing. Use a plump shape with a closed outline."
_SCATTERED = f"it is scattered pieces, with no closed main shape. {_USE}"


def traced(name: str, data: bytes) -> Plate:
    view = close_up(data)
    side = max(view.plane.width, view.plane.height)
    if not view.has_ground:
        raise BadPicture(_NO_GROUND)
    if not view.edges:
        raise BadPicture(_NO_EDGES)
    if (pixels := round(side / view.zoom)) < LEAST_PIXELS:
        raise BadPicture(
            f"it is only about {pixels} pixels across. Use a copy of 300 or more, or an SVG."
        )
    plane, strokes, spots = strokes_and_spots(view)
    if strokes.bit_count() > MOST_STROKED * side * side:
        raise BadPicture(TOO_FINE)
    lines, blots = _lines(plane, strokes, side), _outlines(plane, spots)
    if not lines:
        raise BadPicture(_SCATTERED if len(blots) > 1 else _THIN)
    left, top, right, bottom = bounds([point for line in lines + blots for point in line])
    scale = SIDE / max(right - left, bottom - top)

    def placed(line: Sequence[Point]) -> list[Point]:
        return simplified([((x - left) * scale, (y - top) * scale) for x, y in line], TOLERANCE)

    lines, ink = [placed(line) for line in lines], inside(*map(placed, blots))
    body = _enclosed(lines)
    colour, spotted = _colours(view), Area([piece.outlines[0] for piece in ink.pieces()])

    def colour_at(point: Point, radius: float) -> str | None:
        x, y = round(point[0] / scale + left) - MARGIN, round(point[1] / scale + top) - MARGIN
        return None if spotted.holds(point) else colour(x, y, int(0.7 * radius / scale))

    size = (right - left) * scale, (bottom - top) * scale
    return engraved(name, size, body | ink, lines, ink, colour_at)


def _lines(plane: Plane, strokes: int, side: int) -> list[list[Point]]:
    # A thick pen leaves longer spurs at its corners, and its middle lines stop short of a gap.
    by_pen = 3 * strokes.bit_count() // max(1, plane.outline(strokes).bit_count())  # 1.5 widths
    lines = middle_lines(plane, strokes, max(round(SPUR * side), by_pen))
    if len(lines) > MOST_LINES or sum(map(len, lines)) > LONGEST * side:
        raise BadPicture(TOO_FINE)
    ends = Counter(end for line in lines for end in (line[0], line[-1]))

    def is_scratch(line: list[Point]) -> bool:
        return ends[line[0]] == ends[line[-1]] == 1 and length(line) < LOOSE_LINE * side

    def unhooked(line: list[Point]) -> list[Point]:
        """At a blunt end, the middle line veers into a corner."""
        first, last = (min(by_pen // 3, len(line) // 4) * (ends[line[n]] == 1) for n in (0, -1))
        return line[first : len(line) - last]

    lines = [unhooked(line) for line in lines if not is_scratch(line)]
    return [faired(line) for line in lines] + bridges(lines, GAP * side + 1.5 * by_pen)


def _outlines(plane: Plane, pixels: int) -> list[list[Point]]:
    bars = [
        inside([(run.start(), y), (run.end(), y), (run.end(), y + 1), (run.start(), y + 1)])
        for y, row in enumerate(plane.rows(pixels))
        for run in re.finditer("1+", f"{row:b}"[::-1])
    ]
    return [faired(in_steps([*loop, loop[0]], 1)) for loop in union(bars).loops()]


def _enclosed(lines: list[list[Point]]) -> Area:
    """Refuses what has no main shape."""
    hulls = Area([piece.outlines[0] for piece in beside(lines, 0.2).pieces()])
    body = hulls.grown(-0.3, pointed=True).grown(0.1, pointed=True)
    sizes = sorted(piece.size for piece in body.pieces())
    if len(sizes) > 2 and 3 * sizes[-1] < body.size:
        raise BadPicture(_SCATTERED)
    if not sizes or sizes[-1] < LEAST_BODY * SIDE * SIDE:
        raise BadPicture(_THIN)
    left, top, right, bottom = bounds(max(body.pieces(), key=lambda piece: piece.size).loops()[0])
    if max(right - left, bottom - top) < LEAST_SPAN * SIDE:
        raise BadPicture(_SCATTERED)
    return body


def _colours(view: CloseUp) -> Callable[[int, int, int], str]:
    """Paper is white, and colours that differ only by grain are one."""
    seen = [(255, 255, 255)]
    paper = view.ground[:3] if min(view.ground[:3]) > 150 else seen[0]

    def near(one: Sequence[int], other: Sequence[int], shades: int) -> bool:
        return max(abs(a - b) for a, b in zip(one, other)) <= shades

    def colour(x: int, y: int, reach: int) -> str:
        around = (
            b.crop((x - reach, y - reach, x + reach + 1, y + reach + 1)) for b in view.bands[:3]
        )
        red, green, blue = (quantile(pixels.histogram(), 0.5) for pixels in around)
        shifts = [shade - ground for shade, ground in zip((red, green, blue), paper)]
        lit = min(paper) < 250 and max(shifts) - min(shifts) < 12 and min(shifts) > -50
        if lit:
            return "#ffffff"
        seen.append((red, green, blue))
        return "#" + bytes(next(old for old in seen if near(old, seen[-1], SAME_COLOUR))).hex()

    return colour
