"""How a maze section names its outlines, and the pictures at its ends."""

from typing import Annotated

from generator.outlines.shapes import SHAPES
from layouts.art import library
from layouts.art.icons import PAIR_NAMES
from makebook.spec.art_names import PictureName
from makebook.spec.values import ONE_OR_MANY_WORDS, Model, listed_words, reads
from makebook.words import pick, picture_name

STORY = "story"  # as a shape: the outlines of the topic's stories, in turn


class EndPictures(Model):
    start: PictureName
    """A picture's name or file."""
    goal: PictureName
    """A picture's name or file."""


def _known(value: object, names: tuple[str, ...]) -> str | None:
    try:
        return pick(value, names, {"topic": STORY, "stories": STORY})
    except ValueError:
        return None


def _shape(value: object) -> str:
    if not isinstance(value, str):
        return pick(value, SHAPES)
    return _known(value, (*SHAPES, STORY, *library.pictures())) or picture_name(value)


def _pair(value: object) -> str | EndPictures:
    if isinstance(value, dict | EndPictures):
        return EndPictures.model_validate(value)
    if isinstance(value, list | tuple) and len(value) == 2:
        return EndPictures.model_validate({"start": value[0], "goal": value[1]})
    try:
        return pick(value, PAIR_NAMES)
    except ValueError as error:
        raise ValueError(f"{error} Or name two pictures: {{start: dog, goal: bone}}.") from None


def _pairs(value: object) -> object:
    """Two words are a start and a goal, unless both name built-in pairs."""
    items = listed_words(value)
    words = len(items) == 2 and all(isinstance(item, str) for item in items)
    return [items] if words and not all(_known(item, PAIR_NAMES) for item in items) else items


_NAME = {"type": "string"}
_TWO = {
    "type": "object",
    "properties": {"start": _NAME, "goal": _NAME},
    "required": ["start", "goal"],
    "additionalProperties": False,
}
_PAIR = {"anyOf": [{"enum": list(PAIR_NAMES)}, _TWO, {"type": "array", "items": _NAME}]}
_PAIRS = {"anyOf": [_PAIR, {"type": "array", "items": _PAIR}]}

Shapes = Annotated[
    tuple[Annotated[str, *reads(_shape, {"anyOf": [{"enum": [*SHAPES, STORY]}, _NAME]})], ...],
    ONE_OR_MANY_WORDS,
]
Icons = Annotated[
    tuple[Annotated[str | EndPictures, *reads(_pair, _PAIR)], ...], *reads(_pairs, _PAIRS)
]
