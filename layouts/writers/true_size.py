"""Both writers round to a hundredth of a point, which a group's scaling must not magnify. So the
scaling goes into the shapes, and the file gets only the rest of the transform."""

from collections.abc import Sequence
from dataclasses import replace

from layouts.drawing import Clip, Group, Link, Path, Picture, Shape, Text, moved
from layouts.transforms import IDENTITY, Transform, scaling


def at_true_size(group: Group) -> tuple[Sequence[Shape], Clip | None, Transform]:
    """The same picture, under a transform that lengthens nothing."""
    if group.transform.area == 0 or (group.clip and not group.clip.segments):
        return (), None, IDENTITY  # nothing shows, though viewers differ on that
    if (scale := group.transform.stretch) == 1:
        return group.shapes, group.clip, group.placing
    larger = _contents_scaled(group, scale)
    return larger.shapes, larger.clip, scaling(1 / scale).then(group.placing)


def _contents_scaled(group: Group, scale: float) -> Group:
    clip = group.clip and group.clip._replace(segments=moved(group.clip.segments, scale, 0, 0))
    return replace(group, shapes=[_scaled(shape, scale) for shape in group.shapes], clip=clip)


def _scaled(shape: Shape, scale: float) -> Shape:
    match shape:
        case Path():
            return shape._replace(
                segments=moved(shape.segments, scale, 0, 0),
                width=shape.width * scale,
                dash=tuple(length * scale for length in shape.dash),
            )
        case Text():
            return shape._replace(x=shape.x * scale, y=shape.y * scale, size=shape.size * scale)
        case Picture(x, y, width, height, data):
            return Picture(x * scale, y * scale, width * scale, height * scale, data)
        case Link((left, top, right, bottom), page):
            return Link((left * scale, top * scale, right * scale, bottom * scale), page)
        case Group(shapes, x, y, angle, transform, clip, reused):
            larger = transform.then(scaling(scale))
            return Group(shapes, x * scale, y * scale, angle, larger, clip, reused)
