"""The options in a dot-to-dot's printed code. Only ever add at the ends."""

from makebook.kinds.code_table import CodeField, CodeTable, choice_field
from makebook.kinds.pictures.code_fields import picture_field

_SIZES = ("dots", "least_size", "label_size")

CODES = CodeTable(
    "D",
    (
        picture_field(),
        *(CodeField(key, 1, lambda value: [value], lambda numbers: numbers[0]) for key in _SIZES),
        choice_field("labels", "ones", "twos", "fives", "tens", "letters", "small-letters"),
        choice_field("alphabet", "en", "es", "ru", "ta", "pl", "el", "uk"),
    ),
)
