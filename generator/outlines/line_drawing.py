"""Filling in what a line drawing encloses, while a solid shape keeps its holes.

A patch is a line drawing if it is largely hollow, and most of its outline is a thin wall round
that hollow. An eye is too small to count, and the wall of a doughnut too thick."""

from generator.outlines.mask import cropped
from generator.outlines.plane import Plane

GAPS = (0, 2, 5, 9, 13)  # pixels by which lines are fattened in turn, to close their gaps
MARGIN = GAPS[-1] + 2
THICKEST_LINE = 0.07  # of the patch's longer side, or of twice its shorter
LEAST_HOLLOW = 0.3  # of its area
LEAST_AIR = 0.2  # of its area, still hollow while its lines are fattened
LEAST_WALL = 0.55  # of its outline
LEAST_GAIN = 1.15  # in area, for which wider gaps are closed
EMBLEM = 0.2  # of the area within a line: a solid piece so large is the shape, and the line a frame


def filled_in(solid: list[int], lines: list[int], cut_off: list[int]) -> list[int] | None:
    """The rows of the filled drawing, or None if it is none. `lines` is `solid` with even the
    finest strokes, and `cut_off` closes it where it runs off the picture."""
    plane = Plane(max(lines).bit_length() + 2 * MARGIN, len(lines) + 2 * MARGIN)
    body, ink, walls = (
        plane.pack([0] * MARGIN + [row << MARGIN for row in rows] + [0] * MARGIN)
        for rows in (solid, lines, cut_off)
    )
    best = 0
    for strokes in (ink, ink | walls)[: 1 + bool(walls)]:
        for gap in GAPS:
            inside = _enclosed(plane, strokes, gap)
            if inside.bit_count() > LEAST_GAIN * best.bit_count():
                best = inside
    if not best:
        return None
    return plane.rows(_emblem(plane, body, ink, best) or body | best)


def _enclosed(plane: Plane, ink: int, gap: int) -> int:
    fat = plane.grown(ink, gap)
    outside = plane.flood(1, plane.whole ^ fat)
    air = plane.whole ^ fat ^ outside
    hollows = plane.grown(air, gap)
    shapes = plane.flood(hollows, plane.whole ^ plane.grown(outside, gap))
    least, drawings = shapes.bit_count() // 100, 0
    for shape in plane.patches(shapes):
        area, hollow = shape.bit_count(), shape & hollows
        if area < least or hollow.bit_count() < LEAST_HOLLOW * area:
            continue
        if (shape & air).bit_count() < LEAST_AIR * area:
            continue  # solid things that stand close, such as letters
        box, outline = cropped(plane.rows(shape)), plane.outline(shape)
        shorter, longer = sorted((box.width, box.height))
        near = plane.grown(hollow, round(THICKEST_LINE * min(longer, 2 * shorter)))
        if (outline & near).bit_count() >= LEAST_WALL * outline.bit_count():
            drawings |= shape
    return drawings


def _emblem(plane: Plane, body: int, ink: int, inside: int) -> int:
    """What stands free within the outer line, if it is large and solid."""
    free = body & inside & ~plane.flood(plane.grown(plane.outline(inside), 1), ink)
    core = plane.whole ^ plane.grown(plane.whole ^ free, 6)
    return free if plane.grown(core, 6).bit_count() >= EMBLEM * inside.bit_count() else 0
