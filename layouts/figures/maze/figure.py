"""A maze as the pages see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from generator.levels import Level
from generator.maze.grids import TILINGS
from generator.maze.model import Maze
from layouts.drawing import MM, Drawing
from layouts.figures.figure import Figure, Lesson, Room
from layouts.figures.maze.drawing import MazeDrawer
from layouts.figures.maze.examples import MAZE
from layouts.figures.maze.lesson import maze_lesson
from layouts.figures.maze.plan import MazePlan
from layouts.style import Style

ANSWER_CORRIDOR = 1.1 * MM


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
    icons: str  # the pair for a design that shows pictures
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
        return style.design.icons(pictures=self.icons, signs="flag")

    def _drawer(self, style: Style, answer: bool) -> MazeDrawer:
        icons = None if answer else self._pair(style)
        return MazeDrawer(MazePlan(self.maze), style, icons, self.tinted and not answer)

    def room(self, style: Style, answer: bool) -> Room:
        corridor = ANSWER_CORRIDOR if answer else self._narrowest(style)
        return self._drawer(style, answer).room(corridor)

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        return self._drawer(style, answer).draw(width, height, self.maze.solution if answer else ())

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        return maze_lesson(self.example()._drawer(style, answer=False), style)
