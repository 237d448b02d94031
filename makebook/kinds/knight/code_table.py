"""The options in a knight puzzle's printed code. Only ever add at the ends."""

from collections.abc import Sequence

from makebook.kinds.code_table import CodeField, CodeTable, choice_field, pair_field
from makebook.kinds.knight.section import FILES, NAMED_SQUARE


def _pack_square(name: object) -> Sequence[int] | None:
    match = NAMED_SQUARE.fullmatch(str(name))
    return [FILES.index(match[1]), int(match[2])] if match else None


CODES = CodeTable(
    "K",
    (
        pair_field("size"),
        choice_field("style", "clues", "free", "words"),
        choice_field("closed", False, True),
        pair_field("start"),
        CodeField("start", 2, _pack_square, lambda n: f"{FILES[n[0]]}{n[1]}"),
        choice_field(
            "shape", "cross", "ring", "diamond", "heart", "house", "pyramid", "hut", "badge"
        ),
    ),
)
