"""The keys of a word-search section."""

from typing import Annotated, Literal

from pydantic import PlainSerializer

from generator.wordsearch.model import MOST_SIDE, STEPS, Direction
from generator.wordsearch.shapes import SHAPES
from makebook.kinds.words.section import WordsSection
from makebook.kinds.wordsearch.directions import NAMES, read_directions
from makebook.spec import values
from makebook.spec.values import ONE_OR_MANY, ONE_OR_MANY_WORDS, Switch
from makebook.words import clean_text, pick, picture_name

FEWEST_ACROSS = 3
LONGEST_MESSAGE = 300
_SIZE = {"type": ["integer", "string", "array"], "examples": [15, "15x12", "auto"]}
_WAY = {"anyOf": [{"enum": list(dict.fromkeys([*NAMES, *STEPS]))}, {"type": "string"}]}
_WAYS = {"anyOf": [_WAY, {"type": "array", "items": _WAY}]}
_SHAPE = {"anyOf": [{"enum": list(SHAPES)}, {"type": "string"}]}
PLAIN = "square"  # as a shape: none, for a list that has some


def _size(value: object) -> tuple[int, int] | None:
    if str(value).strip().lower() in ("auto", "fit"):
        return None
    return values.dimensions(value, FEWEST_ACROSS, MOST_SIDE)


def written_size(size: tuple[int, int] | None) -> str:
    return f"{size[0]}x{size[1]}" if size else "auto"


def _shape(value: object) -> str:
    try:
        return pick(value, (*SHAPES, PLAIN), {"rectangle": PLAIN, "none": PLAIN, "round": "circle"})
    except ValueError:
        return picture_name(value)


def _message(value: object) -> str:
    text = clean_text(value, LONGEST_MESSAGE)
    if not any(sign.isalnum() for sign in text):
        raise ValueError("there is no letter here. Write a few words, or remove this line.")
    return text


class WordsearchSection(WordsSection):
    kind: Literal["wordsearch"]
    size: Annotated[
        tuple[int, int] | None, *values.reads(_size, _SIZE), PlainSerializer(written_size)
    ] = None
    """Columns by rows. By default the level, the words and the page pick it."""
    directions: Annotated[tuple[Direction, ...], *values.reads(read_directions, _WAYS)] = ()
    """The ways that words may run, such as across, down, diagonal, backwards or all."""
    shape: Annotated[
        tuple[Annotated[str, *values.reads(_shape, _SHAPE)], ...], ONE_OR_MANY_WORDS
    ] = ()
    """The grid's outline: a built-in one, a picture's name or file, or a list to cycle through."""
    message: Annotated[
        tuple[Annotated[str, *values.reads(_message, {"type": values.SCALAR})], ...], ONE_OR_MANY
    ] = ()
    """A sentence for the unused letters to spell, or a list to cycle through."""
    pictures: Switch | None = None
    """Print pictures beside the words. By default, for a topic's names at beginner and easy."""
    pick: Annotated[tuple[Annotated[int, *values.whole(1, 200)], ...], ONE_OR_MANY_WORDS] = ()
    """The places of the words to take from one bundled list or topic. A printed code sets it."""
