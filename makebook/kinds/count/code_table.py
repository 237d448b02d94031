"""The options in a counting puzzle's printed code. Only ever add at the ends."""

from makebook.kinds.code_table import CodeTable, pair_field
from makebook.kinds.pictures.code_fields import picture_field

CODES = CodeTable("N", (picture_field(), pair_field("size")))
