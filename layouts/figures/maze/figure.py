"""The one maze drawing, for every grid and shape."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from generator.levels import Level
from generator.maze.grids import TILINGS
from generator.maze.model import Maze
from generator.outlines.geometry import bounds
from layouts.art.icons import PAIRS
from layouts.art.sketch import sketch
from layouts.colours import mix
from layouts.drawing import MM, WHITE, Box, Drawing, Path, Point, Shape, arrow, ellipse, line, moved
from layouts.figures.examples import MAZE, MAZE_WRONG_TURN
from layouts.figures.figure import Figure, Lesson, Panel, Room
from layouts.figures.maze.plan import MazePlan, beyond
from layouts.style import Style

ANSWER_CORRIDOR = 1.1 * MM
Spot = tuple[Point, float]


def frame_room(grid: str, size: tuple[int, int], corridor: float) -> Room:
    """A little less than a plain maze of this size needs, known without making it."""
    tiling = TILINGS[grid]
    width, height = tiling.extent(*size) if grid != "circle" else (min(size) - 1, min(size) - 1)
    return Room(width * corridor / tiling.corridor, height * corridor / tiling.corridor)


def size_advice(size: tuple[int, int], zoom: float, corridor: float) -> str:
    columns, rows = (int(count * zoom * 0.97 - 0.5) for count in size)
    found = f"Its corridors would be {int(10 * max(zoom, 0) * corridor / MM) / 10} mm wide"
    advice = f"{found}, and a pencil needs {corridor / MM:.3g} mm (min_corridor changes that)."
    return f"{advice} size: {columns}x{rows} would fit." if min(columns, rows) >= 3 else advice


@dataclass(frozen=True)
class MazeFigure(Figure):
    maze: Maze
    icons: str  # the pair for playful themes
    chosen_icons: bool = False  # by the user, and so for every theme
    pencil: Level = "expert"  # whose narrowest corridor applies
    corridor: float | None = None  # the narrowest allowed, where the level's own does not apply
    size: tuple[int, int] | None = None  # as the spec gave it
    tinted: bool = False  # a shape or a name stands out better from a coloured floor

    @property
    def has_answer(self) -> bool:  # type: ignore[override]
        return bool(self.maze.solution)

    def name(self, style: Style) -> str:
        return style.say("maze.name")

    def example(self) -> "MazeFigure":
        return MazeFigure(MAZE, self.icons, self.chosen_icons)

    def comfortable_zoom(self, answer: bool) -> float:
        return 1.25 if answer else 99  # a maze wants the whole page

    def prompt(self, style: Style, answer: bool) -> str:
        return "" if answer or not self.has_answer else style.say(f"maze.{self._pair(style)}")

    def shrinking_advice(self, zoom: float, style: Style) -> str:
        plan = MazePlan(self.maze)
        left, top, right, bottom = plan.bounds
        size = self.size or plan.tiling.size_for(right - left, bottom - top)
        return size_advice(size, zoom, self._narrowest(style))

    def _narrowest(self, style: Style) -> float:
        return self.corridor or style.pencil[self.pencil]

    def _pair(self, style: Style) -> str:
        if self.chosen_icons:
            return self.icons
        roomy_centre = self.maze.grid == "circle" and self.maze.cells[self.maze.end or 0] == (0, 0)
        if self.maze.doors[0] is None or (self.maze.doors[1] is None and not roomy_centre):
            return "star"  # an end inside a small cell has no room for a picture
        return self.icons if style.playful else "flag"

    def room(self, style: Style, answer: bool) -> Room:
        plan = MazePlan(self.maze)
        corridor = ANSWER_CORRIDOR if answer else self._narrowest(style)
        scale = corridor / plan.tiling.corridor
        left, top, right, bottom = plan.bounds
        width, height = (right - left) * scale, (bottom - top) * scale
        left, top, right, bottom = self._extent(plan, scale, style, answer)[0]
        return Room(width, height, (right - left) * scale - width, (bottom - top) * scale - height)

    def _extent(
        self, plan: MazePlan, scale: float, style: Style, answer: bool
    ) -> tuple[Box, list[Spot]]:
        """The bounds of all that is drawn at this scale, and the places of the two icons."""
        left, top, right, bottom = plan.bounds
        edge = self._wall_width(scale, style) / 2 / scale
        points = [(left - edge, top - edge), (right + edge, bottom + edge)]
        if answer:
            reach = _arrow_length(scale) / scale
            spots = [(beyond(door, reach * 0.6), reach * 0.5) for door in plan.doorways if door]
        else:
            span = max(right - left, bottom - top) * scale
            radius = min(24, max(11, span * 0.052)) * (
                0.55 if self._pair(style) in ("flag", "star") else 1
            )
            gap = (_arrow_length(scale) + 1) / scale
            spots = [plan.icon_spot(end, radius / scale, gap) for end in range(len(plan.ends))]
        for (x, y), radius in spots:
            points += [(x - radius, y - radius), (x + radius, y + radius)]
        return bounds(points), spots

    def _wall_width(self, scale: float, style: Style) -> float:
        return style.line(min(2.3, 0.25 + 0.07 * scale))

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        return self._draw(width, height, style, self.maze.solution if answer else (), answer)

    def _draw(
        self, width: float, height: float, style: Style, path: tuple[int, ...], answer: bool = False
    ) -> Drawing:
        plan = MazePlan(self.maze)
        x0, y0, x1, y1 = plan.bounds
        scale = min(width / (x1 - x0), height / (y1 - y0))
        while True:  # icons keep their size as the maze shrinks, so this takes a few rounds
            (left, top, right, bottom), spots = self._extent(plan, scale, style, answer)
            fit = min(width / (right - left), height / (bottom - top))
            if fit >= scale:
                break
            scale = fit * 0.997

        def place(point: Point) -> Point:
            return (point[0] - left) * scale, (point[1] - top) * scale

        shapes: list[Shape] = []
        if self.tinted and not answer:
            floor = moved(plan.floor(), scale, *place((0, 0)))
            shapes.append(Path(floor, fill=mix(WHITE, style.accent, 0.12)))
        if path:
            weight = max(1.6 * style.hairline, min(6, 0.33 * scale * plan.tiling.corridor))
            weight *= 0.8 if self.maze.grid in ("hex", "triangle") else 1
            route = moved(
                plan.route(path, 0.3 * _arrow_length(scale) / scale), scale, *place((0, 0))
            )
            shapes.append(Path(route, style.answer, weight))
            for index, door in zip((path[0], path[-1]), plan.doorways):
                x, y = place(plan.tiling.centre(self.maze.cells[index]))
                if index not in (self.maze.start, self.maze.end):
                    arm = scale / 5
                    cross = line(x - arm, y - arm, x + arm, y + arm) + line(
                        x - arm, y + arm, x + arm, y - arm
                    )
                    shapes.append(Path(cross, style.ink, weight / 2))
                elif door is None:
                    shapes.append(Path(ellipse(x, y, weight), fill=style.answer))
        walls = moved(plan.walls(), scale, *place((0, 0)))
        sharp = self.maze.grid == "square" and not style.playful
        shapes.append(Path(walls, style.ink, self._wall_width(scale, style), sharp=sharp))

        length = _arrow_length(scale)
        for end, door in enumerate(plan.doorways):
            if not door:
                continue
            near, far = (place(beyond(door, share * length / scale)) for share in (0.1, 1))
            if not path:
                tail, tip = (near, far) if end else (far, near)
                shapes += arrow(tail, tip, style.line(length / 8), length * 0.5, style.accent)
            elif not end:
                dot = place(beyond(door, 0.5 * length / scale))
                shapes.append(Path(ellipse(*dot, 0.35 * length), fill=style.answer))
            elif path[-1] == self.maze.end:
                shapes += arrow(near, far, weight, 0.75 * length, style.answer)[1:]
        if not answer:
            for icon, (centre, radius) in zip(PAIRS[self._pair(style)], spots):
                shapes += sketch(icon, *place(centre), 2 * radius * scale, style)
        return Drawing(shapes, *place((right, bottom)), (*place((x0, y0)), *place((x1, y1))))

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        example = replace(self.example(), corridor=4 * MM)

        def panel(caption: str, path: tuple[int, ...]) -> Panel:
            room = example.room(style, answer=False)
            return Panel(style.say(caption), room, lambda w, h: example._draw(w, h, style, path))

        return Lesson(
            self.name(style),
            [style.say(f"maze.rule_{number}") for number in (1, 2, 3)],
            [panel("maze.dead_end", MAZE_WRONG_TURN), panel("maze.solved", MAZE.solution)],
            style.say("maze.tip"),
        )


def _arrow_length(scale: float) -> float:
    return min(16, max(6.5, 0.65 * scale))
