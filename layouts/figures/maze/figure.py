"""A maze as the pages see it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from generator.levels import Level
from generator.maze.model import Maze
from layouts.art.topic import in_language
from layouts.drawing import MM, Drawing
from layouts.figures.figure import Figure, Lesson, Room
from layouts.figures.maze.cast import Cast, pair_cast
from layouts.figures.maze.drawing import MazeDrawer
from layouts.figures.maze.examples import MAZE
from layouts.figures.maze.lesson import maze_lesson
from layouts.figures.maze.plan import MazePlan
from layouts.figures.maze.woven_plan import WovenPlan, is_woven
from layouts.style import Style

CAST = "pictures"  # in place of the name of a pair
ANSWER_CORRIDOR = 1.1 * MM
NARROWEST = 1.5 * MM  # that a pencil can follow at all


@dataclass(frozen=True)
class MazeFigure(Figure):
    maze: Maze
    icons: str  # the pair for a design that shows pictures
    chosen_icons: bool = False  # by the user, and so for every theme
    pencil: Level = "expert"  # whose advised corridor applies
    corridor: float | None = None  # the user's own limit, in place of ours and of the advice
    sized: bool = False  # its options have a size, so a wide one has its doors at the sides
    tinted: bool = False  # a shape or a name stands out better from a coloured floor
    fixed_ends: bool = False  # no seed moves them
    plan_maker: Callable[[Maze], MazePlan] = MazePlan
    cast: Cast | None = None  # in place of `icons`, and for every theme
    fills_space: bool = False  # its cells were counted for it, so large pictures take none of it

    @property
    def has_answer(self) -> bool:  # type: ignore[override]
        return bool(self.maze.solution)

    def name(self, style: Style) -> str:
        return style.say("maze.name")

    def example(self) -> "MazeFigure":
        cast = self.cast and Cast(self.cast.start, self.cast.goal)
        return MazeFigure(MAZE, self.icons, self.chosen_icons, fixed_ends=True, cast=cast)

    def comfortable_zoom(self, answer: bool) -> float:
        return 1.25 if answer else 99  # a maze wants the whole page

    def prompt(self, style: Style, answer: bool) -> str:
        if answer or not self.has_answer:
            return ""
        task = self._task(style)
        # Cells that were counted to fill a space leave none for a longer caption.
        if self.plan_maker is WovenPlan and not self.fills_space:
            return f"{task} {style.say('maze.under')}"
        return task

    def _task(self, style: Style) -> str:
        if (pair := self._pair(style)) == CAST and self.cast and self.cast.caption:
            return in_language(self.cast.caption, style.language)
        return style.say(f"maze.{pair}")

    def shortfall(self, width: float, height: float, style: Style, answer: bool) -> str:
        found = self._drawer(style, answer).corridor(width, height)
        if answer or found < 0.1 * MM:
            return ""
        measure = f"{int(10 * found / MM + 0.01) / 10} mm wide"
        if self.corridor:
            limit = f"min_corridor is {self.corridor / MM:.3g} mm"
        elif self.least_room(style, answer).zoom(width, height) < 1:
            limit = f"no pencil can follow less than {NARROWEST / MM:.3g} mm"
        else:
            advised = self._advised(style) / MM
            return f"Its corridors are {measure}, and this theme advises {advised:.3g} mm."
        return f"Its corridors would be {measure}, and {limit}."

    def _pair(self, style: Style) -> str:
        if self.chosen_icons:
            return CAST if self.cast else self.icons
        roomy_centre = self.maze.grid == "circle" and self.maze.cells[self.maze.end or 0] == (0, 0)
        if self.maze.doors[0] is None or (self.maze.doors[1] is None and not roomy_centre):
            return "star"  # an end inside a small cell has no room for a picture
        return CAST if self.cast else style.design.icons(pictures=self.icons, signs="flag")

    def _drawer(self, style: Style, answer: bool) -> MazeDrawer:
        icons = None if answer else self._pair(style)
        plan = self.plan_maker(self.maze)
        doors = filter(None, plan.doorways) if self.fixed_ends else plan.usual_doorways(self.sized)
        wanted = 0 if answer else self._advised(style)
        cast = self.cast if icons == CAST else pair_cast(icons or "")
        tinted = self.tinted and not answer
        return MazeDrawer(
            plan, style, icons, tinted, list(doors), wanted, cast, not self.fills_space
        )

    def _advised(self, style: Style) -> float:
        return self.corridor or style.pencil[self.pencil]

    def room(self, style: Style, answer: bool) -> Room:
        return self._room(style, answer, self._advised(style))

    def least_room(self, style: Style, answer: bool) -> Room:
        return self._room(style, answer, self.corridor or NARROWEST)

    def _room(self, style: Style, answer: bool, corridor: float) -> Room:
        return self._drawer(style, answer).room(
            min(corridor, ANSWER_CORRIDOR) if answer else corridor
        )

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        return self._drawer(style, answer).draw(width, height, self.maze.solution if answer else ())

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        bridges = any(is_woven(figure.maze) for figure in alike)
        return maze_lesson(self.example()._drawer(style, answer=False), style, bridges)
