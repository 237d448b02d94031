"""The keys of a dots section."""

from typing import Annotated, Literal

from generator.dots.labels import ALPHABETS
from generator.dots.sizing import LARGEST, LARGEST_TYPE, SMALLEST
from makebook.spec.section import KindSection
from makebook.spec.values import choice, whole

FEWEST, MOST = 5, 200  # dots

_LABELS = choice(
    ("ones", "twos", "fives", "tens", "letters", "small-letters"),
    numbers="ones",
    capitals="letters",
    capital_letters="letters",
    uppercase="letters",
    alphabet="letters",
    abc="letters",
    lowercase="small-letters",
    **{"1": "ones", "2": "twos", "5": "fives", "10": "tens"},
    **{"1s": "ones", "2s": "twos", "5s": "fives", "10s": "tens"},
)
_ALPHABETS = choice(tuple(ALPHABETS), de="en", fr="en", pt="en", latin="en")


class DotsSection(KindSection):
    dealt_ahead = True

    kind: Literal["dots"]
    dots: Annotated[int, *whole(FEWEST, MOST)] | None = None
    """How many dots. By default the level decides, from 10 to 100, as far as the page allows."""
    labels: Annotated[str, *_LABELS] = "ones"
    """Count in ones, twos, fives or tens, or follow capital or small letters."""
    alphabet: Annotated[str, *_ALPHABETS] | None = None
    """The language whose letters label the dots. By default the book's."""
    least_size: Annotated[int, *whole(SMALLEST, LARGEST)] | None = None
    """The least length of its longer side in print, in millimetres. By default to suit the page."""
    label_size: Annotated[int, *whole(7, LARGEST_TYPE)] | None = None
    """The labels' type size in points, at that least size. By default larger for fewer dots."""
