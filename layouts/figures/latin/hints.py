"""A hint in plain words. What holds in any Latin square is said as sudoku says it."""

from collections.abc import Sequence

from generator.logic.model import Hint, Unit
from layouts.style import Style

_SENTENCES = {
    "naked-single": "naked_single",
    "hidden-single": "hidden_single",
    "chain": "chain",
    **dict.fromkeys(("x-wing", "swordfish"), "fish"),
    **{f"{how}-{n}": "subset" for how in ("naked", "hidden") for n in ("pair", "triple", "quad")},
}


def _key_of(technique: str) -> str:
    return technique.replace("-", "_")


def technique_name(kind: str, technique: str, style: Style) -> str:
    if technique == "chain":
        return style.say("latin.chain")
    if technique in _SENTENCES:
        return style.say(f"techniques.{technique}")
    return style.say(f"{kind}.name_{_key_of(technique)}")


def square_names(cells: Sequence[int], size: int, style: Style) -> str:
    return ", ".join(_square("hints.square", cell, size, style) for cell in dict.fromkeys(cells))


def hint_text(kind: str, hint: Hint, size: int, style: Style, **own: object) -> str:
    """`own` fills the places that only this kind's sentences have."""

    def lines(units: Sequence[Unit]) -> str:
        named = (unit for unit in units if unit[0] in ("row", "column"))
        return ", ".join(style.say(f"hints.{name}", number=index + 1) for name, index in named)

    values = {
        "target": _square("hints.target", hint.target, size, style),
        "digit": hint.digit,
        "digits": ", ".join(map(str, hint.digits)),
        "squares": square_names(hint.cells, size, style),
        "units": lines(hint.units),
        "first": lines(hint.units),
        "second": lines(_crossing(hint, size)),
        **own,
    }
    shared = _SENTENCES.get(hint.technique)
    parts = [
        f"{name}." if (name := technique_name(kind, hint.technique, style)) else "",
        style.say("hints.moment", empty=hint.empty),
        style.say(
            f"hints.{shared}" if shared else f"{kind}.hint_{_key_of(hint.technique)}", **values
        ),
        "" if hint.placed else style.say("hints.so", **values),
    ]
    return " ".join(filter(None, parts))


def _square(key: str, cell: int, size: int, style: Style) -> str:
    return style.say(key, row=cell // size + 1, column=cell % size + 1)


def _crossing(hint: Hint, size: int) -> list[Unit]:
    """The lines through the hint's cells that cross its own."""
    if hint.units and hint.units[0][0] == "row":
        return sorted({("column", cell % size) for cell in hint.cells})
    return sorted({("row", cell // size) for cell in hint.cells})
