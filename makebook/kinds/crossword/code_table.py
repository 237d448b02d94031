"""The options in a crossword's printed code. Only ever add at the ends."""

from collections.abc import Sequence

from makebook.kinds.code_table import CodeField, CodeTable, choice_field


def _pack_list(name: str) -> Sequence[int]:
    from layouts import word_lists  # whose order is frozen

    return [word_lists.names().index(name)]


def _unpack_list(numbers: Sequence[int]) -> str:
    from layouts import word_lists

    return word_lists.names()[numbers[0]]


def _pack_places(places: Sequence[int]) -> Sequence[int]:
    return [sum(1 << place - 1 for place in places)]


def _unpack_places(numbers: Sequence[int]) -> list[int]:
    return [bit + 1 for bit in range(numbers[0].bit_length()) if numbers[0] >> bit & 1]


_TOPICS = "animals birthday christmas dinosaurs halloween ocean space vehicles"

CODES = CodeTable(
    "X",
    (
        choice_field("style", "clues", "pictures", "fill-in"),
        CodeField("lists", 1, _pack_list, _unpack_list),
        choice_field("topic", *_TOPICS.split()),
        choice_field("language", "en", "es", "fr", "de", "pt", "ru", "ta"),
        CodeField("pick", 1, _pack_places, _unpack_places),
        choice_field("word_bank", False, True),
    ),
)
