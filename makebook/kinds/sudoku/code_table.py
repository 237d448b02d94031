"""The options in a sudoku's printed code. Only ever add at the ends."""

from makebook.kinds.code_table import CodeTable, choice_field

CODES = CodeTable(
    "S",
    (
        choice_field("size", 4, 6, 8, 9, 12, 16),
        choice_field("symmetry", "rotational", "mirror", "diagonal", "none"),
        choice_field("variant", "classic", "diagonal", "jigsaw", "killer"),
        choice_field("symbols", "digits", "letters", "pictures"),
    ),
)
