"""A kakuro's hint in plain words."""

from generator.kakuro.model import Kakuro
from generator.logic.model import Hint
from layouts.style import Style

_PLACING = ("last-square", "needed-digit")  # their own sentences say what goes in the square


def hint_text(hint: Hint, puzzle: Kakuro, style: Style) -> str:
    def square(cell: int, key: str = "hints.square") -> str:
        row, column = divmod(cell, puzzle.columns)
        return style.say(key, row=row + 1, column=column + 1)

    run = puzzle.runs[hint.units[0][1]]
    values = {
        "total": run.sum,
        "first": square(run.cells[0]),
        "last": square(run.cells[-1]),
        "target": square(hint.target, "hints.target"),
        "digit": hint.digit,
        "digits": ", ".join(map(str, hint.digits)),
        "squares": ", ".join(map(square, hint.cells)),
    }
    parts = [
        f"{name}." if (name := style.say(f"kakuro_techniques.{hint.technique}")) else "",
        style.say("hints.moment", empty=hint.empty),
        style.say("kakuro_hints.run", **values),
        style.say(f"kakuro_hints.{hint.technique}", **values),
    ]
    if hint.technique not in _PLACING:
        parts.append(style.say("kakuro_hints.placed" if hint.placed else "hints.so", **values))
    return " ".join(filter(None, parts))
