"""The how-to-play page: counting one sort, and then writing the numbers."""

from dataclasses import replace
from typing import TYPE_CHECKING

from layouts.colours import readable_on
from layouts.drawing import MM, WHITE, Drawing, Path, Shape, ellipse
from layouts.figures.count.key import NUMBER_SHARE
from layouts.figures.figure import Lesson, Panel
from layouts.style import Style
from layouts.text.typeset import CENTRE

if TYPE_CHECKING:
    from layouts.figures.count.figure import CountFigure


def count_lesson(example: "CountFigure", turned: bool, style: Style) -> Lesson:
    def counting(width: float, height: float) -> Drawing:
        sheet = example.sheet(width, height, style, example.numbers[:1])
        return replace(sheet, shapes=[*sheet.shapes, *_tally(example, sheet, style)])

    def solved(width: float, height: float) -> Drawing:
        return example.sheet(width, height, style, example.numbers)

    legible = style.sizes.smallest / (NUMBER_SHARE * example.key.box * MM)
    room = example.whole_room(style, max(0.5, legible))
    rules = ["look", "count", "write", *["turned"] * turned]
    return Lesson(
        example.name(style),
        [style.say(f"count.rule_{rule}") for rule in rules],
        [
            Panel(style.say("count.example"), room, counting),
            Panel(style.say("count.solved"), room, solved),
        ],
        style.say("count.tip"),
    )


def _tally(example: "CountFigure", sheet: Drawing, style: Style) -> list[Shape]:
    """1, 2, 3 at the corners of the first sort's pictures."""
    left, top, right, _ = sheet.grid
    side, first = right - left, example.puzzle.sorts[0].picture
    kind = style.type("givens", max(style.sizes.smallest, side / 15), readable_on(style.accent))
    shapes: list[Shape] = []
    counted = [item for item in example.puzzle.items if item.picture == first]
    for number, item in enumerate(counted, 1):
        x, y = left + side * (item.x + 0.42 * item.size), top + side * (item.y + 0.45 * item.size)
        disc = Path(ellipse(x, y, 0.7 * kind.size), WHITE, style.line(1), style.accent)
        shapes += [disc, kind.at(str(number), x, y, CENTRE)]
    return shapes
