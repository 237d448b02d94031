"""The options in a crossword's printed code. Only ever add at the ends."""

from collections.abc import Sequence

from makebook.kinds.code_table import CodeField, CodeTable, choice_field, places_field


def _pack_list(name: str) -> Sequence[int]:
    from layouts import word_lists  # whose order is frozen

    return [word_lists.names().index(name)]


def _unpack_list(numbers: Sequence[int]) -> str:
    from layouts import word_lists

    return word_lists.names()[numbers[0]]


_TOPICS = "animals birthday christmas dinosaurs halloween ocean space vehicles"

CODES = CodeTable(
    "X",
    (
        choice_field("style", "clues", "pictures", "fill-in"),
        CodeField("lists", 1, _pack_list, _unpack_list),
        choice_field("topic", *_TOPICS.split()),
        choice_field("language", "en", "es", "fr", "de", "pt", "ru", "ta"),
        places_field("pick"),
        choice_field("word_bank", False, True),
    ),
)
