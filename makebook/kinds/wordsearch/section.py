"""The keys of a word-search section."""

from typing import Annotated, Literal

from pydantic import PlainSerializer

from generator.wordsearch.model import MOST_SIDE, STEPS, Direction
from generator.wordsearch.shapes import SHAPES
from makebook.kinds.words.section import WordsSection
from makebook.kinds.wordsearch.directions import NAMES, read_directions
from makebook.spec import values
from makebook.spec.asking import About, Ask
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
    """Find the listed words in a grid of letters."""

    about = About("Word search", "Words", common=("topic",))

    kind: Literal["wordsearch"]
    size: Annotated[
        tuple[int, int] | None,
        *values.reads(_size, _SIZE),
        PlainSerializer(written_size),
        Ask(
            "Size",
            common=True,
            control="line",
            takes=f"a size, {FEWEST_ACROSS} to {MOST_SIDE} a side, or `auto`",
        ),
    ] = None
    """Columns by rows, such as 15x12. By default the level, the words and the page pick it."""
    directions: Annotated[
        tuple[Direction, ...], *values.reads(read_directions, _WAYS), Ask("Directions", free=False)
    ] = ()
    """The ways that words may run. By default the level picks them."""
    shape: Annotated[
        tuple[Annotated[str, *values.reads(_shape, _SHAPE)], ...],
        ONE_OR_MANY_WORDS,
        Ask("Shape", upload="picture", pictures="shape", common=True),
    ] = ()
    """The grid's outline: one of ours, or a picture's name or file. Several take turns."""
    message: Annotated[
        tuple[Annotated[str, *values.reads(_message, {"type": values.SCALAR})], ...],
        ONE_OR_MANY,
        Ask("Hidden message", common=True),
    ] = ()
    """A sentence for the unused letters to spell. Several take turns."""
    pictures: Annotated[Switch | None, Ask("Pictures beside the words")] = None
    """Print each word's picture in the list. By default for a topic's names at beginner and
    easy."""
    pick: Annotated[
        tuple[Annotated[int, *values.whole(1, 200)], ...],
        ONE_OR_MANY_WORDS,
        Ask("Chosen words", last=True),
    ] = ()
    """The places of the words to take from one bundled list or topic. A printed code sets it."""
