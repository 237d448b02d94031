"""What a shaped maze is a picture of: its true outline, its colours and its details."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from generator.outlines.geometry import bounds
from generator.outlines.mask import Mask
from generator.outlines.plump import ISLAND_MARGIN, PictureMask, plump_part
from generator.outlines.shapes import parts_and_holes, silhouette
from layouts.art.flattening import flattened
from layouts.art.illustration import Illustration
from layouts.art.measured import Table
from layouts.art.sketch import INK, Part
from layouts.drawing import Box, Point, points_of
from layouts.figures.maze.face import face_tints
from layouts.figures.maze.shape_details import DETAILS

Patch = Sequence[Sequence[Point]]


@dataclass(frozen=True, eq=False)
class Subject:
    """On a 100 by 100 square."""

    mask: Mask
    box: Box  # of the mask
    parts: Sequence[Patch]
    holes: Sequence[Patch]
    floor: Sequence[Part]  # colours, back to front
    behind: Sequence[Part]  # seen through the holes, and round the outside
    drawn: bool  # a library picture, whose thin parts and features are not in the maze
    islands: frozenset[int] = frozenset()  # of `behind`: grown to fill their holes


@cache
def shape_subject(name: str) -> Subject:
    (parts, holes), (floor, behind) = parts_and_holes(name), DETAILS[name]
    mask = silhouette(name)
    left, top, _, bottom = bounds([point for part in parts for point in part])
    box = left, top, left + (bottom - top) * mask.width / mask.height, bottom
    return Subject(mask, box, [[p] for p in parts], [[h] for h in holes], floor, behind, False)


@cache
def picture_mask(picture: Illustration) -> PictureMask | None:
    if (known := MASKS.of(picture)) is None:
        return None
    width, rows, box, share = known
    return PictureMask(width, tuple(rows), 0, picture.name, tuple(box), share)


def _measured_mask(picture: Illustration) -> list[Any] | None:
    mask = plump_part(picture.name, *_patches(picture))
    return None if mask is None else [mask.width, mask.rows, mask.box, mask.share]


MASKS = Table("masks", _measured_mask)


@cache
def picture_subject(picture: Illustration) -> Subject | None:
    if (mask := picture_mask(picture)) is None:
        return None
    layers = picture.layers
    floor = [
        Part(layer.segments, layer.fill)
        for layer in layers
        if layer.fill not in (None, INK) and not layer.feature
    ]
    floor += face_tints(picture)
    behind = [Part(layer.segments, layer.fill, layer.outlined) for layer in layers]
    return Subject(mask, mask.box, *_patches(picture), floor, behind, True, _islands(picture))


def _islands(picture: Illustration) -> frozenset[int]:
    """The outlined features with a hole to themselves. Those that share one keep their lines."""
    layers, reach = picture.layers, 2 * ISLAND_MARGIN + 1
    boxes = {
        number: bounds(points_of(layer.segments))
        for number, layer in enumerate(layers)
        if layer.feature and layer.fill and layer.outlined and layer.fill != INK
    }
    return frozenset(
        number
        for number, (left, top, right, bottom) in boxes.items()
        if all(
            max(a - right, b - bottom, left - c, top - d) > reach
            for other, (a, b, c, d) in boxes.items()
            if other != number
        )
    )


@cache
def _patches(picture: Illustration) -> tuple[list[Patch], list[Patch]]:
    """Its filled parts, and those of them that are features."""
    filled = [(flattened(layer.segments), layer.feature) for layer in picture.layers if layer.fill]
    return [patch for patch, _ in filled], [patch for patch, feature in filled if feature]
