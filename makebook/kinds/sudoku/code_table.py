"""The options in a sudoku's printed code. Only ever add at the ends."""

import re
from collections.abc import Sequence

from makebook.kinds.code_table import CodeField, CodeTable, choice_field


def _pack_word(word: str) -> list[int] | None:
    """As one number, in which A to Z count 1 to 26."""
    if not re.fullmatch("[A-Z]+", word):
        return None
    return [sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(word))]


def _unpack_word(numbers: Sequence[int]) -> str:
    (number,), letters = numbers, []
    while number:
        number, letter = divmod(number - 1, 26)
        letters.append(chr(ord("A") + letter))
    return " ".join(letters)  # spaced, so that no word is taken for a keyword


CODES = CodeTable(
    "S",
    (
        choice_field("size", 4, 6, 8, 9, 12, 16),
        choice_field("symmetry", "rotational", "mirror", "diagonal", "none"),
        choice_field("variant", "classic", "diagonal", "jigsaw", "killer"),
        choice_field("symbols", "digits", "letters", "pictures"),
        CodeField("symbols", 1, _pack_word, _unpack_word),
        choice_field(
            "topic",
            *("animals", "ocean", "space", "dinosaurs"),
            *("vehicles", "birthday", "christmas", "halloween"),
        ),
    ),
)
