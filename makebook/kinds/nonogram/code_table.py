"""The options in a nonogram's printed code. Only ever add at the ends."""

from makebook.kinds.code_table import CodeField, CodeTable, pair_field
from makebook.kinds.pictures.code_fields import picture_field

_SQUARE = CodeField(
    "size", 1, lambda size: size[:1] if size[0] == size[1] else None, lambda numbers: numbers[0]
)

CODES = CodeTable("G", (picture_field(), _SQUARE, pair_field("size")))
