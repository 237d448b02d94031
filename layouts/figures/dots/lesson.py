"""The how-to-play page: three short rules, and a house that is joined up step by step."""

from collections.abc import Sequence

from generator.dots.model import DotsPuzzle
from layouts.drawing import Drawing
from layouts.figures.dots import drawing
from layouts.figures.dots.examples import house
from layouts.figures.figure import Lesson, Panel, Room
from layouts.style import Style


def dots_lesson(puzzles: Sequence[DotsPuzzle], style: Style) -> Lesson:
    example = house(puzzles[0])
    first, second, third, *_, last = example.labels
    least = max(80, style.sizes.smallest / drawing.label_em(example, style))

    def panel(caption: str, count: int | None) -> Panel:
        def draw(width: float, height: float) -> Drawing:
            side = min(width, height)
            line = [] if count == 0 else [drawing.joined(example, side, style, count)]
            shapes = [*drawing.details(example, side, style), *line]
            shapes += [*drawing.dots(example, side, style), *drawing.labels(example, side, style)]
            return Drawing(shapes, side, side)

        return Panel(caption, Room(least, least), draw)

    panels = [
        panel(style.say("dots.step_start", first=first), 0),
        panel(style.say("dots.step_on", second=second, third=third), 3),
        panel(style.say("dots.step_close", first=first, last=last), None),
    ]
    rules = [style.say("dots.rule_start"), style.say("dots.rule_join")]
    firsts = {p.labels[0].isdecimal(): p for p in reversed(puzzles) if p.counting != "ones"}
    for key, numbered in (("dots.rule_steps", True), ("dots.rule_letters", False)):
        if puzzle := firsts.get(numbered):
            rules.append(style.say(key, labels=", ".join(puzzle.labels[:4])))
    rules.append(style.say("dots.rule_close"))
    return Lesson(style.say("dots.name"), rules, panels, style.say("dots.tip"))
