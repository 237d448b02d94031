"""The one maze drawing, for every grid and shape."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.outlines.geometry import bounds
from layouts.art.icons import PAIRS
from layouts.art.sketch import sketch
from layouts.colours import mix
from layouts.drawing import (
    WHITE,
    Box,
    Drawing,
    Path,
    Point,
    Segment,
    Shape,
    arrow,
    ellipse,
    line,
    moved,
)
from layouts.figures.figure import Room
from layouts.figures.maze.plan import Doorway, MazePlan, beyond
from layouts.style import Style

Spot = tuple[Point, float]  # a centre and a radius


@dataclass(frozen=True)
class MazeDrawer:
    """Fits a maze, and what stands at its ends, to a space."""

    plan: MazePlan
    style: Style
    icons: str | None  # the name of a pair; an answer has none
    tinted: bool

    def room(self, corridor: float) -> Room:
        scale = corridor / self.plan.tiling.corridor
        left, top, right, bottom = self.plan.bounds
        width, height = (right - left) * scale, (bottom - top) * scale
        left, top, right, bottom = self._extent(scale)[0]
        return Room(width, height, (right - left) * scale - width, (bottom - top) * scale - height)

    def draw(self, width: float, height: float, path: tuple[int, ...]) -> Drawing:
        """With a line through the cells of `path`, if it has any."""
        scale, (left, top, right, bottom), spots = self._fit(width, height)
        layers = _Layers(self.plan, self.style, scale, left, top)
        shapes: list[Shape] = [layers.floor()] if self.tinted else []
        if path:
            shapes += [*layers.route(path), layers.walls(), *layers.route_ends(path)]
        else:
            shapes += [layers.walls(), *layers.arrows()]
        for icon, (centre, radius) in zip(PAIRS[self.icons] if self.icons else (), spots):
            shapes += sketch(icon, *layers.place(centre), 2 * radius * scale, self.style)
        x0, y0, x1, y1 = self.plan.bounds
        grid = (*layers.place((x0, y0)), *layers.place((x1, y1)))
        return Drawing(shapes, *layers.place((right, bottom)), grid)

    def _fit(self, width: float, height: float) -> tuple[float, Box, list[Spot]]:
        """The largest scale for this space, and the extent at it."""
        left, top, right, bottom = self.plan.bounds
        scale = min(width / (right - left), height / (bottom - top))
        while True:  # icons keep their size as the maze shrinks, so this takes a few rounds
            (left, top, right, bottom), spots = self._extent(scale)
            fit = min(width / (right - left), height / (bottom - top))
            if fit >= scale:
                return scale, (left, top, right, bottom), spots
            scale = fit * 0.997

    def _extent(self, scale: float) -> tuple[Box, list[Spot]]:
        """The bounds of all that is drawn at this scale, and the places of the two icons."""
        left, top, right, bottom = self.plan.bounds
        edge = _wall_width(scale, self.style) / 2 / scale
        points = [(left - edge, top - edge), (right + edge, bottom + edge)]
        spots = self._spots(scale)
        for (x, y), radius in spots:
            points += [(x - radius, y - radius), (x + radius, y + radius)]
        return bounds(points), spots

    def _spots(self, scale: float) -> list[Spot]:
        plan = self.plan
        if self.icons is None:
            reach = _arrow_length(scale) / scale
            return [(beyond(door, reach * 0.6), reach * 0.5) for door in plan.doorways if door]
        left, top, right, bottom = plan.bounds
        span = max(right - left, bottom - top) * scale
        radius = min(24, max(11, span * 0.052)) * (0.55 if self.icons in ("flag", "star") else 1)
        gap = (_arrow_length(scale) + 1) / scale
        return [plan.icon_spot(end, radius / scale, gap) for end in range(len(plan.ends))]


@dataclass(frozen=True)
class _Layers:
    """The parts of a maze at one scale, with the plan's (left, top) at the origin."""

    plan: MazePlan
    style: Style
    scale: float
    left: float
    top: float

    def place(self, point: Point) -> Point:
        return (point[0] - self.left) * self.scale, (point[1] - self.top) * self.scale

    def _placed(self, segments: Iterable[Segment]) -> list[Segment]:
        return moved(segments, self.scale, *self.place((0, 0)))

    def _outside(self, door: Doorway, arrows: float) -> Point:
        """The point this many arrows' lengths beyond a door."""
        return self.place(beyond(door, arrows * _arrow_length(self.scale) / self.scale))

    def floor(self) -> Path:
        return Path(self._placed(self.plan.floor()), fill=mix(WHITE, self.style.accent, 0.12))

    def walls(self) -> Path:
        style = self.style
        walls, width = self._placed(self.plan.walls()), _wall_width(self.scale, style)
        if self.plan.maze.grid == "square":
            return style.design.border(walls, width, style)
        return Path(walls, style.ink, width)

    def arrows(self) -> list[Shape]:
        """In at the start, and out at the goal."""
        style, length = self.style, _arrow_length(self.scale)
        shapes: list[Shape] = []
        for end, door in enumerate(self.plan.doorways):
            if door:
                near, far = self._outside(door, 0.1), self._outside(door, 1)
                tail, tip = (near, far) if end else (far, near)
                shapes += arrow(tail, tip, style.line(length / 8), length * 0.5, style.accent)
        return shapes

    @property
    def _route_width(self) -> float:
        plan = self.plan
        width = max(1.6 * self.style.hairline, min(6, 0.33 * self.scale * plan.tiling.corridor))
        return width * (0.8 if plan.maze.grid in ("hex", "triangle") else 1)

    def route(self, path: tuple[int, ...]) -> list[Shape]:
        """The line, with a dot on an end that has no door and a cross where it stops short."""
        plan, maze, style, width = self.plan, self.plan.maze, self.style, self._route_width
        route = plan.route(path, 0.3 * _arrow_length(self.scale) / self.scale)
        shapes: list[Shape] = [Path(self._placed(route), style.answer, width)]
        for index, door in zip((path[0], path[-1]), plan.doorways):
            x, y = self.place(plan.tiling.centre(maze.cells[index]))
            if index not in (maze.start, maze.end):
                arm = self.scale / 5
                cross = line(x - arm, y - arm, x + arm, y + arm)
                cross += line(x - arm, y + arm, x + arm, y - arm)
                shapes.append(Path(cross, style.ink, width / 2))
            elif door is None:
                shapes.append(Path(ellipse(x, y, width), fill=style.answer))
        return shapes

    def route_ends(self, path: tuple[int, ...]) -> list[Shape]:
        """A dot outside the way in, and an arrowhead outside the way out if the line gets there."""
        (entry, leaving), length = self.plan.doorways, _arrow_length(self.scale)
        colour = self.style.answer
        shapes: list[Shape] = []
        if entry:
            shapes.append(Path(ellipse(*self._outside(entry, 0.5), 0.35 * length), fill=colour))
        if leaving and path[-1] == self.plan.maze.end:
            near, far = self._outside(leaving, 0.1), self._outside(leaving, 1)
            shapes += arrow(near, far, self._route_width, 0.75 * length, colour)[1:]
        return shapes


def _wall_width(scale: float, style: Style) -> float:
    return style.line(min(2.3, 0.25 + 0.07 * scale))


def _arrow_length(scale: float) -> float:
    return min(16, max(6.5, 0.65 * scale))
