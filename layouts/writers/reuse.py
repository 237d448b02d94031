"""Which groups both writers store once, and show wherever they come."""

from collections.abc import Iterable, Iterator

from generator.outlines.geometry import bounds
from layouts.drawing import Box, Group, Path, Picture, Point, Shape

# A stored group keeps its own units. Outside these scales, rounding would show.
LEAST_SCALE, MOST_SCALE = 0.002, 10


def is_stored(group: Group) -> bool:
    return (
        group.reused
        and not group.clip
        and group.transform.area > 0
        and LEAST_SCALE <= group.transform.stretch <= MOST_SCALE
        and _is_wordless(group.shapes)
    )


def _is_wordless(shapes: Iterable[Shape]) -> bool:
    return all(
        _is_wordless(shape.shapes) if isinstance(shape, Group) else type(shape) in (Path, Picture)
        for shape in shapes
    )


def one_width(group: Group) -> float | None:
    """That of all its lines, if they agree. It is set where the group is shown, so that one copy
    serves for every size."""
    if any(isinstance(shape, Group) for shape in group.shapes):
        return None
    widths = {shape.width for shape in group.shapes if isinstance(shape, Path) and shape.stroke}
    return widths.pop() if len(widths) == 1 else None


def room(group: Group) -> Box:
    """Ample for the shapes in their own units, and the same whatever their one width."""
    corners = list(_corners(group.shapes, one_width(group) is None))
    left, top, right, bottom = bounds(corners or [(0, 0)])
    spare = max(right - left, bottom - top, 1)
    return left - spare, top - spare, right + spare, bottom + spare


def _corners(shapes: Iterable[Shape], with_lines: bool) -> Iterator[Point]:
    for shape in shapes:
        if isinstance(shape, Group):
            placing = shape.placing
            yield from (placing.apply(*point) for point in _corners(shape.shapes, with_lines))
        elif isinstance(shape, Picture):
            yield from ((shape.x + shape.width * n, shape.y + shape.height * n) for n in (0, 1))
        elif isinstance(shape, Path):
            reach = shape.width if shape.stroke and with_lines else 0
            for _, numbers in shape.segments:
                for x, y in zip(numbers[::2], numbers[1::2]):
                    yield from ((x - reach, y - reach), (x + reach, y + reach))
