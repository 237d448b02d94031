"""Taking a drawn page apart into what a slide holds: pictures, outlines and lines of text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import atan2, degrees

from generator.outlines.geometry import bounds
from layouts.drawing import Box, Group, Link, Path, Picture, Shape, Text, points_of
from layouts.pages.page import Placed
from layouts.text.shaping import shape as shaped
from layouts.transforms import IDENTITY, Transform, turning
from layouts.writers.reuse import is_stored
from makebook.press.export.raster import around

MOST_PATHS = 8  # a group with more, and with no words, is easier to handle as one picture


@dataclass(frozen=True)
class Art:
    """Shapes that become one picture."""

    shape: Shape
    box: Box
    figure: Placed | None = None


@dataclass(frozen=True)
class Line:
    """The text's place is on a page that has been turned back by `angle`."""

    text: Text
    angle: float

    @property
    def width(self) -> float:
        return shaped(self.text.face, self.text.text).width * self.text.size

    def edge(self, align: float) -> float:
        return self.text.x + align * self.width


Piece = Art | Line | Path | Picture


def pieces_of(page: Shape, placed: Sequence[Placed]) -> Iterator[Piece]:
    """From the back to the front, measured from the corner of the trim."""
    return _pieces([page], IDENTITY, {id(each.drawing.shapes): each for each in placed})


def _pieces(
    shapes: Iterable[Shape], placing: Transform, figures: Mapping[int, Placed]
) -> Iterator[Piece]:
    for shape in shapes:
        if isinstance(shape, Group):
            whole, alone = shape.placing.then(placing), Group([shape], transform=placing)
            if figure := figures.get(id(shape.shapes)):
                yield Art(alone, _through(around(figure.drawing), whole), figure)
            elif not _is_artwork(shape, figures):
                yield from _pieces(shape.shapes, whole, figures)
            elif box := _extent([shape], placing):
                yield Art(alone, box)
        elif isinstance(shape, Text):
            angle = round(degrees(atan2(placing.b, placing.a)), 2)
            x, y = placing.then(turning(-angle)).apply(shape.x, shape.y)
            if shape.text.strip():
                yield Line(shape._replace(x=x, y=y, size=shape.size * placing.type_scale), angle)
        elif isinstance(shape, Path):
            if shape.segments and (shape.fill or shape.stroke):
                yield _placed_path(shape, placing)
        elif isinstance(shape, Picture):
            left, top, right, bottom = box = _through(_box_of(shape), placing)
            if placing.b or placing.c or min(placing.a, placing.d) < 0:
                yield Art(Group([shape], transform=placing), box)
            else:
                yield Picture(left, top, right - left, bottom - top, shape.data)


def _within(group: Group) -> Iterator[Shape]:
    for shape in group.shapes:
        yield shape
        if isinstance(shape, Group):
            yield from _within(shape)


def _is_artwork(group: Group, figures: Mapping[int, Placed]) -> bool:
    """Such as an ornament, or the grid of a worked example. A slide's shapes cannot be clipped."""
    if is_stored(group):
        return True
    paths = marks = 0
    for shape in _within(group):
        if isinstance(shape, Group) and id(shape.shapes) in figures:
            return False
        if isinstance(shape, Text) and sum(map(str.isalpha, shape.text)) > 1 and not group.clip:
            return False
        if isinstance(shape, Picture) and not group.clip:
            return False
        paths += isinstance(shape, Path)
        marks += isinstance(shape, Text)
    return bool(group.clip) or (paths > 0 and paths + marks > MOST_PATHS)


def _placed_path(path: Path, placing: Transform) -> Path:
    segments = [
        (verb, tuple(n for point in zip(own[::2], own[1::2]) for n in placing.apply(*point)))
        for verb, own in path.segments
    ]
    scale = placing.stretch
    dash = tuple(length * scale for length in path.dash)
    return path._replace(segments=segments, width=path.width * scale, dash=dash)


def _through(box: Box, placing: Transform) -> Box:
    return bounds([placing.apply(x, y) for x in box[::2] for y in box[1::2]])


def _box_of(shape: Path | Text | Picture) -> Box:
    if isinstance(shape, Picture):
        return shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
    if isinstance(shape, Text):
        right = Line(shape, 0).edge(1)
        return shape.x - 1, shape.y - 1.1 * shape.size, right + 1, shape.y + 0.4 * shape.size
    left, top, right, bottom = bounds(points_of(shape.segments))
    return left - shape.width, top - shape.width, right + shape.width, bottom + shape.width


def _extent(shapes: Iterable[Shape], placing: Transform) -> Box | None:
    boxes = []
    for shape in shapes:
        if isinstance(shape, Group):
            inner = [Path(shape.clip.segments)] if shape.clip else shape.shapes
            boxes.append(_extent(inner, shape.placing.then(placing)))
        elif not isinstance(shape, Link) and (not isinstance(shape, Path) or shape.segments):
            boxes.append(_through(_box_of(shape), placing))
    corners = [corner for box in boxes if box for corner in (box[:2], box[2:])]
    return bounds(corners) if corners else None
