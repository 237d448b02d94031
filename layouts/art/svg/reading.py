"""Walking an SVG's elements, for the paths and clips that they draw."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

import svgelements  # type: ignore[import-untyped, unused-ignore]

from generator.outlines.geometry import bounds
from generator.outlines.svg_file import SvgFile
from generator.outlines.svg_tree import REFERENCE
from layouts.art.svg import geometry
from layouts.art.svg.cascade import Properties, Sheet
from layouts.art.svg.geometry import NeedsPixels, length, lengths, placed, transform_of
from layouts.drawing import Clip, Group, Path, Pen, Point, Segment, Shape, rectangle
from layouts.transforms import Transform, moving

MOST_SEGMENTS = 30_000  # with more, pixels make the smaller and quicker file
FARTHEST = 30_000  # from the picture's middle: the largest number that every PDF reader takes
_EFFECTS = "filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode"


class _Place(NamedTuple):
    transform: Transform
    view: Point  # what percentages are of


def shapes_of(file: SvgFile, transform: Transform) -> list[Shape]:
    """Raises NeedsPixels, or whatever svgelements makes of a notation that it cannot read."""
    root = fromstring(file.markup)
    return list(_Reader(root).shapes(root, {}, _Place(transform, (file.width, file.height))))


class _Reader:
    def __init__(self, root: Element) -> None:
        self._root, self._sheet, self._segments = root, Sheet(root), 0
        self._named = {element.get("id"): element for element in root.iter()}

    def shapes(
        self, element: Element, parent: Properties, place: _Place, used: bool = False
    ) -> Iterator[Shape]:
        tag = "svg" if used and element.tag == "symbol" else element.tag
        if tag not in (*geometry.SHAPES, "svg", "g", "a", "switch", "use", "text", "image"):
            return
        keys = self._sheet.properties(element, parent)
        if keys.get("display") == "none" or not _shows(keys, "opacity"):
            return
        if tag == "image" or (tag == "text" and "".join(element.itertext()).strip()):
            raise NeedsPixels(tag)
        if any(keys.get(effect, "none") not in ("none", "normal") for effect in _EFFECTS):
            raise NeedsPixels("an effect")
        place = place._replace(transform=transform_of(keys).then(place.transform))
        if tag in geometry.SHAPES:
            shapes = list(_painted(self._outline(tag, keys, place), keys, place))
        elif tag == "use":
            shapes = self._copy(keys, place)
        elif tag == "svg":
            sized = {side: parent[side] for side in ("width", "height") if used and side in parent}
            shapes = self._window(element, keys | sized, place)
        else:
            children = element[:1] if tag == "switch" else element
            shapes = [shape for child in children for shape in self.shapes(child, keys, place)]
        yield from self._clipped(shapes, keys, place)

    def _outline(self, tag: str, keys: Properties, place: _Place) -> list[Segment]:
        if len(keys.get("d", "")) > 60 * MOST_SEGMENTS:
            raise NeedsPixels("too many segments")
        self._segments += len(segments := geometry.outline(tag, keys, place.view))
        if self._segments > MOST_SEGMENTS or (segments and segments[0][0] != "M"):
            raise NeedsPixels("too many segments, or no start")
        if not all(abs(n) < FARTHEST for _, own in placed(segments, place.transform) for n in own):
            raise NeedsPixels("too far away")
        return segments

    def _copy(self, keys: Properties, place: _Place) -> list[Shape]:
        if (original := self._named.get(keys.get("href", "")[1:])) is None:
            return []
        shift = moving(*lengths(keys, "x y", place.view)).then(place.transform)
        return list(self.shapes(original, keys, place._replace(transform=shift), used=True))

    def _window(self, element: Element, keys: Properties, place: _Place) -> list[Shape]:
        x, y = lengths(keys, "x y", place.view) if element.tag == "svg" else (0, 0)
        width, height = lengths(keys, "width height", place.view, "100%")
        fit, view = geometry.fitting(keys, (width, height))
        inner = _Place(fit.then(moving(x, y)).then(place.transform), view)
        shapes = [shape for child in element for shape in self.shapes(child, keys, inner)]
        if element is self._root or keys.get("overflow") in ("visible", "auto"):
            return shapes
        return cut_to(shapes, Clip(placed(rectangle(x, y, width, height), place.transform)))

    def _clipped(self, shapes: list[Shape], keys: Properties, place: _Place) -> list[Shape]:
        name = REFERENCE.match(keys.get("clip-path", ""))
        if not name or (element := self._named.get(name[1])) is None:
            return shapes
        own = self._sheet.properties(element, {})
        if own.get("clipPathUnits") == "objectBoundingBox":
            raise NeedsPixels("a clip that is relative to its shape")
        segments: list[Segment] = []
        rule = None
        for child in element:
            part = self._sheet.properties(child, own)
            transform = transform_of(part).then(transform_of(own)).then(place.transform)
            if child.tag == "use":  # as Illustrator writes every clip
                shift = moving(*lengths(part, "x y", place.view))
                part = self._sheet.properties(child := self._named[part["href"][1:]], part)
                transform = transform_of(part).then(shift).then(transform)
            if child.tag not in geometry.SHAPES:
                raise NeedsPixels(child.tag)
            outline = self._outline(child.tag, part, place._replace(transform=transform))
            segments += placed(outline, transform)
            rule = part.get("clip-rule")
        return self._clipped(cut_to(shapes, Clip(segments, rule == "evenodd")), own, place)


def cut_to(shapes: list[Shape], clip: Clip) -> list[Shape]:
    """A frame that cuts nothing is left out: editors put one round everything."""
    corners = [own for verb, own in clip.segments if verb != "Z"]
    if shapes and len(corners) == 4 and all(len(corner) == 2 for corner in corners):
        across, down = ({corner[n] for corner in corners} for n in (0, 1))
        if len(across) == len(down) == 2 and all(
            min(across) <= x <= max(across) and min(down) <= y <= max(down)
            for x, y in _reach(shapes)
        ):
            return shapes
    return [Group(shapes, clip=clip)] if shapes and clip.segments else []


def _reach(shapes: Sequence[Shape]) -> Iterator[Point]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from (shape.transform.apply(*point) for point in _reach(shape.shapes))
        elif isinstance(shape, Path):
            points = [point for _, own in shape.segments for point in zip(own[::2], own[1::2])]
            left, top, right, bottom = bounds(points)
            pen = shape.nib
            rim = shape.width * (pen.mitre_limit / 2 if pen.join == "miter" else 0.71)
            rim *= bool(shape.stroke)
            yield from (
                (x, y) for x in (left - rim, right + rim) for y in (top - rim, bottom + rim)
            )


def _shows(keys: Properties, opacity: str) -> bool:
    if 0 < (share := length(keys.get(opacity, "1"), 1)) < 0.99:
        raise NeedsPixels(opacity)
    return share > 0


def _colour(keys: Properties, role: str, default: str) -> str | None:
    paint = keys.get(role, default)
    paint = keys.get("color", "black") if paint.lower() == "currentcolor" else paint
    if paint in ("none", "transparent") or not _shows(keys, f"{role}-opacity"):
        return None
    if paint.startswith("url(") or (colour := svgelements.Color(paint)).alpha != 255:
        raise NeedsPixels(paint)
    return "#" + bytes((colour.red, colour.green, colour.blue)).hex()


def _painted(segments: list[Segment], keys: Properties, place: _Place) -> Iterator[Shape]:
    transform, diagonal = place.transform, hypot(*place.view) / 2**0.5
    if len(segments) < 2 or not transform.area or keys.get("visibility", "visible") != "visible":
        return
    fill, stroke = _colour(keys, "fill", "black"), _colour(keys, "stroke", "none")
    area = Path(placed(segments, transform), fill=fill, even_odd=keys.get("fill-rule") == "evenodd")
    if not stroke or (width := length(keys.get("stroke-width", "1"), diagonal)) <= 0:
        yield from [area] if fill else []
        return
    steps = keys.get("stroke-dasharray", "").replace(",", " ").replace("none", "").split()
    dash = [length(step, diagonal) for step in steps]
    cap, join = keys.get("stroke-linecap", ""), keys.get("stroke-linejoin", "")
    pen = Pen(
        cap if cap in ("round", "square") else "butt",
        join if join in ("round", "bevel") else "miter",
        max(1, min(100, float(keys.get("stroke-miterlimit", "4")))),
    )
    even = transform.area > 0.999 * transform.stretch**2  # or else it squeezes the line too
    scale = transform.stretch if even else 1
    path = area._replace(
        segments=area.segments if even else segments,
        stroke=stroke,
        width=width * scale,
        dash=tuple(step * scale for step in dash) if any(dash) and min(dash) >= 0 else (),
        pen=pen,
    )
    paths = [path]
    if fill and keys.get("paint-order", "").replace("markers", "").strip().startswith("stroke"):
        paths = [path._replace(fill=None), path._replace(stroke=None)]
    yield from paths if even else [Group(paths, transform=transform)]
