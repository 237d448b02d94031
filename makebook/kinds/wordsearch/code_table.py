"""The options in a word search's printed code. Only ever add at the ends."""

from collections.abc import Sequence

from generator.outlines.plump import PictureMask
from layouts import word_lists
from makebook.kinds.code_table import CodeField, CodeTable, choice_field, places_field
from makebook.kinds.wordsearch.request import Stock

_TOPICS = (
    "animals",
    "birthday",
    "christmas",
    "dinosaurs",
    "halloween",
    "ocean",
    "space",
    "vehicles",
)
_WAYS = ("right", "down", "down-right", "up-right", "left", "up", "up-left", "down-left")
_LEAST = 3  # of a side. Counting from it keeps the usual sizes to one sign each.


def _pack_topic(topic: Stock) -> list[int] | None:
    return [_TOPICS.index(topic.name)] if topic.name in _TOPICS else None


def _pack_picture(mask: object) -> list[int] | None:
    if not isinstance(mask, PictureMask):
        return None
    from makebook.kinds.maze.code_table import picture_number

    return [picture_number(mask.name)]


def _unpack_picture(numbers: Sequence[int]) -> str:
    from layouts.art import library
    from makebook.kinds.maze.code_table import picture_number

    return {picture_number(name): name for name in library.pictures()}[numbers[0]]


CODES = CodeTable(
    "W",
    (
        # A list keeps its place in the index for ever.
        CodeField(
            "lists",
            1,
            lambda stock: [word_lists.names().index(stock.name)],
            lambda numbers: word_lists.names()[numbers[0]],
        ),
        CodeField("topic", 1, _pack_topic, lambda numbers: _TOPICS[numbers[0]]),
        choice_field("language", "en", "es", "fr", "de", "pt", "ru", "ta"),
        CodeField("words_each", 1, lambda count: [count - 1], lambda numbers: numbers[0] + 1),
        CodeField(
            "size",
            2,
            lambda size: [side - _LEAST for side in size],
            lambda numbers: [number + _LEAST for number in numbers],
        ),
        CodeField(
            "directions",
            1,
            lambda ways: [sum(1 << _WAYS.index(way) for way in ways)],
            lambda numbers: [way for n, way in enumerate(_WAYS) if numbers[0] >> n & 1],
        ),
        choice_field(
            "shape",
            *("heart", "star", "circle", "diamond", "triangle", "fish", "rocket", "house", "tree"),
            *("cat", "butterfly", "flower", "moon", "apple", "car", "boat", "crown", "mushroom"),
            "duck",
        ),
        CodeField("shape", 1, _pack_picture, _unpack_picture),
        choice_field("pictures", False, True),
        places_field("pick"),
    ),
)
