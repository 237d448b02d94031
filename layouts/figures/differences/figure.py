"""Two scenes, stacked or side by side, with circles to tick; in the answer, with rings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from generator.differences.model import Differences
from generator.levels import Level
from layouts.art.art import Art
from layouts.art.backdrops.drawing import draw_scene
from layouts.colours import mix
from layouts.drawing import INCH, MM, WHITE, Clip, Drawing, Group, Path, Shape, ellipse, rectangle
from layouts.figures.differences.examples import EXAMPLE, example_arts
from layouts.figures.figure import Figure, Lesson, Panel, Room
from layouts.style import Style
from layouts.text.catalogue import plural

# Of a scene. At these a level's finest difference is about 3 mm across, or more.
_WIDTHS: dict[Level, float] = {
    "beginner": 66 * MM,
    "easy": 72 * MM,
    "medium": 82 * MM,
    "hard": 95 * MM,
    "expert": 105 * MM,
}
_BARELY = 0.8  # of that
_COMFORTABLE = 130 * MM
_ANSWER = 42 * MM
_WIDE_ANSWER = 37 * MM  # scenes side by side are taller, and two answers should fit across A4
TICKS = 32  # points under the scenes
_TICK = 24  # the widest circle
# The scenes are a whole number of one of these apart, so that a printer's dots fall alike on both.
_STEPS = INCH / 2, INCH / 4, INCH / 10
_SPARED = 0.045  # of their size, for that


@dataclass(frozen=True)
class DifferencesFigure(Figure):
    puzzle: Differences
    arts: Mapping[str, Art]
    level: Level

    def name(self, style: Style) -> str:
        return style.say("differences.name")

    def example(self) -> "DifferencesFigure":
        return DifferencesFigure(EXAMPLE, example_arts(), "beginner")

    def comfortable_zoom(self, answer: bool) -> float:
        if answer:
            return 1.05 if self._is_wide else 1.25
        return _COMFORTABLE / _WIDTHS[self.level]

    def prompt(self, style: Style, answer: bool) -> str:
        count = len(self.puzzle.differences)
        key = f"differences.prompt_{plural(style.language, count)}"
        return "" if answer else style.say(key, count=count)

    def room(self, style: Style, answer: bool) -> Room:
        return self._room(self._width(answer), answer)

    def least_room(self, style: Style, answer: bool) -> Room:
        return self._room(_BARELY * self._width(answer), answer)

    def _width(self, answer: bool) -> float:
        if answer:
            return _WIDE_ANSWER if self._is_wide else _ANSWER
        return _WIDTHS[self.level]

    @property
    def _is_wide(self) -> bool:
        return self.puzzle.width > self.puzzle.height

    def _room(self, width: float, answer: bool) -> Room:
        side = width / self.puzzle.frames[0].width
        return Room(side * self.puzzle.width, side * self.puzzle.height, 0, 0 if answer else TICKS)

    def shortfall(self, width: float, height: float, style: Style, answer: bool) -> str:
        least = self._width(answer) / MM
        return f"Its scenes would be under {least:.0f} mm wide, and the differences hard to see."

    def draw(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        puzzle, under = self.puzzle, 0 if answer else TICKS
        first, second = puzzle.frames
        apart = max(second.x - first.x, second.y - first.y)
        side = min(width / puzzle.width, (height - under) / puzzle.height)
        if not answer:
            stepped = (side * apart // step * step / apart for step in _STEPS)
            side = next((each for each in stepped if each >= (1 - _SPARED) * side), side)
        across, down = side * puzzle.width, side * puzzle.height
        if answer:
            # Paler lines let a black ring stand out.
            pale = replace(style, ink=mix(WHITE, style.ink, 0.6)) if style.black else style
            shapes = [*self._scenes(side, pale), self._rings(side, style)]
        else:
            shapes = [*self._scenes(side, style), *self._ticks(across, down, style)]
        return Drawing(shapes, across, down + under, (0, 0, across, down))

    def _scenes(self, side: float, style: Style) -> list[Shape]:
        actors = {subject.actor.picture: subject.actor for subject in self.puzzle.cast}
        # Of both scenes, so that their backdrops are the same.
        traffic = [t.box(actors[t.picture]) for scene in self.puzzle.scenes for t in scene.things]
        return [
            Group(
                draw_scene(scene, self.arts, side * frame.width, style, traffic=traffic),
                side * frame.x,
                side * frame.y,
            )
            for scene, frame in zip(self.puzzle.scenes, self.puzzle.frames)
        ]

    def _rings(self, side: float, style: Style) -> Shape:
        """On both scenes, so that what is missing from one is seen in the other."""
        puzzle, second = self.puzzle, self.puzzle.frames[1]
        rings = [
            segment
            for frame in puzzle.frames
            for d in puzzle.differences
            for segment in ellipse(
                (d.x - second.x + frame.x) * side,
                (d.y - second.y + frame.y) * side,
                d.size * side / 2,
            )
        ]
        pen = max(2 * style.hairline, 1.5 if style.black else 1.9, side * second.width / 120)
        colour = style.ink if style.black else style.answer
        shapes = [Path(rings, WHITE, 1.8 * pen), Path(rings, colour, pen)]
        return Group(shapes, clip=Clip(rectangle(0, 0, side * puzzle.width, side * puzzle.height)))

    def _ticks(self, width: float, top: float, style: Style) -> list[Shape]:
        count, pen = len(self.puzzle.differences), style.line(1.3)
        pitch = min(1.4 * _TICK, width / count)
        radius = pitch / 2.8 - pen / 2
        middles = (width / 2 + (n - (count - 1) / 2) * pitch for n in range(count))
        y = top + TICKS / 2 - 2
        return [Path(ellipse(x, y, radius), style.accent, pen, WHITE) for x in middles]

    def lesson(self, alike: Sequence[Self], style: Style) -> Lesson:
        example = self.example()

        def panel(caption: str, answer: bool) -> Panel:
            return Panel(
                style.say(f"differences.{caption}"),
                example._room(_BARELY * _ANSWER, True),
                lambda width, height: example._worked(width, height, style, answer),
            )

        rules = [style.say(f"differences.rule_{rule}") for rule in ("look", "changes", "ring")]
        panels = [panel("example", False), panel("solved", True)]
        return Lesson(self.name(style), rules, panels, style.say("differences.tip"))

    def _worked(self, width: float, height: float, style: Style, answer: bool) -> Drawing:
        share = self.puzzle.width
        side = min(width / share, height)
        rings = [self._rings(side, style)] if answer else []
        return Drawing([*self._scenes(side, style), *rings], side * share, side)
