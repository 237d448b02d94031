"""How small a word search may print. Automatic sizes rest on these, so they are frozen."""

from collections.abc import Iterable

from layouts.figures.readers import is_for_children, is_large_print
from layouts.style import Style

LARGE_LETTERS = 20.0  # points
PAD = 0.25  # squares, between the grid and its frame
SHAPE_PAD = 0.42  # more, so that its curves can pass the corners of the steps
SIGN = 0.45  # squares, that the sign of the directions takes under the frame
_SYLLABLE_SHARE = 0.44


def has_syllables(texts: Iterable[str]) -> bool:
    """Whether they are in a script of India, whose squares hold several signs each."""
    return any("\u0900" <= sign <= "\u0dff" for text in texts for sign in text)


def least_letter(style: Style, answer: bool) -> float:
    if answer:
        return style.sizes.smallest
    return LARGE_LETTERS if is_large_print(style) else 12 if is_for_children(style) else 9


def tightest_share(style: Style, syllables: bool) -> float:
    """The type size of the grid's letters, as a share of a square."""
    return _SYLLABLE_SHARE if syllables else 0.8 if is_large_print(style) else 0.68


def least_square(style: Style, answer: bool, syllables: bool) -> float:
    return least_letter(style, answer) / tightest_share(style, syllables)


def letter_size(square: float, style: Style, answer: bool, syllables: bool) -> float:
    """Letters take less of a square that has room to spare, which leaves space for the rings."""
    least = min(least_letter(style, answer), square * tightest_share(style, syllables))
    return max(least, square * (_SYLLABLE_SHARE if syllables else 0.6 if answer else 0.66))


def least_word(style: Style) -> float:
    return max(style.sizes.smallest, 10 if is_for_children(style) else 8)
