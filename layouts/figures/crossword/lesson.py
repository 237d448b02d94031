"""The how-to-play page: a crossword of three words, begun and then finished."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from layouts.figures.crossword.matter import letter_count
from layouts.figures.figure import Lesson, Panel, Room
from layouts.style import Style

if TYPE_CHECKING:  # a figure gives its lesson
    from layouts.figures.crossword.figure import CrosswordFigure

_RULES = {
    "clues": ("clues", "ways", "squares", "lengths"),
    "pictures": ("pictures", "ways", "squares"),
    "fill-in": ("fill_in", "reading", "squares"),
}


def crossword_lesson(example: "CrosswordFigure", more_rules: Sequence[str], style: Style) -> Lesson:
    puzzle, sort = example.puzzle, example.puzzle.style.replace("-", "_")
    sizes = [len(word.cells) for word in puzzle.words]
    first = next(word for word in puzzle.words if sizes.count(len(word.cells)) == 1)
    needs = example.sheet_room(style, least=False, narrow=True)
    room = Room(needs.width, needs.height, 0, needs.extra_height)

    def panel(caption: str, filled: Collection[int]) -> Panel:
        return Panel(caption, room, lambda w, h: example.draw_worked(w, h, style, filled))

    begun = style.say(
        f"crossword.example_{sort}",
        number=first.number,
        word=first.text.upper(),
        letters=letter_count(len(first.cells), style),
    )
    every = [cell for word in puzzle.words for cell in word.cells]
    return Lesson(
        example.name(style),
        [style.say(f"crossword.rule_{rule}") for rule in (*_RULES[puzzle.style], *more_rules)],
        [panel(begun, first.cells), panel(style.say("crossword.solved"), every)],
        style.say(f"crossword.tip_{sort}"),
    )
