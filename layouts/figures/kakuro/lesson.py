"""The how-to-play pages: the rules, a worked example, the table of sums and the techniques."""

from collections.abc import Collection, Sequence
from functools import partial

from generator.kakuro.model import Kakuro
from layouts.figures.figure import Lesson, Panel
from layouts.figures.kakuro.drawing import draw_kakuro, kakuro_room
from layouts.figures.kakuro.examples import KAKURO, KAKURO_STEPS
from layouts.figures.kakuro.sums import sums_table
from layouts.figures.kakuro.techniques import techniques_for
from layouts.style import Style


def kakuro_lesson(puzzles: Sequence[Kakuro], hinted: bool, style: Style) -> Lesson:
    tips = ["tip", *["tip_hints"] * hinted]
    return Lesson(
        style.say("kakuro.name"),
        [style.say(f"kakuro.rule_{key}") for key in ("fill", "sums", "once", "logic")],
        _panels(style),
        " ".join(style.say(f"kakuro.{key}") for key in tips),
        techniques_for(puzzles, style),
        style.say("kakuro_examples.key"),
        sums_table(style),
    )


def _panels(style: Style) -> list[Panel]:
    def panel(caption: str, filled: Collection[int] = (), ringed: Collection[int] = ()) -> Panel:
        draw = partial(draw_kakuro, KAKURO, style=style, filled=filled, ringed=ringed)
        return Panel(style.say(f"kakuro.{caption}"), kakuro_room(KAKURO, style, False), draw)

    panels = [panel("example")]
    filled: tuple[int, ...] = ()
    for caption, found, following in KAKURO_STEPS:
        filled += (found, *following)
        panels.append(panel(caption, filled, [found]))
    return panels
