"""The plate of a picture, ours or the user's."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from generator.outlines.areas import Area, inside, union
from generator.outlines.bad_picture import BadPicture
from generator.outlines.engraving import SIDE, STEP, TOLERANCE, engraved
from generator.outlines.geometry import Point, bounds
from generator.outlines.plate import Plate
from generator.outlines.polylines import in_steps, length, runs, simplified
from generator.outlines.tracing import traced
from layouts.art.art import Art
from layouts.art.flattening import flattened
from layouts.art.illustration import Illustration, Layer
from layouts.art.measured import Table
from layouts.art.own import OwnArt
from layouts.art.sketch import INK
from makebook.kinds.pictures.packing import packed, unpacked

UNDER_LINE = 0.15  # a line this near to one above it is the same line
LEAST_LINE = 0.5
LONGEST_CHORD = 2.0  # longer ones show as corners in a picture that fills a page
PLATES = Table("plates", lambda picture: packed(_from_layers(picture)))


def plate_of(art: Art) -> Plate:
    """Raises `BadPicture`, which says why, for a picture of the user's that cannot be traced."""
    if isinstance(found := _plate_or_reason(art), str):
        raise BadPicture(found)
    return found


def untraceable(art: Art) -> str:
    """Why it has no plate, or nothing if it has one."""
    return found if isinstance(found := _plate_or_reason(art), str) else ""


@lru_cache(maxsize=512)
def _plate_or_reason(art: Art) -> Plate | str:
    if isinstance(art, Illustration):
        return unpacked(PLATES.of(art))
    assert isinstance(art, OwnArt)
    try:
        return traced(art.name, art.data)
    except BadPicture as fault:
        return str(fault)


def _from_layers(picture: Illustration) -> Plate:
    """From front to back, so that each layer knows what hides it."""
    left, top, right, bottom = picture.box
    scale = SIDE / max(right - left, bottom - top)
    lines: list[list[Point]] = []
    filled: list[tuple[Layer, Area]] = []
    covers: list[tuple[tuple[float, float, float, float], Area]] = []
    inks = []
    for layer in reversed([layer for layer in picture.layers if not layer.is_shading]):
        paths = [
            simplified([((x - left) * scale, (y - top) * scale) for x, y in path], TOLERANCE)
            for path in _paths(layer)
        ]
        a, b, c, d = bounds([point for path in paths for point in path])
        box = a - UNDER_LINE, b - UNDER_LINE, c + UNDER_LINE, d + UNDER_LINE
        above = [area for other, area in covers if _meet(box, other)]
        if layer.outlined:
            lines += [line for path in paths for line in _shown(path, union(above).holds)]
        if layer.fill:
            filled.append((layer, area := inside(*paths)))
            covers.append((box, area.grown(UNDER_LINE) if layer.outlined else area))
            if layer.fill == INK:
                inks.append(area - union(above))

    def colour_at(point: Point, radius: float) -> str | None:
        """A white patch with no line round it is a shine on what lies below."""
        below = (layer for layer, area in filled if area.holds(point))
        layer = next((layer for layer in below if layer.outlined or layer.fill == INK), None)
        return layer.fill if layer and layer.fill != INK else None

    size = (right - left) * scale, (bottom - top) * scale
    body = union(area for _, area in filled)
    return engraved(picture.name, size, body, lines, union(inks), colour_at)


def _paths(layer: Layer) -> list[list[Point]]:
    """A closed one ends with its first point."""
    verbs = "".join(verb for verb, _ in layer.segments).split("M")[1:]
    paths = zip(flattened(layer.segments, LONGEST_CHORD), verbs)
    return [[*path, path[0]] if steps.endswith("Z") else path for path, steps in paths]


def _meet(one: Sequence[float], other: Sequence[float]) -> bool:
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]


def _shown(path: Sequence[Point], is_hidden: Callable[[Point], bool]) -> list[list[Point]]:
    pieces = runs(in_steps(path, STEP), is_hidden)
    return [line for hidden, line in pieces if not hidden and length(line) >= LEAST_LINE]
