"""The how-to-play page of each variant."""

from collections.abc import Sequence
from functools import partial

from generator.sudoku.model import Sudoku
from layouts.figures.figure import Lesson, Panel
from layouts.figures.readers import all_easy, is_for_children
from layouts.figures.sudoku.drawing import Symbols, draw_sudoku, sudoku_room
from layouts.figures.sudoku.examples import SUDOKU_STEPS
from layouts.figures.sudoku.techniques import key_to, taught, technique
from layouts.style import Style


def sudoku_lesson(
    example: Sudoku,
    symbols: Symbols,
    sizes: Sequence[int],
    other_symbols: bool,
    puzzles: Sequence[Sudoku],
    style: Style,
) -> Lesson:
    """`sizes` are those of the book's grids with digits; `other_symbols`, whether it has others."""
    variant = example.rules.variant
    easy = all_easy(puzzle.rating for puzzle in puzzles)
    young = easy and is_for_children(style)
    # Adults past the easy levels need a 4x4 only to learn a variant's rule.
    practised = variant == "classic" and not easy and not is_for_children(style)
    guessing = any(puzzle.needs_a_guess for puzzle in puzzles)
    tip = style.say("sudoku.tip_young" if young else "sudoku.tip")
    if variant == "killer" and not young:
        size = max(sizes)
        tip = style.say("sudoku.tip_killer", size=size, total=size * (size + 1) // 2)
    promise = style.say("sudoku.rule_trial" if guessing else "sudoku.rule_logic")
    rules = _rules(variant, sizes, other_symbols, young, style) + [promise] * (not young)
    shown = taught(puzzles, style)
    return Lesson(
        style.say(f"sudoku.{variant}"),
        rules,
        [] if practised else _panels(example, symbols, style),
        tip,
        [technique(position, style) for position in shown],
        key_to(shown, style),
    )


def _rules(
    variant: str, sizes: Sequence[int], other_symbols: bool, young: bool, style: Style
) -> list[str]:
    fill = [style.say("sudoku.rule_fill")]
    fill += [style.say("sudoku.rule_digits", size=size) for size in sizes]
    if other_symbols:
        fill.append(style.say("sudoku.rule_symbols"))
    return [" ".join(fill), *limits(variant, young, style)]


def limits(variant: str, young: bool, style: Style) -> list[str]:
    """Where a symbol may not come twice."""
    keys = ["jigsaw" if variant == "jigsaw" else "once"]
    if young and variant in ("classic", "killer"):
        keys = ["young_lines", "young_box"]
    if variant in ("diagonal", "killer"):
        keys.append(variant)
    return [style.say(f"sudoku.rule_{key}") for key in keys]


def _panels(example: Sudoku, symbols: Symbols, style: Style) -> list[Panel]:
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
