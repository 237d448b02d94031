"""The options in a futoshiki's printed code. Only ever add at the ends."""

from makebook.kinds.code_table import CodeTable, choice_field

CODES = CodeTable("T", (choice_field("size", 4, 5, 6, 7, 8, 9),))
