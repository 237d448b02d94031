"""The raster of a user's picture that has no plate, being thin, tiny or in several pieces."""

from generator.nonogram.sketching.raster import SIDE, Raster
from generator.outlines.close_up import CloseUp
from generator.outlines.plane import Plane
from generator.outlines.resizing import resized


def stencil_of(view: CloseUp) -> Raster | None:
    """All that differs from its ground. A photo has no ground, and a blank has nothing else."""
    if not view.has_ground or not view.unlike_ground:
        return None
    left, top, right, bottom = view.box
    width, height = right - left, bottom - top
    rows = [row >> left & (1 << width) - 1 for row in view.plane.rows(view.unlike_ground)]
    plane = Plane(*(max(1, SIDE * side // max(width, height)) for side in (width, height)))
    body = plane.pack(resized(rows[top:bottom], width, (plane.width, plane.height))[0])
    return Raster(plane, body, ((body, (0, 0, 0)),)) if body else None
