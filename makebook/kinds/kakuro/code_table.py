"""The options in a kakuro's printed code. Only ever add at the ends."""

from makebook.kinds.code_table import CodeTable, pair_field

CODES = CodeTable("A", (pair_field("size"),))
