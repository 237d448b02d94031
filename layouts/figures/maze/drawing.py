"""The one maze drawing, for every grid and shape."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from math import atan2, cos, remainder, sin, tau

from generator.outlines.geometry import bounds
from layouts.art.icons import SIGNS
from layouts.art.sketch import sketch
from layouts.drawing import (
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
from layouts.figures.maze.cast import Cast, Spot, facing, spare_spots
from layouts.figures.maze.plan import Doorway, MazePlan, Pen, beyond, is_clear
from layouts.style import Style

_HALVINGS = 16
_ICON_SHARES = (1, 0.85, 0.7, 0.55)  # of its full size, by which an icon gives way to corridors
_LARGE_SHARES = (1.8, 1.65, 1.5, 1.35, 1.2, 1.1)  # for pictures: the first is 30 mm on a full page
_LEAST_KEPT = 0.88  # of a corridor wider than it need be, when it makes way for large pictures
_KEPT_BY_A_SHAPE = 0.94  # which has corners for them
_FAIR_SHARE = 1.1
_GIVING_WAY = (1, 0.93, 0.86, 0.8)  # shares of its scale that a shape tries, for fair pictures
_BOLD_ARROW = 20  # points
_MOST_TURN = 0.9  # radians
_SMALLEST_ICON = 6  # its radius


@dataclass(frozen=True)
class MazeDrawer:
    """Fits a maze, and what stands at its ends, to a space.

    The scale comes from the space kept for `doors`, which no seed changes. The icons then make do
    with what is left.
    """

    plan: MazePlan
    style: Style
    icons: str | None  # the name of a pair; an answer has none
    tinted: bool
    doors: Sequence[Doorway]
    wanted: float = 0  # the corridor that icons shrink to allow
    cast: Cast | None = None  # the pictures of `icons`, unless those are signs
    yielding: bool = False  # whether ample corridors make way for large pictures

    def room(self, corridor: float) -> Room:
        scale = corridor / self.plan.tiling.corridor
        left, top, right, bottom = self.plan.bounds
        width, height = (right - left) * scale, (bottom - top) * scale
        left, top, right, bottom = self._kept(scale, _ICON_SHARES[-1])
        return Room(width, height, (right - left) * scale - width, (bottom - top) * scale - height)

    def corridor(self, width: float, height: float) -> float:
        """How wide the passages are when it is drawn in this space."""
        return self._scale(width, height) * self.plan.tiling.corridor

    def draw(self, width: float, height: float, path: tuple[int, ...]) -> Drawing:
        """With a line through the cells of `path`, if it has any."""
        scale, (left, top, right, bottom), spots = self._fit(width, height)
        layers = _Layers(self.plan, self.style, scale, left, top)
        shapes: list[Shape] = [layers.floor()] if self.tinted else []
        shapes += [*(layers.route(path) if path else ()), layers.walls()]
        wall, arrow_length = _wall_width(scale, self.style), self._arrow(scale)
        pen = Pen(layers._placed, scale, wall, self.style, bool(path), arrow_length)
        shapes = self.plan.painted(shapes, pen)
        shapes += (
            layers.route_ends(path)
            if path
            else layers.arrows(arrow_length, spots if self._bold else ())
        )
        if self.cast and spots:
            shapes += self._pictures(self.cast, spots, (left, top, right, bottom), layers)
        elif self.icons:
            for icon, (centre, radius) in zip(SIGNS.get(self.icons, ()), spots):
                shapes += sketch(icon, *layers.place(centre), 2 * radius * scale, self.style)
        x0, y0, x1, y1 = self.plan.grid_bounds
        grid = (*layers.place((x0, y0)), *layers.place((x1, y1)))
        return Drawing(shapes, *layers.place((right, bottom)), grid)

    @property
    def _bold(self) -> bool:
        """Doors are hard to find in a shape's outline, and it has corners for larger arrows."""
        return self.tinted and self.cast is not None

    def _arrow(self, scale: float) -> float:
        left, top, right, bottom = self.plan.grid_bounds
        span = max(right - left, bottom - top) * scale
        return max(_arrow_length(scale), min(_BOLD_ARROW, span / 22) * self._bold)

    def _pictures(self, cast: Cast, ends: list[Spot], box: Box, layers: "_Layers") -> list[Shape]:
        """Each looks towards its door, or else towards the middle."""
        left, top, right, bottom = self.plan.bounds
        middle, scale = ((left + right) / 2, (top + bottom) / 2), layers.scale
        doors = [door and door[0] for door in self.plan.doorways]
        spots = chain(ends, spare_spots(self.plan, ends, box, scale))
        shapes: list[Shape] = []
        for art, door, (centre, half) in zip(
            (cast.start, cast.goal, *cast.extras), chain(doors, repeat(None)), spots
        ):
            towards = door if door and abs(door[0] - centre[0]) > half / 2 else middle
            size = 2 * half * scale
            shapes += facing(art, layers.place(centre), size, layers.place(towards), self.style)
        return shapes

    def _scale(self, width: float, height: float) -> float:
        wanted = self.wanted / self.plan.tiling.corridor
        if (scale := self._largest(width, height, 1)) >= wanted:
            if self.cast and self.yielding:
                large = self._largest(width, height, _LARGE_SHARES[0])
                kept = _KEPT_BY_A_SHAPE if self.tinted else _LEAST_KEPT
                return max(large, wanted, kept * scale)
            return scale
        if self._fits(wanted, _ICON_SHARES[-1], width, height):
            return wanted
        return self._largest(width, height, _ICON_SHARES[-1])

    def _largest(self, width: float, height: float, share: float) -> float:
        """Icons do not grow in step with the scale, so it is searched for."""
        left, top, right, bottom = self.plan.bounds
        low, high = 0.0, min(width / (right - left), height / (bottom - top))
        for _ in range(_HALVINGS if high > 0 else 0):
            scale = (low + high) / 2
            low, high = (scale, high) if self._fits(scale, share, width, height) else (low, scale)
        return low

    def _fits(self, scale: float, share: float, width: float, height: float) -> bool:
        left, top, right, bottom = self._kept(scale, share)
        return (right - left) * scale <= width and (bottom - top) * scale <= height

    def _fit(self, width: float, height: float) -> tuple[float, Box, list[Spot]]:
        """The scale for this space, the bounds of all that is drawn, and the places of the
        icons."""
        scale, spots = self._with_fair_pictures(self._scale(width, height), width, height)
        while True:  # more than once only where a door is not where space was kept for it
            left, top, right, bottom = extent = self._around(spots, scale)
            fit = min(width / (right - left), height / (bottom - top))
            if fit >= scale * 0.9999:
                return scale, extent, spots
            scale = fit * 0.997
            spots = self._spots(scale, width, height)

    def _with_fair_pictures(
        self, scale: float, width: float, height: float
    ) -> tuple[float, list[Spot]]:
        """A page-wide shape with ample corridors makes way for a picture at its side."""
        tried: list[tuple[float, float, list[Spot]]] = []
        fair = self._mark(scale, _FAIR_SHARE)[0] * scale
        for smaller in (scale * step for step in _GIVING_WAY):
            if tried and smaller * self.plan.tiling.corridor < self.wanted:
                break
            spots = self._spots(smaller, width, height)
            sizes = (half * smaller for (_, half), door in zip(spots, self.plan.doorways) if door)
            least = min(sizes, default=fair)
            if least >= fair or not (self.cast and self.tinted and self.yielding):
                return smaller, spots
            tried.append((least, smaller, spots))
        return max(tried)[1:]

    def _around(self, spots: Iterable[Spot], scale: float) -> Box:
        left, top, right, bottom = self.plan.bounds
        edge = self.plan.outline_weight * _wall_width(scale, self.style) / 2 / scale
        points = [(left - edge, top - edge), (right + edge, bottom + edge)]
        for (x, y), radius in spots:
            points += [(x - radius, y - radius), (x + radius, y + radius)]
        return bounds(points)

    def _mark(self, scale: float, share: float) -> tuple[float, float]:
        """The radius of what stands outside a door, and the gap before it."""
        length = _arrow_length(scale)
        if self.icons is None:
            return 0.5 * length / scale, 0.1 * length / scale
        left, top, right, bottom = self.plan.grid_bounds
        span = max(right - left, bottom - top) * scale
        radius = min(24, max(11, span * 0.052)) * (0.55 if self.icons in SIGNS else 1)
        return max(_SMALLEST_ICON, share * radius) / scale, (length + 1) / scale

    def _kept(self, scale: float, share: float) -> Box:
        """The bounds of the maze and of the space that is kept outside its doors."""
        (radius, gap), (left, top, right, bottom) = self._mark(scale, share), self.plan.bounds
        spots = []
        for door in self.doors:
            (x, y), (across, down) = beyond(door, gap + radius), door[1]
            if self.icons and abs(down) > 0.8:
                x = min(max(x, left + radius), right - radius)
            elif self.icons and abs(across) > 0.8:
                y = min(max(y, top + radius), bottom - radius)
            spots.append(((x, y), radius))
        if self.icons and self.tinted and self.doors:  # a shape may have a door at its side
            x0, _, x1, _ = self.plan.grid_bounds
            spots += [((x, (top + bottom) / 2), gap + 0.3) for x in (x0, x1)]
        if self.icons is None and self.doors:  # an arrowhead by a corner may stand out sideways
            slant = 0 if self.plan.maze.grid == "square" else 0.6 * (gap + radius)
            reach = max(0, radius + slant - 0.25)
            spots += [((left, top), reach), ((right, bottom), reach)]
        return self._around(spots, scale)

    def _spots(self, scale: float, width: float, height: float) -> list[Spot]:
        shares = (*_LARGE_SHARES, *_ICON_SHARES) if self.cast else _ICON_SHARES
        fitting = (share for share in shares if self._fits(scale, share, width, height))
        share = next(fitting, _ICON_SHARES[-1])
        plan, (radius, gap) = self.plan, self._mark(scale, share)
        if self.icons is None:
            return [(beyond(door, gap + radius), radius) for door in plan.doorways if door]
        left, top, right, bottom = self._kept(scale, share)
        across, down = (width / scale - right + left) / 2, (height / scale - bottom + top) / 2
        within = left - across, top - down, right + across, bottom + down
        sizes = [
            self._mark(scale, larger)[0] for larger in shares if self.tinted and larger > share
        ]
        spots: list[Spot] = []
        gap = max(gap, (self._arrow(scale) + 1) / scale)
        for end, door in enumerate(plan.doorways[: len(plan.ends)]):
            # A shape leaves corners, where a picture may be larger than the space kept for it.
            tries = (plan.icon_spot(end, size, gap, within, spots) for size in sizes[:1] if door)
            ample = (spot for spot in tries if spot[1] > radius)
            spot = next(ample, None) or plan.icon_spot(end, radius, gap, within, spots)
            if door and self.tinted and plan.is_inside(spot[0]):  # better that the maze shrinks
                spot = plan.icon_spot(end, _SMALLEST_ICON / scale, gap, taken=spots)
            spots.append(spot)
        return spots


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
        return Path(self._placed(self.plan.floor()), fill=self.style.wash(0.12))

    def walls(self) -> Path:
        style = self.style
        walls, width = self._placed(self.plan.walls()), _wall_width(self.scale, style)
        if self.plan.maze.grid == "square":
            return style.design.border(walls, width, style)
        return Path(walls, style.ink, width)

    def arrows(self, longest: float, pictures: Sequence[Spot]) -> list[Shape]:
        """In at the start, and out at the goal: from and to their `pictures`, if given."""
        style = self.style
        shapes: list[Shape] = []
        for end, door in enumerate(self.plan.doorways):
            if door:
                aimed = self._aimed(door, pictures[end][0]) if pictures else door
                length = self._clear_length(aimed, longest, pictures)
                near, far = (self.place(beyond(aimed, n * length / self.scale)) for n in (0.1, 1))
                tail, tip = (near, far) if end else (far, near)
                shapes += arrow(tail, tip, style.line(length / 8), length * 0.5, style.accent)
        return shapes

    def _clear_length(self, way: Doorway, longest: float, pictures: Sequence[Spot]) -> float:
        """Of an arrow that stops short of the pictures."""
        for length in (share * longest for share in (1, 0.9, 0.8, 0.7, 0.6)):
            end = [beyond(way, (length + 2) / self.scale)]
            if all(is_clear(centre, half, end) for centre, half in pictures):
                break
        return length

    def _aimed(self, door: Doorway, target: Point) -> Doorway:
        """Turned towards the target, but not so far as to run along the wall."""
        (x, y), (across, down) = door
        out = atan2(down, across)
        turn = remainder(atan2(target[1] - y, target[0] - x) - out, tau)
        angle = out + max(-_MOST_TURN, min(_MOST_TURN, turn))
        return door[0], (cos(angle), sin(angle))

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
        if hidden := plan.hidden(path):
            shapes.append(Path(self._placed(hidden), style.answer, max(style.hairline, width / 2)))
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
