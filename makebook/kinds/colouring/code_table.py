"""The options in a colouring page's printed code. Only ever add at the ends."""

from makebook.kinds.code_table import CodeTable, choice_field, pair_field
from makebook.kinds.pictures.code_fields import picture_field

CODES = CodeTable(
    "C", (picture_field(), choice_field("style", "plain", "numbers", "sums"), pair_field("size"))
)
