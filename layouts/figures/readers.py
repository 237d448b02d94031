"""Who a book is for, as far as its theme and its puzzles tell."""

from collections.abc import Iterable

from generator.levels import level_of
from layouts.style import Style

LARGE_PRINT = 16  # points


def is_large_print(style: Style) -> bool:
    return style.sizes.smallest >= LARGE_PRINT


def is_for_children(style: Style) -> bool:
    return style.rewards


def all_easy(ratings: Iterable[float]) -> bool:
    return all(level_of(rating) in ("beginner", "easy") for rating in ratings)
