"""The options in a maze's printed code. Only ever add at the ends."""

from makebook.kinds.code_table import CodeField, CodeTable, choice_field, pair_field

CODES = CodeTable(
    "M",
    (
        pair_field("size"),
        choice_field("grid", "square", "hex", "triangle", "circle"),
        choice_field("algorithm", "hunt-and-kill", "backtracker", "wilson", "prim", "kruskal"),
        choice_field("scan", "rows", "columns"),
        CodeField("hunt_rate", 1, lambda rate: [round(1000 * rate)], lambda n: n[0] / 1000),
        choice_field("ends", "suggested", "corners", "centre", "none"),
        CodeField("ends", 4, lambda ends: [*ends[0], *ends[1]], lambda n: [n[:2], n[2:]]),
        choice_field(
            "shape",
            *("heart", "star", "fish", "rocket", "house", "tree", "cat", "butterfly"),
            *("flower", "moon", "apple", "car", "boat", "crown", "mushroom", "duck"),
        ),
        choice_field("weave", False, True),
    ),
)
