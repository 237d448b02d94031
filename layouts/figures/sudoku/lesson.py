"""The how-to-play page of each variant."""

from collections.abc import Sequence
from functools import partial

from generator.sudoku.model import Sudoku
from layouts.figures.figure import Lesson, Panel
from layouts.figures.sudoku.drawing import draw_sudoku, sudoku_room
from layouts.figures.sudoku.examples import SUDOKU_STEPS
from layouts.style import Style


def sudoku_lesson(
    example: Sudoku,
    symbols: str,
    sizes: Sequence[int],
    other_symbols: bool,
    guessing: bool,
    style: Style,
) -> Lesson:
    """`sizes` are those of the book's grids with digits; `other_symbols`, whether it has others;
    `guessing`, whether logic alone may not finish one."""
    variant = example.rules.variant
    tip = style.say("sudoku.tip")
    if variant == "killer":
        size = max(sizes)
        tip = style.say("sudoku.tip_killer", size=size, total=size * (size + 1) // 2)
    promise = style.say("sudoku.rule_trial" if guessing else "sudoku.rule_logic")
    rules = [*_rules(variant, sizes, other_symbols, style), promise]
    return Lesson(style.say(f"sudoku.{variant}"), rules, _panels(example, symbols, style), tip)


def _rules(variant: str, sizes: Sequence[int], other_symbols: bool, style: Style) -> list[str]:
    fill = [style.say("sudoku.rule_fill")]
    fill += [style.say("sudoku.rule_digits", size=size) for size in sizes]
    if other_symbols:
        fill.append(style.say("sudoku.rule_symbols"))
    keys = ["jigsaw" if variant == "jigsaw" else "once"]
    if variant in ("diagonal", "killer"):
        keys.append(variant)
    return [" ".join(fill), *(style.say(f"sudoku.rule_{key}") for key in keys)]


def _panels(example: Sudoku, symbols: str, style: Style) -> list[Panel]:
    room = sudoku_room(example.rules, symbols, style, answer=not example.rules.cages)
    draw = partial(draw_sudoku, example, symbols, style=style, answer=True)

    def panel(caption: str, filled: Sequence[int], marked: Sequence[int] = ()) -> Panel:
        drawn = partial(draw, filled=filled, marked=marked)
        return Panel(style.say(f"sudoku.{caption}"), room, drawn)

    panels = [panel("example", [])]
    filled: list[int] = []
    for unit, cells in SUDOKU_STEPS[example.rules.variant]:
        filled = filled + [c for c in cells if not example.givens[c] and c not in filled]
        panels.append(panel(f"step_{unit}", filled, cells))
    return [*panels, panel("solved", range(len(example.givens)))]
