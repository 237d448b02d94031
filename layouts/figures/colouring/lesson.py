"""The how-to-play page: a few short rules, and a small picture before and after."""

from collections.abc import Sequence

from generator.colouring.model import Colouring
from layouts.figures.figure import Figure, Lesson, Panel
from layouts.style import Style


def colouring_lesson(
    puzzles: Sequence[Colouring], figure: Figure, example: Colouring, style: Style
) -> Lesson:
    """`figure` draws the `example`."""

    def panel(caption: str, answer: bool) -> Panel:
        return Panel(
            caption, figure.room(style, answer), lambda w, h: figure.draw(w, h, style, answer)
        )

    styles = {puzzle.style for puzzle in puzzles}
    keyed = [name for name in ("numbers", "sums") if name in styles]
    small = "tiny" if style.black else "given"
    rules = ["key"] * (bool(keyed) and style.black) + keyed + ["white", small] * bool(keyed)
    rules += ["plain"] * ("plain" in styles) + ["edges"] * (not keyed)
    sun = {"sum": example.areas[0].label, "number": example.key[0].number} if keyed else {}
    panels = [
        panel(style.say(f"colouring.example_{example.style}", **sun), False),
        panel(style.say("colouring.solved"), True),
    ]
    sentences = [style.say(f"colouring.rule_{rule}") for rule in rules]
    return Lesson(figure.name(style), sentences, panels, style.say("colouring.tip"))
