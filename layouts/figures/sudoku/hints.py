"""A sudoku's hint in plain words."""

from collections.abc import Sequence

from generator.sudoku.model import Hint, Rules, Unit
from layouts.style import Style

# The sentence that explains each technique; the rest are chains of some sort.
_SENTENCES = {
    "naked-single": "naked_single",
    "hidden-single": "hidden_single",
    "locked-candidates": "locked",
    "cage-sum": "cage",
    "locked-cage": "locked_cage",
    **dict.fromkeys(("unit-total", "split-total", "band-total"), "total"),
    **dict.fromkeys(("x-wing", "swordfish"), "fish"),
    **{f"{how}-{n}": "subset" for how in ("naked", "hidden") for n in ("pair", "triple", "quad")},
}


def hint_text(hint: Hint, rules: Rules, signs: Sequence[str], style: Style) -> str:
    def square(cell: int, key: str = "hints.square") -> str:
        return style.say(key, row=cell // rules.size + 1, column=cell % rules.size + 1)

    def unit(name: str, index: int) -> str:
        if name == "box":
            return style.say("hints.box", square=square(rules.region_map().index(index)))
        key = f"hints.diagonal_{index + 1}" if name == "diagonal" else f"hints.{name}"
        return style.say(key, number=index + 1)

    def units(named: Sequence[Unit]) -> str:
        return ", ".join(unit(*each) for each in named)

    sentence, half = _SENTENCES.get(hint.technique, "chain"), len(hint.units) // 2
    values = {
        "target": square(hint.target, "hints.target"),
        "digit": signs[hint.digit - 1],
        "digits": ", ".join(signs[digit - 1] for digit in hint.digits),
        "squares": ", ".join(map(square, hint.cells)),
        "units": units(hint.units),
        "first": units(hint.units[:half]),
        "second": units(hint.units[half:]),
    }
    parts = [
        f"{name}." if (name := style.say(f"techniques.{hint.technique}")) else "",
        style.say("hints.moment", empty=hint.empty),
        style.say(f"hints.{sentence}", **values),
    ]
    if not sentence.endswith("single"):
        parts.append(style.say("hints.so", **values))
    return " ".join(filter(None, parts))
