"""A nonogram's hint in plain words."""

from generator.nonogram.model import Hint, Line
from layouts.style import Style


def hint_text(hint: Hint, columns: int, style: Style) -> str:
    def named(line: Line) -> str:
        return style.say(f"nonogram.{line[0]}", number=line[1] + 1)

    row, column = divmod(hint.target, columns)
    lines = named(hint.line)
    if hint.beside:
        lines = style.say("nonogram.both", first=lines, second=named(hint.beside))
    outcome = "nonogram.so_filled" if hint.filled else "nonogram.so_empty"
    parts = (
        style.say(f"nonogram_techniques.{hint.technique}") + ".",
        style.say("nonogram.moment", empty=hint.empty),
        style.say("nonogram.look", lines=lines),
        style.say(f"nonogram_techniques.{hint.technique}_how"),
        style.say(outcome, row=row + 1, column=column + 1),
    )
    return " ".join(parts)
