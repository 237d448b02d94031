"""The how-to-play page: a wrong turn, then the way through."""

from dataclasses import replace
from functools import partial

from layouts.drawing import MM
from layouts.figures.figure import Lesson, Panel
from layouts.figures.maze.drawing import MazeDrawer
from layouts.figures.maze.examples import BRIDGE, MAZE, MAZE_WRONG_TURN
from layouts.figures.maze.woven_plan import WovenPlan
from layouts.style import Style

CORRIDOR = 4 * MM


def maze_lesson(example: MazeDrawer, style: Style, bridges: bool) -> Lesson:
    def panel(caption: str, path: tuple[int, ...]) -> Panel:
        return Panel(style.say(caption), example.room(CORRIDOR), partial(example.draw, path=path))

    panels = [panel("maze.dead_end", MAZE_WRONG_TURN), panel("maze.solved", MAZE.solution)]
    if bridges:
        plan = WovenPlan(BRIDGE)
        woven = replace(example, plan=plan, doors=list(filter(None, plan.doorways)))
        draw = partial(woven.draw, path=BRIDGE.solution)
        caption = f"{panels[1].caption} {style.say('maze.crossing')}"
        panels[1] = Panel(caption, woven.room(CORRIDOR), draw)
    rules = ["rule_1", "rule_2", "rule_3"] + ["bridges"] * bridges
    return Lesson(
        style.say("maze.name"),
        [style.say(f"maze.{rule}") for rule in rules],
        panels,
        style.say("maze.tip"),
    )
