"""The parts of a how-to-play page that calcudoku and futoshiki share."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from generator.calcudoku.model import Calcudoku
from generator.futoshiki.model import Futoshiki
from layouts.figures.figure import Panel, Technique
from layouts.figures.latin.hints import technique_name
from layouts.figures.latin.positions import Position
from layouts.figures.readers import all_easy, is_for_children
from layouts.style import Style


def are_for_the_young(puzzles: Iterable[Calcudoku | Futoshiki], style: Style) -> bool:
    return is_for_children(style) and all_easy(puzzle.rating for puzzle in puzzles)


def lesson_rules(
    puzzles: Sequence[Calcudoku | Futoshiki], own: Sequence[str], style: Style
) -> list[str]:
    """Those of any Latin square, around the kind's `own`."""
    sizes = sorted({puzzle.size for puzzle in puzzles})
    fill = [style.say("sudoku.rule_fill"), style.say("sudoku.rule_digits", size=sizes[0])]
    if len(sizes) > 1:
        fill.append(style.say("latin.rule_largest", size=sizes[-1]))
    if are_for_the_young(puzzles, style):
        return [" ".join(fill), style.say("sudoku.rule_young_lines"), *own]
    return [" ".join(fill), style.say("latin.rule_once"), *own, style.say("sudoku.rule_logic")]


def taught(
    kind: str,
    positions: Mapping[str, Position],
    puzzles: Sequence[Calcudoku | Futoshiki],
    panel: Callable[[str, Position], Panel],
    style: Style,
) -> list[Technique]:
    """Those of the positions that these puzzles need. Small children are spared pencil marks."""
    if are_for_the_young(puzzles, style):
        return []
    needed = {name for puzzle in puzzles for name in puzzle.techniques}
    return [
        Technique(technique_name(kind, name, style), panel(style.say(at.caption, **at.values), at))
        for name, at in positions.items()
        if name in needed
    ]
