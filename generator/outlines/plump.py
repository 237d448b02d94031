"""The part of a drawn picture that can hold a maze. Seeds rest on every figure here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_, xor

from generator.outlines.geometry import Point
from generator.outlines.mask import Mask, cropped, filled, ink_span
from generator.outlines.plane import Plane

Patch = Sequence[Sequence[Point]]  # outlines on a 100 by 100 square, filled even-odd
ISLAND_MARGIN = 2.5  # round a feature, so that even a small eye takes the place of a cell
_THINNEST = 4  # half the width of the thinnest limb that is kept
_SCALE, _BORDER = 2, 10
_SIDE = (100 + 2 * _BORDER) * _SCALE


@dataclass(frozen=True)
class PictureMask(Mask):
    name: str = ""
    box: tuple[float, float, float, float] = (0, 0, 0, 0)  # where it lies on the picture's square
    share: float = 0  # of the picture, that is plump


def plump_part(name: str, parts: Iterable[Patch], features: Iterable[Patch]) -> PictureMask | None:
    """The largest piece that is left without thin limbs, with a hole for each feature."""
    plane = Plane(_SIDE, _SIDE)

    def pixels(patches: Iterable[Patch]) -> int:
        rows = [0] * _SIDE
        for patch in filter(None, patches):
            own = reduce(lambda a, b: list(map(xor, a, b)), map(enclosed, patch))
            rows = list(map(or_, rows, own))
        return plane.pack(rows) & plane.whole

    def enclosed(outline: Sequence[Point]) -> list[int]:
        placed = [((x + _BORDER) * _SCALE, (y + _BORDER) * _SCALE) for x, y in outline]
        return filled([placed], _SIDE)

    whole, steps = plane.grown(pixels(parts), 1), _THINNEST * _SCALE
    core = plane.whole & ~plane.grown(plane.whole & ~whole, steps)
    body = max(plane.patches(plane.grown(core, steps + 2) & whole), key=int.bit_count, default=0)
    holed = body & ~plane.grown(pixels(features), int(ISLAND_MARGIN * _SCALE))
    if not holed:
        return None
    rows = plane.rows(max(plane.patches(holed), key=int.bit_count))
    mask, left = cropped(rows), ink_span(rows)[0] / _SCALE - _BORDER
    top = next(y for y, row in enumerate(rows) if row) / _SCALE - _BORDER
    box = left, top, left + mask.width / _SCALE, top + mask.height / _SCALE
    return PictureMask(mask.width, mask.rows, 0, name, box, mask.area / whole.bit_count())
